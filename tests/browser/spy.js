// Keeps `spy.live`: the timers, observers and page-wide listeners that a widget's code has
// started and not ended. That code is loaded from a blob, which its stack traces show.
(() => {
  if (window.spy) return spy.live.clear();
  const live = new Map();
  window.spy = { live };
  const note = (key, what) => new Error().stack.includes("blob:") && live.set(key, what);
  const wrap = (owner, name, wrapper) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return wrapper.call(this, (...given) => original.apply(this, given), ...args);
    };
  };

  wrap(window, "setTimeout", (start, callback, ...rest) => {
    const id = start((...args) => {
      live.delete(id);
      callback(...args);
    }, ...rest);
    note(id, "timeout");
    return id;
  });
  wrap(window, "setInterval", (start, ...args) => {
    const id = start(...args);
    note(id, "interval");
    return id;
  });
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(window, name, (clear, id) => {
      live.delete(id);
      clear(id);
    });
  }
  for (const target of [window, document]) {
    wrap(target, "addEventListener", (add, type, listener, options) => {
      note(listener, type);
      options?.signal?.addEventListener("abort", () => live.delete(listener));
      add(type, listener, options);
    });
    wrap(target, "removeEventListener", (remove, type, listener, options) => {
      live.delete(listener);
      remove(type, listener, options);
    });
  }
  for (const { name, prototype } of [IntersectionObserver, MutationObserver, ResizeObserver]) {
    wrap(prototype, "observe", function (observe, ...args) {
      note(this, name);
      observe(...args);
    });
    wrap(prototype, "disconnect", function (disconnect) {
      live.delete(this);
      disconnect();
    });
  }
})();

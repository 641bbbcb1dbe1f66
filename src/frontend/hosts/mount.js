/** What all our widgets do to appear: connect once for each model, and draw each of its views. */

import { runInPage } from "./page.js";

/**
 * @typedef {{ root: HTMLElement, update(): void }} View
 * @typedef {(el: HTMLElement, signal: AbortSignal) => View} MakeView The signal ends with the view.
 * @typedef {(
 *   model: import("@anywidget/types").AnyModel, redraw: () => void, signal: AbortSignal
 * ) => MakeView} Connect The signal ends with the model.
 */

/**
 * The widget that a bundle exports. In a page that `save_html` wrote, it also starts there.
 * @param {Connect} connect
 */
export function mount(connect) {
  /** @returns {{ initialize: import("@anywidget/types").Initialize, render: import("@anywidget/types").Render }} */
  function widget() {
    /** @type {Set<View>} */
    const views = new Set();
    /** @type {MakeView} */
    let makeView;

    function redraw() {
      for (const view of views) view.update();
    }

    /**
     * @param {HTMLElement} el
     * @param {AbortSignal} signal
     */
    function show(el, signal) {
      const view = makeView(el, signal);
      const isPlaced = view.root.isConnected; // the game's panel is the host's own element
      if (!isPlaced) {
        el.classList.add("ms-host");
        el.append(view.root);
      }
      views.add(view);
      signal.addEventListener("abort", () => views.delete(view));
      redraw();
    }

    return {
      initialize({ model }) {
        const life = new AbortController();
        makeView = connect(model, redraw, life.signal);
        return () => life.abort();
      },
      render({ el }) {
        const life = new AbortController();
        whenInPage(el, () => show(el, life.signal), life.signal);
        return () => life.abort();
      },
    };
  }

  runInPage(widget);
  return widget;
}

/**
 * A host may render a view before it has put the view's element anywhere.
 * @param {HTMLElement} el
 * @param {() => void} action
 * @param {AbortSignal} signal
 */
function whenInPage(el, action, signal) {
  if (el.isConnected) return action();
  // An element gets its first size when it joins the page, before that frame is painted.
  const observer = new ResizeObserver(() => {
    if (!el.isConnected) return;
    observer.disconnect();
    action();
  });
  observer.observe(el);
  signal.addEventListener("abort", () => observer.disconnect());
}

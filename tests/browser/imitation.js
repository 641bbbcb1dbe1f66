// Shows a widget as VS Code and Colab do, with the faults that they are known to have. Only the
// models that the output refers to are loaded, so no `jslink` is, and the controls are inert.
async (host, { tree, traits }) => {
  const changes = new EventTarget();
  const model = {
    get: (name) => traits[name],
    on: (event, listener) => changes.addEventListener(event, ({ detail }) => listener(detail)),
    send: async (message) => {
      const [messages, changed] = await window.toKernel(message);
      for (const detail of messages) changes.dispatchEvent(new CustomEvent("msg:custom", { detail }));
      Object.assign(traits, changed);
      changes.dispatchEvent(new Event("change:_state"));
    },
  };
  document.head.appendChild(document.createElement("style")).textContent = traits._css;
  const url = URL.createObjectURL(new Blob([traits._esm], { type: "text/javascript" }));
  const create = (await import(url)).default;
  // Colab can build a model twice in one frame. Both copies hear the kernel, and one has no view.
  const [copy, widget] = [create(), create()];
  for (const each of [copy, widget]) each.initialize({ model });

  function build({ kind, classes, children, description, options }) {
    const el = document.createElement(kind === "ToggleButtonView" ? "button" : "div");
    el.classList.add("lm-Widget", ...classes);
    el.append(...children.map(build));
    if (kind === "AnyView") widget.render({ model, el });
    if (kind === "ToggleButtonView") el.append(description);
    if (kind === "DropdownView") {
      const select = el.appendChild(document.createElement("select"));
      select.ariaLabel = description;
      select.append(...options.map((name) => new Option(name)));
    }
    return el;
  }
  host.append(build(tree));

  // The frame is as tall as its output, and only the page around it scrolls.
  Element.prototype.scrollIntoView = () => {};
  // Colab's number fields cancel Enter, so no `change` follows it.
  const isEnterInNumber = ({ key, target }) => key === "Enter" && target.type === "number";
  addEventListener("keydown", (event) => isEnterInNumber(event) && event.preventDefault(), true);
  window.leaked = [];
  addEventListener("keydown", (event) => leaked.push(event.key));
};

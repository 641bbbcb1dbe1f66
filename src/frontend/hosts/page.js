/** The host of a page that `save_html` wrote (widget/page.py): it has traits, and no kernel. */

/**
 * If this bundle is running in such a page, show its widget there.
 * @param {() => { initialize?: Function, render?: Function }} widget
 */
export function runInPage(widget) {
  const text = document.getElementById("ipymines-page")?.textContent;
  if (!text) return;
  const traits = { ...JSON.parse(text), layout: { model_id: "saved" } };
  const ignore = () => {};
  const get = (/** @type {string} */ name) => traits[name];
  const set = (/** @type {string} */ name, /** @type {unknown} */ value) => {
    traits[name] = value;
  };
  const model = { get, set, save_changes: ignore, on: ignore, send: ignore };
  const [el, { initialize, render }] = [document.createElement("div"), widget()];
  document.getElementById("ipymines-no-script")?.replaceWith(el);
  initialize?.({ model });
  render?.({ model, el });
}

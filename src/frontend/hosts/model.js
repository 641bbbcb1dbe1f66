/** The traits and messages that all our widgets' models have. See widget/base.py. */

/** @typedef {import("@anywidget/types").AnyModel} Model */

/** @param {Model} model */
export function setupOf(model) {
  const { levels, ...setup } = model.get("_setup");
  return { ...setup, levels: Object.fromEntries(levels) };
}

/** @param {Model} model */
export function snapshotOf(model) {
  return {
    state: model.get("_state"),
    shading: model.get("_shading"),
    earlier: model.get("_earlier"),
  };
}

/**
 * @param {Model} model
 * @returns {import("../protocol.js").Channel}
 */
export function channelTo(model) {
  // anywidget hides a model's comm, but not its layout's. One made from saved state has none.
  const layout = model.get("layout");
  return { hasKernel: !layout?.model_id || Boolean(layout.comm), send: (it) => model.send(it) };
}

/**
 * Pass each of a model's snapshots and messages to a client.
 * @param {Model} model
 * @param {import("../play/connection.js").Connection<any> & {
 *   receive(snapshot: ReturnType<typeof snapshotOf>): void
 * }} client
 */
export function follow(model, client) {
  // A host may report the three parts of a snapshot one by one.
  let isDue = false;
  function receive() {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      // If a script overwrote the state, Python is about to put it right.
      if (model.get("_state")?.answered) client.receive(snapshotOf(model));
    });
  }

  for (const trait of ["_state", "_shading", "_earlier"]) model.on(`change:${trait}`, receive);
  model.on("msg:custom", (message) => {
    if (message?.type === "behind") client.sync();
    if (message?.page !== client.page) return;
    if (message.type === "awaiting") client.resendFrom(message.number);
    if (message.type === "answer") client.takeAnswer(message.number, message.answer);
  });
  // JupyterLab's word for a restart of the kernel.
  model.on("comm_live_update", () => model.get("layout")?.comm_live || client.noteGone());
}

/** The traits and messages that all our widgets' models have. See widget/base.py. */

/** @typedef {import("@anywidget/types").AnyModel} Model */

/** @param {Model} model */
export function snapshotOf(model) {
  return {
    state: model.get("_state"),
    shading: model.get("_shading"),
    mines: model.get("_mines"),
  };
}

/**
 * @param {Model} model
 * @param {object} request
 */
export function sendTo(model, request) {
  try {
    model.send(request);
  } catch {
    // A restarted kernel's comm throws. The missing answer tells the player.
  }
}

/**
 * Pass each of a model's snapshots to a client.
 * @param {Model} model
 * @param {{ receive(snapshot: ReturnType<typeof snapshotOf>): void, catchUp(): void }} client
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
      if (model.get("_state")?.faces) client.receive(snapshotOf(model));
    });
  }

  for (const trait of ["_state", "_shading", "_mines"]) model.on(`change:${trait}`, receive);
  model.on("msg:custom", (message) => message?.type === "behind" && client.catchUp());
}

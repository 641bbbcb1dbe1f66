/** The board widget's entry point: the one file that knows its model's traits. */

import { Clock } from "./clock.js";
import { Kernel } from "./kernel.js";
import { Presence } from "./presence.js";
import { View } from "./view.js";

/** @typedef {import("@anywidget/types").AnyModel} Model */

const TRAITS = ["flag_mode", "click_to_chord", "show_probabilities", "cell_size", "_flag_toggle"];

/**
 * @param {Model} model
 * @returns {import("./types.js").Settings}
 */
function settingsOf(model) {
  return {
    flagMode: Boolean(model.get("_flag_toggle") ?? model.get("flag_mode")),
    clickToChord: Boolean(model.get("click_to_chord")),
    odds: Boolean(model.get("show_probabilities")),
    cellSize: model.get("cell_size") ?? null,
  };
}

/**
 * What all the views of one model share.
 * @param {Model} model
 */
function connect(model) {
  /** @type {Set<View>} */
  const views = new Set();
  const redraw = () => {
    for (const view of views) view.update(model.get("_state"), settingsOf(model));
  };
  const clock = new Clock();
  const kernel = new Kernel((message) => model.send(message), redraw);
  const presence = new Presence((seen) => kernel.tell({ type: "seen", seen }), redraw);

  function receive() {
    /** @type {import("./types.js").State} */
    const state = model.get("_state");
    if (!state?.faces) return; // a script overwrote it, and Python is putting it right
    kernel.receive(state);
    if (state.play) clock.set(state.play.clock);
    // Another page of this notebook may have left while this one is still watching.
    if (state.play?.pause === "away") presence.insist();
    redraw();
  }

  model.on("change:_state", receive);
  for (const trait of TRAITS) model.on(`change:${trait}`, redraw);
  model.on("msg:custom", (message) => {
    if (message?.type === "behind") kernel.tell({ type: "sync" });
  });
  receive();
  return { views, redraw, clock, kernel, presence };
}

/** @returns {import("@anywidget/types").AnyWidget} */
export default () => {
  /** @type {ReturnType<typeof connect>} */
  let shared;
  return {
    initialize({ model }) {
      shared = connect(model);
      return () => {
        shared.presence.close();
        shared.kernel.close();
      };
    },
    render({ model, el }) {
      /** @param {Record<string, boolean | null>} traits */
      const save = (traits) => {
        for (const [name, value] of Object.entries(traits)) model.set(name, value);
        model.save_changes();
      };
      const view = new View({
        ...shared,
        toggleFlagMode: () => save({ flag_mode: !settingsOf(model).flagMode, _flag_toggle: null }),
        toggleOdds: () => save({ show_probabilities: !settingsOf(model).odds }),
      });
      el.classList.add("ms-host");
      el.append(view.root);
      shared.views.add(view);
      shared.redraw();
      return () => {
        shared.views.delete(view);
        view.close();
      };
    },
  };
};

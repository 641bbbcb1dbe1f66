/** The entry point of the game: it ties the model to the client and views. */

import { areTogether } from "./hosts/ipywidgets.js";
import { watchNotebook } from "./hosts/jupyterlab.js";
import { channelTo, follow, setupOf, snapshotOf } from "./hosts/model.js";
import { mount } from "./hosts/mount.js";
import { Presence } from "./hosts/presence.js";
import { Client } from "./play/client.js";
import { BoardView } from "./view/board.js";
import { PanelView } from "./view/panel.js";

export default mount((model, redraw, life) => {
  const client = new Client(setupOf(model), snapshotOf(model), channelTo(model), redraw);
  const presence = new Presence((on) => client.setInSight(on));
  /** @type {Set<PanelView>} */
  const panels = new Set();

  follow(model, client);
  model.on("msg:custom", (message) => {
    if (message?.type === "scores") client.receiveScores(message.scores);
  });
  if (client.savedPage) addEventListener("hashchange", () => location.reload());
  for (const trait of ["click_to_chord", "cell_size"]) model.on(`change:${trait}`, redraw);
  const stopWatching = watchNotebook(
    model,
    () => presence.close(),
    () => client.noteGone(),
    () => client.poll(),
  );
  life.addEventListener("abort", () => {
    stopWatching();
    presence.close();
    client.noteGone();
  });

  /** @param {boolean} on */
  function setClickToChord(on) {
    model.set("click_to_chord", on);
    model.save_changes();
    redraw();
  }

  /** @type {import("./hosts/mount.js").MakeView} */
  function makePanel(el, signal) {
    const panel = PanelView.inside(el, client, signal);
    panels.add(panel);
    signal.addEventListener("abort", () => panels.delete(panel));
    return panel;
  }

  /** @type {import("./hosts/mount.js").MakeView} */
  function makeBoard(_el, signal) {
    const board = new BoardView(client, redraw, setClickToChord, signal);
    document.addEventListener("fullscreenchange", redraw, { signal });
    presence.watch(board.stage, signal);
    function update() {
      const settings = {
        clickToChord: Boolean(model.get("click_to_chord")),
        cellSize: model.get("cell_size") ?? null,
      };
      const hasPanel = [...panels].some(({ root }) => areTogether(board.root, root));
      board.update(settings, hasPanel);
    }
    return { root: board.root, update };
  }

  // The panel holds a view of this same model, in a box of the class `ms-slot`.
  return (el, signal) =>
    (el.parentElement?.matches(".ms-slot") ? makePanel : makeBoard)(el, signal);
});

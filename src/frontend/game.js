/** The entry point of the game and the replay: it ties their model to the client and views. */

import { areTogether } from "./hosts/ipywidgets.js";
import { watchNotebook } from "./hosts/jupyterlab.js";
import { follow, linkTo, setupOf, snapshotOf } from "./hosts/model.js";
import { runInPage } from "./hosts/page.js";
import { whenPlaced } from "./hosts/placing.js";
import { Presence } from "./hosts/presence.js";
import { Client } from "./play/client.js";
import { BoardView } from "./view/board.js";
import { PanelView } from "./view/panel.js";

/** @typedef {import("@anywidget/types").AnyModel} Model */

/**
 * What all the views of one model share.
 * @param {Model} model
 */
function connect(model) {
  /** @type {Set<BoardView>} */
  const boards = new Set();
  /** @type {Set<PanelView>} */
  const panels = new Set();

  function redraw() {
    const settings = {
      clickToChord: Boolean(model.get("click_to_chord")),
      cellSize: model.get("cell_size") ?? null,
    };
    for (const panel of panels) panel.update();
    for (const board of boards) {
      board.update(
        settings,
        [...panels].some(({ root }) => areTogether(board.root, root)),
      );
    }
  }

  const client = new Client(setupOf(model), snapshotOf(model), linkTo(model), redraw);
  const presence = new Presence((on) => client.ask({ type: "seen", on }));

  follow(model, client);
  for (const trait of ["click_to_chord", "cell_size"]) model.on(`change:${trait}`, redraw);
  return { boards, panels, redraw, client, presence };
}

/** @returns {{ initialize: import("@anywidget/types").Initialize, render: import("@anywidget/types").Render }} */
export default function widget() {
  /** @type {ReturnType<typeof connect>} */
  let shared;
  return {
    initialize({ model }) {
      shared = connect(model);
      const { presence, client } = shared;
      const forget = watchNotebook(
        model,
        () => presence.close(),
        () => client.noteGone(),
      );
      return () => {
        forget();
        presence.close();
        client.noteGone();
      };
    },
    render({ el }) {
      const { boards, panels, redraw, client, presence } = shared;
      const life = new AbortController();
      const { signal } = life;

      function showBoard() {
        const view = new BoardView(client, redraw, signal);
        el.classList.add("ms-host");
        el.append(view.root);
        boards.add(view);
        if (client.shown.play) presence.add(view.stage);
        else client.catchUp(); // a replay's answer sets off the judging of a long game
        signal.addEventListener("abort", () => {
          boards.delete(view);
          presence.remove(view.stage);
        });
        redraw();
      }

      function showPanel() {
        const view = PanelView.inside(el, client, signal);
        panels.add(view);
        signal.addEventListener("abort", () => panels.delete(view));
        redraw();
      }

      // The panel holds a view of this same model, in a box of the class `ms-slot`.
      const isSlot = () => el.parentElement?.matches(".ms-slot");
      const show = () => (isSlot() ? showPanel() : showBoard());
      whenPlaced(el, show, signal);
      return () => life.abort();
    },
  };
}

runInPage(widget);

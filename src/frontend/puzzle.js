/** The entry point of the puzzles: it ties their model to the client and views. */

import { follow, linkTo, snapshotOf } from "./hosts/model.js";
import { runInPage } from "./hosts/page.js";
import { whenPlaced } from "./hosts/placing.js";
import { Presence } from "./hosts/presence.js";
import { PuzzleClient } from "./puzzle/client.js";
import { PuzzleView } from "./puzzle/view.js";
import { element } from "./view/dom.js";

/** @returns {{ initialize: import("@anywidget/types").Initialize, render: import("@anywidget/types").Render }} */
export default function widget() {
  /** @type {Set<PuzzleView>} */
  const views = new Set();
  const presence = new Presence((isSeen) => client.setSeen(isSeen));
  /** @type {PuzzleClient} */
  let client;

  function redraw() {
    for (const view of views) view.update();
  }

  return {
    initialize({ model }) {
      const { puzzles } = model.get("_setup");
      client = new PuzzleClient(puzzles, snapshotOf(model), linkTo(model), redraw);
      follow(model, client);
    },
    render({ model, el }) {
      const life = new AbortController();
      const { signal } = life;
      const { note } = model.get("_setup");

      function show() {
        const view = new PuzzleView(client, signal);
        el.append(view.root);
        views.add(view);
        presence.add(view.root);
        signal.addEventListener("abort", () => {
          views.delete(view);
          presence.remove(view.root);
        });
        view.update();
      }

      el.classList.add("ms-host");
      if (note) el.append(element("div", { class: "ipymines ms-no-puzzles" }, note));
      else whenPlaced(el, show, signal);
      return () => life.abort();
    },
  };
}

runInPage(widget);

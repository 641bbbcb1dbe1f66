/** The entry point of the position editor: it ties the model to the client and views. */

import { EditorClient } from "./editor/client.js";
import { EditorView } from "./editor/view.js";
import { follow, linkTo, setupOf, snapshotOf } from "./hosts/model.js";
import { whenPlaced } from "./hosts/placing.js";

/** @returns {import("@anywidget/types").AnyWidget} */
export default () => {
  /** @type {Set<EditorView>} */
  const views = new Set();
  /** @type {EditorClient} */
  let client;

  function redraw() {
    for (const view of views) view.update();
  }

  return {
    initialize({ model }) {
      client = new EditorClient(setupOf(model), snapshotOf(model), linkTo(model), redraw);
      follow(model, client);
    },
    render({ el }) {
      const life = new AbortController();
      const { signal } = life;

      function show() {
        const view = new EditorView(client, signal);
        el.classList.add("ms-host");
        el.append(view.root);
        views.add(view);
        signal.addEventListener("abort", () => views.delete(view));
        view.update();
      }

      whenPlaced(el, show, signal);
      return () => life.abort();
    },
  };
};

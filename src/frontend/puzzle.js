/** The entry point of the puzzles: it ties their model to the client and views. */

import { channelTo, follow, snapshotOf } from "./hosts/model.js";
import { mount } from "./hosts/mount.js";
import { Presence } from "./hosts/presence.js";
import { PuzzleClient } from "./puzzle/client.js";
import { PuzzleView } from "./puzzle/view.js";
import { element } from "./view/dom.js";

export default mount((model, redraw) => {
  const { puzzles, note } = model.get("_setup");
  const client = new PuzzleClient(puzzles, snapshotOf(model), channelTo(model), redraw);
  const presence = new Presence((isSeen) => client.setSeen(isSeen));
  follow(model, client);
  return (_el, signal) => {
    if (note)
      return { root: element("div", { class: "ipymines ms-no-puzzles" }, note), update() {} };
    const view = new PuzzleView(client, signal);
    presence.watch(view.root, signal);
    return view;
  };
});

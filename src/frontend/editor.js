/** The entry point of the position editor: it ties the model to the client and views. */

import { EditorClient } from "./editor/client.js";
import { EditorView } from "./editor/view.js";
import { channelTo, follow, setupOf, snapshotOf } from "./hosts/model.js";
import { mount } from "./hosts/mount.js";

export default mount((model, redraw) => {
  const client = new EditorClient(setupOf(model), snapshotOf(model), channelTo(model), redraw);
  follow(model, client);
  return (_el, signal) => new EditorView(client, signal);
});

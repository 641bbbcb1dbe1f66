/** The timer widget's entry point. As our one foothold in the panel, it also tends that. */

import { Clock, ClockFace } from "./clock.js";
import { tendPanel } from "./panel.js";

/** @returns {import("@anywidget/types").AnyWidget} */
export default () => {
  const clock = new Clock();
  return {
    initialize({ model }) {
      const read = () => clock.set(model.get("_clock"));
      model.on("change:_clock", read);
      read();
    },
    render({ model, el }) {
      const face = new ClockFace(clock);
      el.append(face.root);
      face.update();
      model.on("change:_clock", face.update);
      model.send({ type: "shown" });
      const leavePanel = tendPanel(el);
      return () => {
        model.off("change:_clock", face.update);
        face.close();
        leavePanel();
      };
    },
  };
};

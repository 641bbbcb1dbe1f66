/** The notice that the kernel has not answered. */

import { element } from "./dom.js";

export const WAITING = "Waiting for the kernel…";

/** A new notice, which settles at the top of whatever part of the board can be seen. */
export function waitingNotice() {
  const note = element(
    "p",
    {},
    element("b", {}, WAITING),
    "If it was restarted, run this cell again.",
  );
  const area = element("div", { class: "ms-waiting" }, note);
  // `position: sticky` cannot see past the scrolling boxes that hosts put around an output.
  const observer = new IntersectionObserver(([{ intersectionRect, boundingClientRect }]) => {
    note.style.marginTop = `${Math.max(0, intersectionRect.top - boundingClientRect.top)}px`;
    observer.disconnect();
  });
  observer.observe(area);
  return area;
}

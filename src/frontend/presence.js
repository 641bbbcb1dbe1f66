/** Whether any view of a widget can be seen, so that its clock may stop when none can. */

export class Presence {
  /** Whether each view is on screen; undefined until its first report. @type {Map<Element, boolean | undefined>} */
  #views = new Map();
  /** @type {boolean | undefined} */
  #reported;
  #observer;
  #report;
  #onChange;

  /**
   * @param {(seen: boolean) => void} report
   * @param {() => void} onChange
   */
  constructor(report, onChange) {
    this.#report = report;
    this.#onChange = onChange;
    // This sees scrolling and the host's own tabs; `visibilitychange` sees the browser's.
    this.#observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (this.#views.has(target)) this.#views.set(target, isIntersecting);
      }
      this.#check();
    });
  }

  /** @param {Element} view */
  add(view) {
    if (!this.#views.size) document.addEventListener("visibilitychange", this.#check);
    this.#views.set(view, undefined);
    this.#observer.observe(view);
    this.#reported = undefined; // the answer brings a new view the present state
  }

  /** @param {Element} view */
  remove(view) {
    if (!this.#views.delete(view)) return;
    this.#observer.unobserve(view);
    if (!this.#views.size) document.removeEventListener("visibilitychange", this.#check);
    this.#check();
  }

  /** @param {Element} view */
  canSee(view) {
    return document.visibilityState !== "hidden" && this.#views.get(view) !== false;
  }

  /** Say again that the board can be seen, if it can. */
  insist() {
    if (this.#reported) this.#report(true);
  }

  close() {
    this.#views.clear();
    this.#observer.disconnect();
    document.removeEventListener("visibilitychange", this.#check);
  }

  #check = () => {
    const seen = [...this.#views.keys()].some((view) => this.canSee(view));
    if (seen !== this.#reported) {
      this.#reported = seen;
      this.#report(seen);
    }
    this.#onChange();
  };
}

/** Whether any view of a widget can be seen, so that its clock may stop when none can. */

export class Presence {
  /** Whether each view is on screen; undefined until its first report. @type {Map<Element, boolean | undefined>} */
  #views = new Map();
  /** @type {boolean | undefined} */
  #reported;
  #observer;
  #report;

  /** @param {(seen: boolean) => void} report */
  constructor(report) {
    this.#report = report;
    // This sees scrolling and the host's own tabs; `visibilitychange` sees the browser's.
    this.#observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (this.#views.has(target)) this.#views.set(target, isIntersecting);
      }
      this.#check();
    });
  }

  /**
   * @param {Element} view
   * @param {AbortSignal} signal
   */
  watch(view, signal) {
    signal.addEventListener("abort", () => this.#remove(view));
    if (!this.#views.size) document.addEventListener("visibilitychange", this.#check);
    this.#views.set(view, undefined);
    this.#observer.observe(view);
  }

  /** @param {Element} view */
  #remove(view) {
    if (!this.#views.delete(view)) return;
    this.#observer.unobserve(view);
    if (!this.#views.size) document.removeEventListener("visibilitychange", this.#check);
    this.#check();
  }

  /** Report that nobody is looking any more, and stop watching. */
  close() {
    for (const view of [...this.#views.keys()]) this.#remove(view);
    this.#observer.disconnect();
  }

  #check = () => {
    const inSight = [...this.#views.values()].some((onScreen) => onScreen !== false);
    const seen = inSight && document.visibilityState !== "hidden";
    if (seen !== this.#reported) this.#report(seen);
    this.#reported = seen;
  };
}

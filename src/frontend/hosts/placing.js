/** A host may render a view before it has put the view's element anywhere. */

/**
 * Call `action` once the element is in the page.
 * @param {HTMLElement} el
 * @param {() => void} action
 * @param {AbortSignal} signal
 */
export function whenPlaced(el, action, signal) {
  if (el.isConnected) return action();
  // An element gets its first size when it joins the page, before that frame is painted.
  const observer = new ResizeObserver(() => {
    if (!el.isConnected) return;
    observer.disconnect();
    action();
  });
  observer.observe(el);
  signal.addEventListener("abort", () => observer.disconnect());
}

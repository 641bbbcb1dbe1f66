/** Copying, also where the host denies the clipboard. */

/**
 * Copy a box's text, and return what to tell the user.
 * @param {HTMLTextAreaElement} box
 */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return "Copied";
  } catch {
    // An iframe may deny the clipboard, and still allow the old way.
    box.focus();
    box.select();
    return document.execCommand("copy") ? "Copied" : "Press Ctrl+C or ⌘C";
  }
}

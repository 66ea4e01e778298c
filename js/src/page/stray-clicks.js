// A tap that closes the shell is followed by mouse events, which would land on the page beneath.

/** @import { Listen } from "./host.js" */

/** They come at once, or 300 ms later on a page that can be zoomed. */
const sameGesture = 500;

/** @param {Element} box @param {Listen} listen */
export function swallowStrayClicks(box, listen) {
  let beganInBox = false;
  let endedAt = Infinity;
  listen(window, "pointerdown", (event) => {
    [beganInBox, endedAt] = [event.composedPath().includes(box), Infinity];
  });
  listen(window, "pointerup", (event) => void (endedAt = event.timeStamp));
  for (const kind of ["mousedown", "mouseup", "click"]) {
    listen(window, kind, (event) => {
      const isSameGesture = event.isTrusted && Math.abs(event.timeStamp - endedAt) < sameGesture;
      if (!beganInBox || !isSameGesture || event.composedPath().includes(box)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }
}

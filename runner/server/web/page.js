// What every page does.

import { ignoreSecondClick, sendOnce } from "./forms.js";
import { keepLive } from "./live.js";

/**
 * Makes a frame as tall as the page in it, so that only the outer page scrolls.
 * @param {HTMLIFrameElement} frame
 */
function fit(frame) {
  const body = frame.contentDocument?.body;
  if (!body) return;
  new ResizeObserver(() => requestAnimationFrame(() => (frame.style.height = `${body.offsetHeight}px`))).observe(body);
}

// A frame's `load` does not bubble, but it can be caught on its way down.
document.addEventListener("load", ({ target }) => target instanceof HTMLIFrameElement && fit(target), true);
document.querySelectorAll("iframe").forEach(fit);
document.addEventListener("click", ignoreSecondClick);
document.addEventListener("submit", sendOnce);
// A page that the browser has kept in memory has forms that were already used.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
keepLive();

// Keeps the part of a page that has the id "live" up to date, for as long as it has `data-every`.

async function refresh() {
  const old = document.getElementById("live");
  if (!old?.dataset.every) return;
  await new Promise((resolve) => setTimeout(resolve, Number(old.dataset.every)));
  try {
    const response = document.hidden ? null : await fetch(location.href);
    if (response?.status === 401) return;
    const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
    const fresh = page.getElementById("live");
    if (fresh && !fresh.isEqualNode(old)) replace(old, fresh);
  } catch {
    // The server may be restarting, so it is simply asked again.
  }
  refresh();
}

/**
 * Someone who uses the keyboard keeps their place.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function replace(old, fresh) {
  const controls = "a, button, summary";
  const place = [...old.querySelectorAll(controls)].findIndex((control) => control === document.activeElement);
  old.replaceWith(fresh);
  const control = fresh.querySelectorAll(controls)[place];
  if (control instanceof HTMLElement) control.focus();
}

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
refresh();

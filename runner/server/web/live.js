// Replaces a part of the page with a fresh one, and loses nothing that was typed into it.

import { ask } from "./ask.js";

/**
 * The forms that are typed in and not yet sent, by their addresses.
 * @type {Map<string, HTMLFormElement>}
 */
export const unsent = new Map();

document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("form");
  if (form) unsent.set(form.action, form);
});

/** @param {Response} response */
export const pageOf = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

/**
 * Someone who uses the keyboard keeps their place.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 * @param {HTMLFormElement[]} staying Forms that stay as they are, as those that are typed in do.
 */
export function replace(old, fresh, staying = []) {
  const controls = "a, button, summary";
  const place = [...old.querySelectorAll(controls)].findIndex((control) => control === document.activeElement);
  for (const one of old.querySelectorAll("details[id]")) fresh.querySelector(`#${one.id}`)?.toggleAttribute("open", one.hasAttribute("open"));
  old.replaceWith(fresh);
  for (const form of fresh.querySelectorAll("form")) {
    const kept = unsent.get(form.action) ?? staying.find(({ action }) => action === form.action);
    if (!kept) continue;
    form.replaceWith(kept);
    kept.closest("details")?.setAttribute("open", "");
  }
  const control = fresh.querySelectorAll(controls)[place];
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** Keeps the part that has the id "live" up to date, whenever it has `data-every`. */
export async function keepLive() {
  for (;;) {
    const old = document.getElementById("live");
    await new Promise((resolve) => setTimeout(resolve, Number(old?.dataset.every ?? 300)));
    if (!old?.dataset.every || document.hidden) continue;
    if (!document.getElementById("left-behind")?.hidden) return;
    // The server may be restarting, so it is simply asked again.
    const page = await ask(location.href).then(pageOf).catch(() => null);
    const fresh = page?.getElementById("live");
    // A field that is moved loses its cursor.
    const isTypedIn = old.querySelector(":is(textarea, input:not([type=checkbox], [type=file])):focus");
    if (fresh && old.isConnected && !isTypedIn && !fresh.isEqualNode(old)) replace(old, fresh);
  }
}

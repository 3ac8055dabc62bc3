// Sends each form once, and without leaving the page, so that a refusal costs nothing that was typed.
// A form with `data-leaves` is answered with a page of its own, and the browser sends it.
// One with `data-stays` is changed only by its own answer, so a key acts on what its marker has seen.

import { Refusal, ask, refuseAsTooLarge } from "./ask.js";
import { pageOf, replace, unsent } from "./live.js";
import { element } from "./text.js";

const MOST_BYTES = Number(document.body.dataset.mostBytes);

/** @param {FormData} fields */
const isTooLarge = (fields) => [...fields.values()].reduce((bytes, field) => bytes + (field instanceof File ? field.size : 0), 0) > MOST_BYTES;

/**
 * An answer may have put a fresh one in its place.
 * @param {HTMLFormElement} form
 */
const onThePage = (form) => [...document.forms].find(({ action }) => action === form.action);

/**
 * @param {HTMLFormElement} form
 * @param {Refusal} refusal
 */
function show(form, { message, hint }) {
  const note = Object.assign(document.createElement("div"), { className: "notice trouble refusal", role: "alert" });
  for (const line of [message, hint].filter(Boolean)) {
    note.append(element("p", `${line}.`, "sentence"));
  }
  form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 * @returns {Promise<boolean>} Whether the browser is on its way to another page.
 */
async function send(form, fields) {
  const response = await (isTooLarge(fields) ? refuseAsTooLarge() : ask(form.action, { method: "POST", body: fields }));
  unsent.delete(form.action);
  if (new URL(response.url).pathname !== location.pathname) {
    location.assign(response.url);
    return true;
  }
  const [old, fresh] = [document, await pageOf(response)].map((page) => page.querySelector("main"));
  const staying = [...document.forms].filter((other) => "stays" in other.dataset && other.action !== form.action);
  if (old && fresh) replace(old, fresh, staying);
  const saved = fresh?.querySelector(".saved");
  const same = onThePage(form);
  // It belongs where the button was pressed.
  if (saved && same) same.append(saved);
  return false;
}

/**
 * Forms are sent one after another, so that an earlier answer never replaces a later one.
 * @type {Promise<unknown>}
 */
let last = Promise.resolve();

/** Resolves once each form has had its answer, or its refusal is shown. */
export const allSent = () => last;

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 */
async function sendOrRefuse(form, fields) {
  try {
    if (await send(form, fields)) return;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(onThePage(form) ?? form, error);
  }
  form.ariaBusy = null;
}

/**
 * By the second click of a double one, an answer may have put another button under the pointer.
 * @param {MouseEvent} event
 */
export function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target instanceof HTMLButtonElement && event.target.form) event.preventDefault();
}

/** @param {SubmitEvent} event */
export function sendOnce(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  const question = event.submitter?.dataset.sure;
  if (form.ariaBusy || (question && !confirm(question))) return event.preventDefault();
  const fields = new FormData(form, event.submitter);
  if ("leaves" in form.dataset && !isTooLarge(fields)) return;
  event.preventDefault();
  form.ariaBusy = "true";
  form.querySelector(".refusal")?.remove();
  last = last.then(() => sendOrRefuse(form, fields)).catch(reportError);
}

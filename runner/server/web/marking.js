// The pages of marking: their keys, and the dialogue in which a comment is written.
// Each saved form replaces the page's content, so every listener is on the document.

import { allSent } from "./forms.js";
import { unsent } from "./live.js";
import { part } from "./text.js";

const dialog = () => /** @type {HTMLDialogElement} */ (part("writing"));
const commentForm = () => /** @type {HTMLFormElement} */ (dialog().querySelector("form"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (commentForm().elements.namedItem(name));

/**
 * What was in the dialogue when Escape closed it, by its place.
 * @type {Map<string, string>}
 */
const halfWritten = new Map();

/**
 * @param {Element | null} row Of the line.
 * @param {HTMLElement | null} earlier The comment that is written again, if any.
 */
function write(row, earlier) {
  const path = row?.closest("table")?.dataset.path ?? "";
  const line = row?.getAttribute("data-line") ?? "0";
  const { comment = "", seen = "" } = earlier?.dataset ?? {};
  const key = [path, line, comment].join();
  const text = halfWritten.get(key) ?? earlier?.querySelector(".text")?.textContent ?? "";
  halfWritten.delete(key);
  for (const [name, value] of Object.entries({ path, line, comment, seen, text })) field(name).value = value;
  part("place").textContent = path && `${path}:${line}`;
  part("quoted").textContent = row?.querySelector("td")?.textContent?.trim() ?? "";
  part("quoted").hidden = !part("quoted").textContent;
  commentForm().querySelector(".refusal")?.remove();
  offerThoseLike("");
  dialog().showModal();
}

/** @param {string} typed */
function offerThoseLike(typed) {
  const words = typed.toLowerCase().split(/\s+/);
  for (const item of part("to-reuse").querySelectorAll("li")) {
    item.hidden = !words.every((word) => item.textContent?.toLowerCase().includes(word));
  }
}

/** The forms of the criteria whose marks are typed in, and not yet sent. */
const typedCriteria = () => [...unsent.values()].filter((form) => form.isConnected && form.matches(".criterion") && !form.ariaBusy);

/** Nothing that was ticked or typed is left behind. */
async function goToNext() {
  typedCriteria().forEach((form) => form.requestSubmit());
  await allSent();
  const refusal = document.querySelector(".criterion .refusal");
  if (refusal) refusal.scrollIntoView({ block: "nearest" });
  else location.assign(/** @type {HTMLAnchorElement} */ (part("next")).href);
}

/**
 * Gives it all its worth, or none if it has all.
 * @param {number} index
 */
function toggleCriterion(index) {
  const form = document.querySelectorAll("form.criterion")[index];
  const button = form?.querySelector("[value=yes][aria-pressed=false]") ?? form?.querySelector("[value=no]");
  if (button instanceof HTMLButtonElement) button.click();
}

document.addEventListener("click", async (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  if (target.closest("#next")) {
    event.preventDefault();
    goToNext();
  } else if (target.matches(".line, .rewrite")) {
    const row = target.closest("tr");
    // An answer that is on its way would replace the dialogue.
    await allSent();
    write(target.matches(".line") ? row : (row?.previousElementSibling ?? null), target.closest("[data-comment]"));
  } else if (target.matches("#to-reuse button")) {
    field("text").value = target.textContent ?? "";
    field("text").focus();
  } else if (target.id === "cancel") {
    dialog().close();
  }
});

document.addEventListener("input", ({ target }) => target instanceof HTMLTextAreaElement && offerThoseLike(target.value));
// Saving one criterion saves what is typed in the others, whose boxes would otherwise look saved too.
document.addEventListener("submit", () => setTimeout(() => typedCriteria().find((form) => !form.querySelector(".refusal"))?.requestSubmit()));
addEventListener("beforeunload", (event) => [...unsent.values()].some((form) => form.isConnected) && event.preventDefault());
// Neither of these events of a dialogue bubbles.
document.addEventListener("cancel", () => halfWritten.set(["path", "line", "comment"].map((name) => field(name).value).join(), field("text").value), true);
document.addEventListener("close", () => unsent.delete(commentForm().action), true);

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (document.querySelector("dialog[open]")) {
    if (key === "Enter" && hasModifier) commentForm().requestSubmit();
    return;
  }
  if (hasModifier || event.repeat) return;
  if (key === "n" && part("next")) {
    // A box of marks would take the letter for a no.
    event.preventDefault();
    goToNext();
  } else if (/^[1-9]$/.test(key) && !(target instanceof HTMLInputElement)) {
    toggleCriterion(Number(key) - 1);
  }
});

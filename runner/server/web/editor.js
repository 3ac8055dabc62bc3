// The editor's page: saves as the student types, runs, and submits. All its words come from the server.

import { padFor } from "./pad.js";

/**
 * @typedef {import("./pad.js").Remark} Remark
 * @typedef {{headline: string, went_wrong: boolean, details: string[], remarks: Remark[], log: string,
 *   has_match: boolean, traces: string[], check: string | null}} View
 * @typedef {{stage: "queued" | "playing" | "checking" | "done", ahead: number, view: View | null}} RunState
 */

const SAVE_AFTER = 800;
const SAVE_AGAIN_AFTER = 5000;
const CONFLICT = 409;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const labels = /** @type {Record<string, string>} */ (part("desk").dataset);
const pad = padFor(/** @type {HTMLTextAreaElement} */ (part("source")));
const match = /** @type {HTMLIFrameElement} */ (part("match"));

/** The server's reason for refusing a request. */
class Refusal extends Error {
  /**
   * @param {{message: string, hint: string}} explanation
   * @param {number} status
   */
  constructor({ message, hint }, status) {
    super(message);
    this.hint = hint;
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {URLSearchParams | FormData} [body]
 */
async function ask(path, body) {
  const response = await fetch(path, { method: body ? "POST" : "GET", body, headers: { Accept: "application/json" } });
  if (!response.ok) throw new Refusal(await response.json(), response.status);
  return response;
}

let savedText = pad.text();
let saveTimer = 0;

/** With `overwrite`, it replaces even what another tab has saved since. */
async function save({ overwrite = false } = {}) {
  clearTimeout(saveTimer);
  const text = pad.text();
  const draft = new URLSearchParams({ name: labels.file, text, tab: labels.tab, loaded: labels.loaded });
  if (overwrite) draft.set("overwrite", "yes");
  try {
    if (text !== savedText || overwrite) await ask("/draft", draft);
    savedText = text;
    part("two-texts").hidden = true;
    if (text === pad.text()) part("saved").textContent = labels.saved;
  } catch (error) {
    if (error instanceof Refusal && error.status === CONFLICT) {
      part("saved").textContent = labels.notSaved;
      part("two-texts").hidden = false;
      return;
    }
    part("saved").textContent = `${labels.notSaved}: ${error instanceof Refusal ? error.message : labels.offline}`;
    saveTimer = setTimeout(save, SAVE_AGAIN_AFTER);
  }
}

part("keep-this").addEventListener("click", () => save({ overwrite: true }));
part("load-other").addEventListener("click", () => {
  // The student has chosen, so the browser need not ask about leaving.
  savedText = pad.text();
  location.assign(`/editor?file=${labels.file}`);
});
pad.onChange(() => {
  part("saved").textContent = labels.saving;
  clearTimeout(saveTimer);
  saveTimer = setTimeout(save, SAVE_AFTER);
});
addEventListener("beforeunload", (event) => pad.text() !== savedText && event.preventDefault());
for (const link of document.querySelectorAll("a")) {
  link.addEventListener("click", async (event) => {
    if (pad.text() === savedText || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    await save();
    location.assign(link.href);
  });
}

/**
 * An element with `text` in it. What that has between backticks is set as code.
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text, className = "") {
  const made = Object.assign(document.createElement(tag), { className });
  const pieces = tag === "pre" ? [text] : text.split("`");
  made.append(...pieces.map((piece, index) => (index % 2 ? Object.assign(document.createElement("code"), { textContent: piece }) : piece)));
  return made;
}

/** @param {Remark} remark */
function remarkItem({ line, is_error, message, hint }) {
  const item = element("li", message, is_error ? "error" : "");
  item.append(element("span", hint, "faint sentence"));
  if (line !== null) {
    const link = element("button", `${labels.line} ${line}`, "plain");
    link.addEventListener("click", () => pad.goTo(line));
    item.prepend(link, ": ");
  }
  return item;
}

/** @param {Partial<View> & {headline: string}} view */
function show({ headline, went_wrong = false, details = [], remarks = [], log = "", traces = [], check = null }) {
  part("headline").replaceChildren(element("span", headline, went_wrong ? "bad" : ""));
  part("details").replaceChildren(...details.map((text) => element("p", text, "sentence")));
  part("remarks").replaceChildren(...remarks.map(remarkItem));
  part("traces").replaceChildren(...traces.map((text) => element("pre", text)));
  part("check").textContent = check;
  part("log").hidden = log === "";
  part("log").lastElementChild?.replaceChildren(log);
  pad.mark(remarks);
}

/** @param {unknown} error */
function showFailure(error) {
  match.hidden = true;
  const isRefusal = error instanceof Refusal;
  show({ headline: isRefusal ? error.message : labels.offline, details: isRefusal ? [error.hint] : [], went_wrong: true });
  part("result").scrollIntoView({ block: "nearest" });
}

/**
 * Asks for the run's state until it has left `stages`.
 * @param {RunState} state
 * @param {RunState["stage"][]} stages
 * @param {(state: RunState) => boolean} goOn
 */
async function waitOut(state, stages, goOn) {
  while (stages.includes(state.stage) && goOn(state)) {
    await new Promise((resolve) => setTimeout(resolve, Math.min(2000, 250 * (1 + state.ahead))));
    state = await (await ask("/run")).json();
  }
  return state;
}

let runs = 0;
let isPlaying = false;

async function run() {
  if (isPlaying || part("run").hasAttribute("disabled")) return;
  isPlaying = true;
  const number = ++runs;
  /** @param {string} id */
  const chosen = (id) => /** @type {HTMLSelectElement} */ (part(id)).value;
  const request = new URLSearchParams({ name: labels.file, text: pad.text(), fill: chosen("fill"), rival: chosen("rival") });
  show({ headline: labels.playing });
  try {
    const played = await waitOut(await (await ask("/run", request)).json(), ["queued", "playing"], ({ ahead }) => {
      show({ headline: ahead > 0 ? `${labels.queued} ${ahead}` : labels.playing });
      return true;
    });
    isPlaying = false;
    const view = played.view ?? { headline: labels.lost, went_wrong: true, has_match: false };
    show(played.stage === "checking" ? { ...view, check: labels.checking } : view);
    match.hidden = !view.has_match;
    // Setting its `src` would add a step to the browser's history.
    if (view.has_match) match.contentWindow?.location.replace("/run/match");
    part("headline").scrollIntoView({ block: "nearest" });

    const checked = await waitOut(played, ["checking"], () => number === runs);
    if (number === runs && checked.view) show(checked.view);
  } catch (error) {
    if (number !== runs) return;
    isPlaying = false;
    showFailure(error);
  }
}

async function submit() {
  const form = new FormData();
  form.append("file", new Blob([pad.text()]), labels.file);
  part("submit").toggleAttribute("disabled", true);
  try {
    // The time of receipt matters, so this goes first.
    const receipt = await ask("/submissions", form);
    await save();
    location.assign(receipt.url);
  } catch (error) {
    showFailure(error);
  }
  part("submit").toggleAttribute("disabled", false);
}

part("run").addEventListener("click", run);
part("submit").addEventListener("click", submit);
part("start-again").addEventListener("click", () => confirm(labels.startAgain) && pad.replace(labels.starter));
addEventListener(
  "keydown",
  (event) => {
    const action = { Enter: run, s: save }[event.key];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  },
  true,
);

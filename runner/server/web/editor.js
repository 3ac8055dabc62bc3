// The editor's page: saves as the student types, runs, and submits. All its words come from the server.
// Its addresses are relative, and so are those of its own assignment.

import { Refusal, askForJson } from "./ask.js";
import { padFor } from "./pad.js";
import { Saver } from "./saver.js";
import { stepThrough } from "./stepper.js";
import { element, part } from "./text.js";
import { chooseVersion } from "./versions.js";

/**
 * @typedef {import("./pad.js").Remark} Remark
 * @typedef {{headline: string, went_wrong: boolean, details: string[], remarks: Remark[], log: string,
 *   has_match: boolean, traces: string[], check: string | null}} View
 * @typedef {{stage: "queued" | "playing" | "checking" | "done", ahead: number, view: View | null}} RunState
 */

const labels = /** @type {Record<string, string>} */ (part("desk").dataset);
const pad = padFor(/** @type {HTMLTextAreaElement} */ (part("source")), labels.ace);
const match = /** @type {HTMLIFrameElement} */ (part("match"));

const saver = new Saver({
  pad,
  file: labels.file,
  owner: labels.owner,
  revision: Number(labels.revision),
  onStatus(status) {
    const why = status.state === "failed" ? `: ${status.why}` : "";
    part("saved").textContent = { saved: labels.saved, saving: labels.saving }[String(status.state)] ?? labels.notSaved + why;
    part("saved").className = status.state === "saved" || status.state === "saving" ? "faint" : "bad";
    part("two-texts").hidden = status.state !== "two-texts";
  },
  onNews(news) {
    Object.assign(part("news"), { textContent: labels[news], hidden: false });
  },
});

pad.onChange(() => (part("news").hidden = true));
part("keep-this").addEventListener("click", () => saver.keepThis());
part("load-other").addEventListener("click", () => saver.loadOther());
// Leaving saves the text, so the browser asks only while saving fails.
addEventListener("beforeunload", (event) => part("saved").className === "bad" && event.preventDefault());
// Once the student is signed out, nothing more can be saved.
document.querySelector("header form")?.addEventListener("submit", async (event) => {
  if (saver.isSaved) return;
  event.preventDefault();
  await saver.save();
  /** @type {HTMLFormElement} */ (event.target).submit();
});

/** @param {Remark} remark */
function remarkItem({ line, is_error, message, hint, evidence, step }) {
  const item = element("li", message, is_error ? "error" : "");
  item.append(element("span", hint, "faint sentence"));
  if (line !== null) {
    const link = element("button", `${labels.line} ${line}`, "plain");
    link.addEventListener("click", () => pad.goTo(line));
    item.prepend(link, ": ");
  }
  if (evidence) item.append(element("pre", evidence, "evidence"));
  if (step && step.fill <= /** @type {HTMLSelectElement} */ (part("fill")).length) {
    const button = item.appendChild(element("button", labels.stepThrough));
    button.addEventListener("click", () => openStepper(step.number, String(step.fill)));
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

/** On a narrow screen it lies below the editor. */
function bringResultIntoView() {
  const isBelow = part("result").offsetTop > part("run").offsetTop;
  part("result").classList.add("shown");
  if (isBelow) part("result").scrollIntoView();
  else scrollTo(0, 0);
}

/** @param {unknown} error */
function showFailure(error) {
  match.hidden = part("stepping").hidden = true;
  if (!(error instanceof Refusal)) throw error;
  show({ headline: error.message, details: [error.hint], went_wrong: true });
  bringResultIntoView();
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
    state = await askForJson("run");
  }
  return state;
}

let runs = 0;
let isPlaying = false;
/** What the match on the page was played from. The text may have been edited since. */
let lastRequest = { name: "", text: "", fill: "" };
/** Settles once the last run has its findings. Another run would take their place. */
let lastRun = Promise.resolve();

/** Settles once the server has finished with the last move to step through. It takes one run at a time. */
let lastStepping = /** @type {Promise<unknown>} */ (Promise.resolve());

/**
 * @param {number} step
 * @param {string} fill
 */
async function fetchSteps(step, fill) {
  try {
    await waitOut(await askForJson("run", { ...lastRequest, fill, step: String(step) }), ["queued", "playing"], () => true);
    return await askForJson("run/steps");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { failure: error };
  }
}

/**
 * @param {number} number
 * @param {string} fill
 */
function openStepper(number, fill) {
  stepThrough(number, async (step, isWanted) => {
    await lastRun;
    const fetched = lastStepping.then(() => (isWanted() ? fetchSteps(step, fill) : null));
    lastStepping = fetched;
    return fetched;
  });
}

/** The one that the board on the page is about to make. */
function stepThroughShownMove() {
  const scrubber = /** @type {HTMLInputElement | null | undefined} */ (match.contentDocument?.getElementById("scrubber"));
  // That pauses the match.
  scrubber?.dispatchEvent(new Event("input"));
  openStepper(Number(scrubber?.value ?? 0) + 1, lastRequest.fill);
}

function run() {
  if (isPlaying || part("run").hasAttribute("disabled") || part("stepper").hasAttribute("open")) return;
  lastRun = playAndCheck();
}

async function playAndCheck() {
  isPlaying = true;
  part("stepping").hidden = true;
  const number = ++runs;
  /** @param {string} id */
  const chosen = (id) => /** @type {HTMLSelectElement} */ (part(id)).value;
  const request = { name: labels.file, text: pad.text(), fill: chosen("fill"), rival: chosen("rival") };
  show({ headline: labels.playing });
  bringResultIntoView();
  await lastStepping;
  try {
    const played = await waitOut(await askForJson("run", request), ["queued", "playing"], ({ ahead }) => {
      show({ headline: ahead > 0 ? `${labels.queued} ${ahead}` : labels.playing });
      return true;
    });
    isPlaying = false;
    const view = played.view ?? { headline: labels.lost, went_wrong: true, has_match: false };
    show(played.stage === "checking" ? { ...view, check: labels.checking } : view);
    lastRequest = request;
    match.hidden = part("stepping").hidden = !view.has_match;
    // Setting its `src` would add a step to the browser's history.
    if (view.has_match) match.contentWindow?.location.replace(new URL("run/match", location.href));

    const checked = await waitOut(played, ["checking"], () => number === runs);
    if (number === runs && checked.view) show(checked.view);
  } catch (error) {
    if (number !== runs) return;
    isPlaying = false;
    showFailure(error);
  }
}

async function submit() {
  part("submit").toggleAttribute("disabled", true);
  const receipt = await saver.submit().catch(showFailure);
  if (receipt) return location.assign(receipt);
  part("submit").toggleAttribute("disabled", false);
  if (receipt === null) part("two-texts").scrollIntoView({ block: "nearest" });
}

async function goBack() {
  const text = await chooseVersion(labels.file).catch(showFailure);
  if (typeof text === "string") await saver.replace(text);
}

part("run").addEventListener("click", run);
part("step-through").addEventListener("click", stepThroughShownMove);
part("submit").addEventListener("click", submit);
part("show-versions").addEventListener("click", goBack);
part("start-again").addEventListener("click", () => confirm(labels.startAgain) && saver.replace(labels.starter));
addEventListener(
  "keydown",
  (event) => {
    const action = { Enter: run, s: () => saver.save() }[event.key];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  },
  true,
);

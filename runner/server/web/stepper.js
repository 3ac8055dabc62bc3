// The dialogue that goes through one move, line by line. The server has written every step down, so back is free.

import { element, part } from "./text.js";

/**
 * @typedef {{function: number, file: number, line: number, caller: number | null}} Position
 * @typedef {{position: Position, depth: number, variables: number[], parts: number[], printed: string}} Step
 * @typedef {{rows: string[][], is_a_list: boolean}} Grid
 * @typedef {{value: {name: string, value: string | null}, grid: Grid | null}} Shown
 * @typedef {{files: string[], functions: string[], callers: Position[], values: Shown[], steps: Step[],
 *   stopped_at: Step | null, printed_last: string}} Trace
 * @typedef {{number: number, trace: Trace, sources: string[][], notices: string[], ending: string[],
 *   instead: number | null}} Steps
 * @typedef {{steps: Steps} | {failure: {message: string, hint: string}}} Outcome
 * @typedef {(number: number, isWanted: () => boolean) => Promise<Outcome | null>} Fetch It gives null once the move is not wanted.
 */

const MOST_CALLS = 30;

const dialog = /** @type {HTMLDialogElement} */ (part("stepper"));
const moveBox = /** @type {HTMLInputElement} */ (part("stepped-move"));
const slider = /** @type {HTMLInputElement} */ (part("step-slider"));

/**
 * A message in the page's language, with each `{name}` in it filled in.
 * @param {string} label
 * @param {Record<string, number>} values
 */
const say = (label, values = {}) => String(dialog.dataset[label]).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * An element whose text is the student's, so that nothing in it is markup.
 * @param {string} tag
 * @param {string | number} text
 */
const plain = (tag, text, className = "") => Object.assign(document.createElement(tag), { textContent: String(text), className });

/**
 * @param {Shown} shown
 * @param {Grid} grid
 * @param {Grid | null | undefined} before
 */
function tableOf({ value }, { rows, is_a_list }, before) {
  const table = document.createElement("table");
  const cols = Math.max(...rows.map((row) => row.length));
  table.createCaption().textContent = value.name;
  table.insertRow().append(plain("th", ""), ...Array.from({ length: cols }, (_, col) => plain("th", col)));
  rows.forEach((cells, row) => {
    const kindOf = (/** @type {number} */ col) => (before && before.rows[row]?.[col] !== cells[col] ? "changed" : "");
    const heading = plain("th", is_a_list ? row * cols : row);
    table.insertRow().append(heading, ...cells.map((text, col) => plain("td", text, kindOf(col))));
  });
  return table;
}

/** Where in one move the student is. One past the last step is the end of the move. */
class Cursor {
  /** @param {Steps} shown */
  constructor(shown) {
    this.shown = shown;
    this.trace = shown.trace;
    this.index = 0;
    /** The one whose source is on the page. */
    this.file = -1;
  }

  get isAtTheEnd() {
    return this.index === this.trace.steps.length;
  }

  get step() {
    const { steps, stopped_at } = this.trace;
    return steps[this.index] ?? stopped_at ?? steps[steps.length - 1];
  }

  /** The one before it in the same call. */
  get stepBefore() {
    const { depth } = this.step;
    const earlier = this.trace.steps.slice(0, this.index).reverse().find((step) => step.depth <= depth);
    return earlier?.depth === depth ? earlier : undefined;
  }

  /** @param {(step: Step) => boolean} isWanted */
  next(isWanted) {
    return this.trace.steps.findIndex((step, index) => index > this.index && isWanted(step));
  }

  /** @param {number} index */
  goTo(index) {
    this.index = Math.max(0, Math.min(this.trace.steps.length, index));
    this.draw();
  }

  stepOver() {
    const { depth } = this.step;
    const index = this.next((step) => step.depth <= depth);
    this.goTo(index < 0 ? Infinity : index);
  }

  /** @param {number} line */
  runTo(line) {
    const index = this.next(({ position }) => position.line === line && position.file === this.file);
    if (index < 0) part("step-progress").textContent = say("notReached", { line });
    else this.goTo(index);
  }

  draw() {
    const steps = this.trace.steps.length;
    Object.assign(slider, { max: steps, value: this.index });
    part("step-progress").textContent = this.isAtTheEnd ? say("atEnd") : say("progress", { step: this.index + 1, steps });
    part("step-ending").replaceChildren(...(this.isAtTheEnd ? this.shown.ending : []).map((text) => element("p", text, "sentence")));
    this.drawSource();
    this.drawCalls();
    this.drawVariables();
    this.drawOutput();
  }

  drawSource() {
    const { file, line } = this.step.position;
    const source = part("step-source");
    if (file !== this.file) source.replaceChildren(...this.shown.sources[file].map((text, index) => this.lineOf(text, index + 1)));
    this.file = file;
    source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = source.children[line - 1];
    current?.setAttribute("aria-current", "step");
    current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} text
   * @param {number} line
   */
  lineOf(text, line) {
    const number = Object.assign(plain("button", line), { title: say("runTo", { line }) });
    number.addEventListener("click", () => this.runTo(line));
    const row = plain("div", text);
    row.prepend(number);
    return row;
  }

  drawCalls() {
    const { functions, files, callers } = this.trace;
    const calls = [this.step.position];
    for (let next = calls[0].caller; next !== null && calls.length < MOST_CALLS; next = callers[next].caller) calls.push(callers[next]);
    const items = calls.map((call) => plain("li", `${functions[call.function]} ${files[call.file]}:${call.line}`));
    part("step-calls").replaceChildren(...items, ...(calls.length === MOST_CALLS ? [plain("li", "…")] : []));
  }

  drawVariables() {
    const { step, stepBefore } = this;
    const { values } = this.trace;
    /**
     * @param {number} number
     * @param {string} kind
     */
    const entryOf = (number, kind) => {
      const { name, value } = values[number].value;
      const entry = plain("div", "", `${kind} ${value === null ? "unset" : ""}`);
      entry.append(plain("dt", name), plain("dd", value ?? say("neverSet")));
      return entry;
    };
    const hasChanged = (/** @type {number} */ number) => stepBefore?.variables.includes(number) === false;
    const simple = step.variables.filter((number) => values[number].grid === null);
    const entries = simple.map((number) => entryOf(number, hasChanged(number) ? "changed" : ""));
    part("step-variables").replaceChildren(...entries, ...step.parts.map((number) => entryOf(number, "part")));

    const earlier = stepBefore?.variables.map((number) => values[number]);
    const gridBefore = (/** @type {Shown} */ { value }) => earlier?.find((one) => one.value.name === value.name)?.grid;
    const arrays = step.variables.map((number) => values[number]);
    part("step-grids").replaceChildren(...arrays.flatMap((one) => (one.grid ? [tableOf(one, one.grid, gridBefore(one))] : [])));
  }

  drawOutput() {
    const { steps, stopped_at, printed_last } = this.trace;
    const pieces = [...steps.map((step) => step.printed), (stopped_at?.printed ?? "") + printed_last];
    const printed = pieces.slice(0, this.index + 1).join("");
    part("step-output").hidden = printed === "";
    const box = part("step-output").lastElementChild;
    box?.replaceChildren(printed);
    box?.scrollTo(0, box.scrollHeight);
  }
}

/** @type {Cursor | null} */
let cursor = null;
/** @type {Fetch} */
let fetchMove;
let requests = 0;

/** @param {string[]} texts */
const tell = (texts, className = "notice sentence") => part("step-notices").replaceChildren(...texts.map((text) => element("p", text, className)));

/** @param {number} number */
async function load(number) {
  const request = ++requests;
  const isWanted = () => request === requests && dialog.open;
  cursor = null;
  part("steps").hidden = true;
  moveBox.valueAsNumber = number;
  tell([say("preparing")], "faint");
  const outcome = await fetchMove(number, isWanted);
  if (outcome === null || !isWanted()) return;
  if ("failure" in outcome) return tell([outcome.failure.message, outcome.failure.hint].filter(Boolean));

  const { steps } = outcome;
  moveBox.valueAsNumber = steps.instead ?? steps.number;
  tell(steps.notices);
  if (steps.trace.steps.length === 0) return part("step-notices").append(plain("pre", steps.ending.join("\n")));
  cursor = new Cursor(steps);
  part("steps").hidden = false;
  cursor.draw();
  part("step-in").focus();
}

/**
 * Opens the dialogue at the move of this `number`.
 * @param {number} number
 * @param {Fetch} fetch
 */
export function stepThrough(number, fetch) {
  fetchMove = fetch;
  if (!dialog.open) dialog.showModal();
  return load(number);
}

const back = () => cursor?.goTo(cursor.index - 1);
const forward = () => cursor?.goTo(cursor.index + 1);
const over = () => cursor?.stepOver();
/** @type {Record<string, (() => void) | undefined>} */
const keys = { ArrowLeft: back, ArrowRight: forward, n: over, Home: () => cursor?.goTo(0), End: () => cursor?.goTo(Infinity) };

part("step-back").addEventListener("click", back);
part("step-in").addEventListener("click", forward);
part("step-over").addEventListener("click", over);
slider.addEventListener("input", () => cursor?.goTo(slider.valueAsNumber));
part("choose-move").addEventListener("submit", (event) => {
  event.preventDefault();
  load(moveBox.valueAsNumber);
});
dialog.addEventListener("keydown", (event) => {
  const action = keys[event.key];
  if (!action || event.target === moveBox || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});

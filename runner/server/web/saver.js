// Keeps the editor's text safe: in this browser at once, and on the server within moments.

import { Refusal, askForJson } from "./ask.js";

/**
 * @typedef {import("./pad.js").Pad} Pad
 * @typedef {{name: string, text: string, tab: string, edit: number, revision: number}} Edit
 * @typedef {{state: "saved" | "saving" | "two-texts"} | {state: "failed", why: string}} Status
 * @typedef {{
 *   pad: Pad, file: string, owner: string, revision: number,
 *   onStatus(status: Status): void, onNews(news: "tookNewer" | "keptOther"): void}} Settings
 */

const AFTER_A_PAUSE = 800;
const LONGEST_WAIT = 3000;
const AFTER_A_FAILURE = 5000;
const LOOK_EVERY = 10_000;
const REQUEST_TIME = 20_000;
/** Of a request that may outlive its page. */
const MOST_LASTING_BYTES = 60_000;

/** A request that hung for good would hold up every later save. */
const inTime = () => ({ signal: AbortSignal.timeout(REQUEST_TIME) });

const newTab = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * A browser may refuse all storage. The server then has the only copy.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class Saver {
  #settings;
  #revision;
  /**
   * The server's text, or null while that is not known.
   * @type {string | null}
   */
  #saved;
  /** The server keeps the last text of each tab, so a text that replaces another gets a new one. */
  #tab = newTab();
  #edits = 0;
  #hasTwoTexts = false;
  #pause = 0;
  #isSaveDue = false;
  /**
   * One request follows another.
   * @type {Promise<unknown>}
   */
  #last = Promise.resolve();

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
    this.#revision = settings.revision;
    this.#saved = settings.pad.text();
    settings.pad.onChange(() => this.#changed());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#saveAtOnce() : this.#look()));
    addEventListener("pagehide", () => this.#saveAtOnce());
    addEventListener("focus", () => this.#look());
    addEventListener("online", () => this.save());
    setInterval(() => document.hidden || this.#look(), LOOK_EVERY);
    this.#inTurn(() => this.#recover());
  }

  get isSaved() {
    return this.#saved === this.#settings.pad.text();
  }

  /** Resolves to whether the server has the text. */
  save() {
    return this.#inTurn(async () => {
      // A failure is shown, and tried again.
      if (!this.isSaved) await this.#send("draft").catch(() => {});
      else this.#settle();
      return this.isSaved;
    });
  }

  /**
   * It does not wait its turn, since the time of receipt matters.
   * @returns {Promise<string | null>} The receipt's address, or null if there are two texts.
   */
  async submit() {
    return (await this.#send("draft/submit")).receipt;
  }

  /**
   * What is there now stays among the versions. If it cannot be saved, it is not replaced.
   * @param {string} text
   */
  async replace(text) {
    if (!(await this.save())) return;
    this.#tab = newTab();
    this.#settings.pad.replace(text);
    await this.save();
  }

  keepThis() {
    return this.#inTurn(() => this.#send("draft", { overwrite: true }).catch(() => {}));
  }

  async loadOther() {
    await this.save();
    if (this.#hasTwoTexts) await this.#inTurn(() => this.#takeNewer(() => true));
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  /** @returns {Edit} */
  #edit() {
    const { file, pad } = this.#settings;
    return { name: file, text: pad.text(), tab: this.#tab, edit: this.#edits, revision: this.#revision };
  }

  #keyOf(tab = "") {
    return `sweepbox ${this.#settings.owner} ${this.#settings.file} ${tab}`;
  }

  #changed() {
    this.#edits += 1;
    withStorage((storage) => storage.setItem(this.#keyOf(this.#tab), JSON.stringify(this.#edit())));
    if (!this.#hasTwoTexts) this.#settings.onStatus({ state: "saving" });
    this.#saveAfter(AFTER_A_PAUSE);
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    setTimeout(() => {
      this.#isSaveDue = false;
      this.save();
    }, LONGEST_WAIT);
  }

  /** @param {number} wait */
  #saveAfter(wait) {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.save(), wait);
  }

  /** For a page that may be about to close. */
  #saveAtOnce() {
    if (this.isSaved) return;
    const keepalive = new Blob([JSON.stringify(this.#edit())]).size < MOST_LASTING_BYTES;
    this.#send("draft", {}, { keepalive }).catch(() => {});
  }

  /**
   * @param {string} path
   * @returns {Promise<{revision: number | null, receipt: string | null}>}
   */
  async #send(path, fields = {}, options = {}) {
    const edit = this.#edit();
    const isStillTheText = () => edit.tab === this.#tab && edit.edit === this.#edits;
    // Until the answer comes, the server may have either text.
    this.#saved = null;
    try {
      const answer = await askForJson(path, { ...edit, ...fields }, { ...options, ...inTime() });
      if (edit.tab !== this.#tab) return answer;
      this.#hasTwoTexts = answer.revision === null;
      this.#revision = Math.max(this.#revision, answer.revision ?? 0);
      if (this.#hasTwoTexts) {
        this.#settings.onStatus({ state: "two-texts" });
      } else if (isStillTheText()) {
        this.#saved = edit.text;
        this.#settle();
      }
      return answer;
    } catch (error) {
      if (error instanceof Refusal && !this.isSaved) this.#settings.onStatus({ state: "failed", why: error.message });
      this.#saveAfter(AFTER_A_FAILURE);
      throw error;
    }
  }

  /** Once the server has the text, none is left in a browser that others may use. */
  #settle() {
    withStorage((storage) => storage.removeItem(this.#keyOf(this.#tab)));
    this.#settings.onStatus({ state: "saved" });
  }

  /** An untouched page follows what another tab or device has saved. */
  #look() {
    this.#inTurn(async () => {
      if (this.isSaved && (await this.#takeNewer(() => this.isSaved))) this.#settings.onNews("tookNewer");
    });
  }

  /**
   * Resolves to whether the text has changed.
   * @param {() => boolean} mayReplace
   */
  async #takeNewer(mayReplace) {
    const { file, pad } = this.#settings;
    const address = `draft?name=${file}&revision=${this.#revision}`;
    const newer = await askForJson(address, undefined, inTime()).catch(() => null);
    if (!newer || !mayReplace()) return false;
    const isOther = newer.text !== pad.text();
    this.#settle();
    this.#tab = newTab();
    if (isOther) pad.replace(newer.text);
    this.#revision = newer.revision;
    this.#saved = pad.text();
    this.#hasTwoTexts = false;
    this.#settle();
    return isOther;
  }

  /** Sends what earlier pages of this browser could not, each as its own tab. */
  async #recover() {
    const keys = withStorage((storage) => Object.keys(storage)) ?? [];
    const left = keys.filter((key) => key.startsWith(this.#keyOf()) && key !== this.#keyOf(this.#tab));
    /** @type {(number | null)[]} */
    const revisions = [];
    for (const key of left) {
      const copy = localStorage.getItem(key);
      if (copy === null) continue;
      /** @type {Edit} */
      const edit = JSON.parse(copy);
      const answer = await askForJson("draft", edit, inTime()).catch(() => null);
      if (answer) revisions.push(answer.revision);
      if (answer && localStorage.getItem(key) === copy) localStorage.removeItem(key);
      if (!answer && this.isSaved) {
        this.#goOnWith(edit);
        break;
      }
    }
    if (left.length > 0) await this.#showRecovered(revisions);
  }

  /** @param {(number | null)[]} revisions Of each copy that the server answered: null if it lost to another text. */
  async #showRecovered(revisions) {
    // A copy whose first answer was lost is what this page was made from, so there is nothing newer.
    const isAlreadyShown = revisions.filter((revision) => revision !== null).at(-1) === this.#revision;
    if (isAlreadyShown && this.isSaved) this.#settle();
    else await this.#takeNewer(() => this.isSaved);
    // It comes last, since a change of text hides the news.
    if (revisions.includes(null)) this.#settings.onNews("keptOther");
  }

  /**
   * For a copy that the server still cannot take.
   * @param {Edit} edit
   */
  #goOnWith({ text, tab, edit, revision }) {
    this.#tab = tab;
    this.#edits = edit;
    this.#revision = revision;
    this.#settings.pad.replace(text);
  }
}

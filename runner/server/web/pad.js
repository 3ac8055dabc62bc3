// The place where a student types: Ace if it is installed, or else the text area itself.

/**
 * @typedef {{line: number | null, is_error: boolean, message: string, hint: string, evidence: string,
 *   step: {fill: number, number: number} | null}} Remark
 * @typedef {{
 *   text(): string, replace(text: string): void, onChange(listener: () => void): void,
 *   goTo(line: number): void, mark(remarks: Remark[]): void}} Pad
 */

/**
 * What is used of Ace.
 * @typedef {{
 *   setUseWorker(use: boolean): void, setMode(mode: string): void,
 *   setAnnotations(all: {row: number, type: string, text: string}[]): void,
 *   addMarker(range: object, kind: string, shape: string): number, removeMarker(id: number): void}} AceSession
 * @typedef {{
 *   session: AceSession, getValue(): string, setValue(text: string, cursor: number): void,
 *   on(event: string, listener: () => void): void, gotoLine(line: number): void, focus(): void}} AceEditor
 * @typedef {{
 *   config: {set(name: string, value: unknown): void, setMessages(messages: object): void},
 *   require(name: string): {defaultEnglishMessages: object}, edit(element: Element, options: object): AceEditor,
 *   Range: new (...corners: number[]) => object}} Ace
 */

/**
 * @param {HTMLTextAreaElement} area
 * @param {string} words Ace's own, with a line `key: text` for each.
 * @returns {Pad}
 */
export function padFor(area, words) {
  const { ace } = /** @type {{ace?: Ace}} */ (window);
  // On a touch screen, the browser's own selection and keyboard work best.
  return ace && !matchMedia("(pointer: coarse)").matches ? acePad(ace, area, words) : plainPad(area);
}

/**
 * @param {HTMLTextAreaElement} area
 * @returns {Pad}
 */
function plainPad(area) {
  return {
    text: () => area.value,
    replace(text) {
      area.value = text;
      area.dispatchEvent(new Event("input"));
    },
    onChange: (listener) => area.addEventListener("input", listener),
    goTo(line) {
      const lines = area.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
      area.focus();
      area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
      area.scrollTop = (area.scrollHeight * (line - 3)) / lines.length;
    },
    // The list beside it has the lines.
    mark() {},
  };
}

/**
 * @param {Ace} ace
 * @param {HTMLTextAreaElement} area
 * @param {string} words
 * @returns {Pad}
 */
function acePad(ace, area, words) {
  const own = Object.fromEntries(words.split("\n").map((line) => line.split(/: (.*)/)));
  ace.config.setMessages({ ...ace.require("ace/lib/default_english_messages").defaultEnglishMessages, ...own });
  ace.config.set("useStrictCSP", true);
  ace.config.set("basePath", "/static/editor");
  const box = document.createElement("div");
  area.after(box);
  area.hidden = true;
  const editor = ace.edit(box, {
    value: area.value,
    showPrintMargin: false,
    showFoldWidgets: false,
    enableKeyboardAccessibility: true,
    textInputAriaLabel: area.ariaLabel,
  });
  const { session } = editor;
  session.setUseWorker(false);
  session.setMode("ace/mode/c_cpp");

  /** @type {number[]} */
  let markers = [];
  const clearMarkers = () => markers.splice(0).forEach((id) => session.removeMarker(id));
  // They would stay at their line numbers while the lines move.
  editor.on("change", clearMarkers);
  return {
    text: () => editor.getValue(),
    replace: (text) => editor.setValue(text, -1),
    onChange: (listener) => editor.on("change", listener),
    goTo(line) {
      editor.gotoLine(line);
      editor.focus();
    },
    mark(remarks) {
      const notes = remarks.flatMap(({ line, is_error, message }) =>
        line === null ? [] : [{ row: line - 1, type: is_error ? "error" : "warning", text: message }],
      );
      session.setAnnotations(notes);
      clearMarkers();
      markers = notes.map(({ row, type }) => session.addMarker(new ace.Range(row, 0, row, 1), `marked-${type}`, "fullLine"));
    },
  };
}

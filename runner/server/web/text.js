// The page's elements: those that it has, and new ones with the server's words.

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * An element with `text` in it. What that has between backticks is set as code.
 * @param {string} tag
 * @param {string} text
 */
export function element(tag, text, className = "") {
  const made = Object.assign(document.createElement(tag), { className });
  const pieces = tag === "pre" ? [text] : text.split("`");
  made.append(...pieces.map((piece, index) => (index % 2 ? Object.assign(document.createElement("code"), { textContent: piece }) : piece)));
  return made;
}

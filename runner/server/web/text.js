// The server's words, as elements.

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

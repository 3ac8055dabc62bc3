// The dialogue in which a student goes back to an earlier text.

import { askForJson } from "./ask.js";
import { part } from "./text.js";

/**
 * Resolves to the text that they choose, or to null.
 * @param {string} file
 * @returns {Promise<string | null>}
 */
export async function chooseVersion(file) {
  /** @type {{label: string, text: string}[]} */
  const versions = await askForJson(`draft/versions?name=${file}`);
  const dialog = /** @type {HTMLDialogElement} */ (part("versions"));
  const list = /** @type {HTMLSelectElement} */ (part("version"));
  const chosen = () => versions[list.selectedIndex]?.text ?? null;
  const showChosen = () => (part("version-text").textContent = chosen());

  list.replaceChildren(...versions.map(({ label }) => new Option(label)));
  list.onchange = showChosen;
  showChosen();
  part("no-versions").hidden = versions.length > 0;
  for (const id of ["version", "version-text", "go-back"]) part(id).hidden = versions.length === 0;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return dialog.returnValue ? chosen() : null;
}

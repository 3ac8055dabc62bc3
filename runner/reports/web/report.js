// Sorts, filters and searches the report's table. Without it, the table shows every row.

/** As many as `.shortened` in report.css lets be seen. */
const FIRST_ROWS = 200;

const body = /** @type {HTMLTableSectionElement} */ (document.querySelector("#rows"));
const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
const filter = /** @type {HTMLSelectElement} */ (document.querySelector("#filter"));
const count = /** @type {HTMLElement} */ (document.querySelector("#count"));
const more = /** @type {HTMLButtonElement} */ (document.querySelector("#more"));
const headings = [...document.querySelectorAll("th")];
const names = new Intl.Collator(document.documentElement.lang, { numeric: true });

/**
 * So that "lopez" finds "López".
 * @param {string} text
 */
const folded = (text) => text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();

/** In the order in which they are shown. */
const rows = [...body.rows].map((element) => {
  // The command and the link in a row's details would match any search for a number.
  const parts = [...element.querySelectorAll("summary, .name > div, code")];
  return {
    element,
    tags: (element.dataset.tags ?? "").split(" "),
    text: folded(parts.map((part) => part.textContent).join(" ")),
  };
});

function show() {
  const words = folded(search.value).split(/\s+/);
  const wanted = rows.filter(
    ({ tags, text }) => (filter.value === "" || tags.includes(filter.value)) && words.every((word) => text.includes(word)),
  );
  body.replaceChildren(...wanted.map((row) => row.element));
  tellCount();
}

function tellCount() {
  count.textContent = `${body.rows.length} / ${rows.length}`;
  more.hidden = body.rows.length <= FIRST_ROWS || !body.classList.contains("shortened");
}

/**
 * Rows with an empty cell come last, whichever way the others go.
 * @param {HTMLTableCellElement} heading
 */
function sortBy(heading) {
  const [first, second] = heading.dataset.first === "descending" ? ["descending", "ascending"] : ["ascending", "descending"];
  const order = heading.ariaSort === first ? second : first;
  for (const other of headings) other.ariaSort = other === heading ? order : null;

  /** @param {{element: HTMLTableRowElement}} row */
  const valueOf = (row) => row.element.cells[heading.cellIndex].dataset.value ?? "";
  /** @type {(a: string, b: string) => number} */
  const compare = heading.classList.contains("number") ? (a, b) => Number(a) - Number(b) : names.compare;
  const values = new Map(rows.map((row) => [row, valueOf(row)]));
  rows.sort((upper, lower) => {
    const a = values.get(upper) ?? "";
    const b = values.get(lower) ?? "";
    if (a === "" || b === "") return Number(a === "") - Number(b === "");
    return order === "ascending" ? compare(a, b) : compare(b, a);
  });
  show();
}

for (const heading of headings) heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
search.addEventListener("input", show);
filter.addEventListener("change", show);
more.addEventListener("click", () => {
  body.classList.remove("shortened");
  tellCount();
});
tellCount();

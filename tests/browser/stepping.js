// Steps through a move in the editor, and holds what it shows to gdb.json. See tests/stepping/browser.rs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browser, phone } from "./browser.js";
import { computer, enrol, sees, tab } from "./site.js";

const source = readFileSync("robot.c", "utf8");
const { stops, atFault } = JSON.parse(readFileSync("gdb.json", "utf8"));

const setText = (page, text) => page.evaluate((text) => window.ace.edit(document.querySelector(".ace_editor")).setValue(text), text);
const lineOf = async (page) => Number(await page.textContent("#step-source [aria-current] button"));
const callsOf = (page) => page.locator("#step-calls li").allTextContents();
const runTo = (page, line) => page.locator("#step-source button").nth(line - 1).click();

async function assertShows(page, { line, values }) {
  const names = await page.locator("#step-variables dt").allTextContents();
  const shown = await page.locator("#step-variables dd").allTextContents();
  const wanted = Object.keys(values).map((name) => [name, shown[names.indexOf(name)]]);
  assert.deepEqual({ line: await lineOf(page), values: Object.fromEntries(wanted) }, { line, values });
}

async function throughCallsRecursionAndAFault() {
  const page = await tab(await computer(), await enrol("ana"), "/editor");
  await setText(page, source);
  await page.click("#run");
  await sees(page, "#remarks .evidence", "turn = 3");
  // It is the match on the page that is stepped through, not the text as it is now.
  await setText(page, "no longer C");
  await page.frameLocator("#match").locator("#scrubber").fill("2");
  // A dialogue that is closed before it is ready leaves nothing in the way.
  await page.click("#step-through");
  await page.keyboard.press("Escape");
  await page.dblclick("#step-through");
  await sees(page, "#step-progress", "step 1 of");
  assert.equal(await page.inputValue("#stepped-move"), "3");
  await sees(page, "#step-variables .unset", "count");

  await page.click("#step-in");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await callsOf(page), ["last_piece robot.c:14", "fdm robot.c:25"]);
  await page.click("#step-back");
  await page.click("#step-over");
  assert.deepEqual(await callsOf(page), ["fdm robot.c:26"]);

  await page.keyboard.press("Home");
  for (const stop of stops) {
    await runTo(page, stop.line);
    await assertShows(page, stop);
  }
  await runTo(page, 7);
  await sees(page, "#step-progress", "no later step");
  const near = page.locator("#step-grids table", { hasText: "near" }).locator("td");
  assert.deepEqual([await near.count(), await near.filter({ hasText: "6" }).count()], [225, 1]);

  await page.keyboard.press("End");
  await assertShows(page, atFault);
  await sees(page, "#step-ending", "divided by zero");
  assert.equal(await page.textContent("#step-output pre"), "turn 3\n");
  await page.keyboard.press("Home");
  await runTo(page, 8);
  assert.deepEqual(await callsOf(page), ["ways robot.c:8", "ways robot.c:9", "ways robot.c:9", "fdm robot.c:27"]);

  await page.fill("#stepped-move", "1");
  await page.keyboard.press("Enter");
  await sees(page, "#step-progress", "step 1 of");
  await page.keyboard.press("End");
  await sees(page, "#step-ending", "fdm returned 0");
}

async function fromAFindingOnAPhone() {
  const page = await tab(await computer({ ...phone, locale: "en-GB" }), await enrol("bea"), "/editor");
  await setText(page, 'int seen[4], turn;\nint fdm(char **board) {\n  char *tag = "<b>`x`</b>";\n  seen[turn++ % 5] = *tag;\n  return 1;\n}');
  await page.click("#run");
  await page.locator("#remarks li", { hasText: "past the end" }).getByText("Step through this move").click();
  await sees(page, "#step-progress", "step 1 of");
  assert.equal(await page.inputValue("#stepped-move"), "5");
  await page.click("#step-in");
  await assertShows(page, { line: 4, values: { turn: "4", tag: '"<b>`x`</b>"' } });
  assert.ok(await page.locator("#stepper").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth), "it fits");

  await page.fill("#stepped-move", "9");
  await page.keyboard.press("Enter");
  await sees(page, "#step-notices", "stops before it, in move 5");
  assert.equal(await page.inputValue("#stepped-move"), "5");
}

try {
  await throughCallsRecursionAndAFault();
  await fromAFindingOnAPhone();
} finally {
  await browser.close();
}

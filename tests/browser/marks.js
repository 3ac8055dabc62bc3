// Looks at the marks of a replay page. Usage: node marks.js PAGE, as tests/viewing/marks.rs does.
import assert from "node:assert/strict";
import { browser, phone, visit } from "./browser.js";

try {
  await visit(process.argv[2], phone, async (page) => {
    const textsAt = async (position) => {
      await page.fill("#scrubber", position);
      return page.locator(".marks text").allTextContents();
    };
    assert.deepEqual(await textsAt("1"), ["goal", "12", "", "</svg> <b>and mu"]);
    const goal = page.locator(".marks text").first();
    assert.deepEqual([await goal.getAttribute("x"), Math.round(await goal.getAttribute("y"))], ["2", 1]);
    assert.deepEqual([await textsAt("0"), await textsAt("2")], [[], []]);
  });
} finally {
  await browser.close();
}

// Drives a class's pages. Usage: node class.js REPORT FEEDBACK SCORE, as tests/viewing/report_page.rs does.
import assert from "node:assert/strict";
import { browser, phone, visit } from "./browser.js";

const [report, feedback, score] = process.argv.slice(2);
const shown = (page) => page.locator("#rows summary:visible").allTextContents();

try {
  await visit(report, {}, async (page) => {
    assert.equal((await shown(page)).length, 200);
    assert.equal((await shown(page))[0], "Ana López.wasm");
    await page.emulateMedia({ media: "print" });
    assert.equal((await shown(page)).length, 253, "every row is printed");
    await page.emulateMedia({ media: "screen" });

    await page.fill("#search", "LOPEZ ana");
    assert.deepEqual(await shown(page), ["Ana López.wasm"]);
    assert.equal(await page.textContent("#count"), "1 / 253");
    await page.fill("#search", "");
    await page.selectOption("#filter", "Held");
    assert.deepEqual(await shown(page), ["<img src=x>.pdf"]);
    await page.selectOption("#filter", "");
    await page.click("#more");

    await page.click("th:has(:text-is('mark')) button");
    assert.deepEqual((await shown(page)).slice(0, 2), ["Bo.wasm", "Ana López.wasm"]);
    await page.keyboard.press("Enter");
    assert.deepEqual((await shown(page)).slice(-3), ["Ana López.wasm", "Bo.wasm", "<img src=x>.pdf"]);
    await page.click("th:has(:text-is('submission')) button");
    assert.deepEqual((await shown(page)).slice(-2), ["s249.wasm", "s250.wasm"]);
  });
  await visit(report, phone, async (page) => {
    const mark = await page.locator("#rows b").first().boundingBox();
    assert.ok(mark.x + mark.width <= 360, "a phone shows the mark without scrolling sideways");
  });
  await visit(report, { javaScriptEnabled: false }, async (page) => assert.equal((await shown(page)).length, 253));

  await visit(feedback, phone, async (page) => {
    const player = page.frameLocator("iframe");
    await player.locator("#scrubber").fill("1000");
    assert.equal(await player.locator(".score").textContent(), score);
    await page.waitForFunction(() => {
      const frame = document.querySelector("iframe");
      return frame.contentDocument.documentElement.scrollHeight <= frame.clientHeight + 1;
    });
  });
} finally {
  await browser.close();
}

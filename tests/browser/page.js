// Drives replay pages in headless Chromium. Usage: node page.js FOLDER SCORE, as tests/viewing/replay.rs does.
import assert from "node:assert/strict";
import { browser, phone, visit as visitPage } from "./browser.js";

const [folder, score] = process.argv.slice(2);

function visit(name, options, use) {
  return visitPage(`${folder}/${name}`, options, (page) => {
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      return page.inputValue("#scrubber");
    };
    return use(page, press);
  });
}

try {
  await visit("one.html", {}, async (page, press) => {
    await page.waitForFunction(() => document.querySelector("#scrubber").value > 2);
    await page.fill("#scrubber", "1000");
    assert.equal(await page.textContent(".score"), score);
    assert.equal(await press("Home"), "0");
    assert.equal(await page.locator(".piece.new").count(), 5);
    assert.equal(await press("ArrowRight ArrowRight ArrowRight ArrowRight ArrowLeft"), "3");
    assert.deepEqual([await page.textContent(".score"), await page.locator(".piece").count()], ["10", 4]);
    assert.equal(await press("g 4 2 Enter"), "42");
    await press("h +");
    assert.ok((await page.locator(".heat:not([opacity='0'])").count()) > 20);
    assert.equal(await page.inputValue("#speed"), "50");
    await press("Space");
    await page.waitForFunction(() => document.querySelector("#scrubber").value > 45);
  });

  await visit("two.html", phone, async (page, press) => {
    assert.equal(await page.textContent("#play"), "Play");
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(18, 22, 30)");
    assert.equal(await press("w"), "2");
    assert.equal(await page.locator(".returned").last().textContent(), "fdm returned 7: no direction");
    const output = await page.locator(".output").last().boundingBox();
    assert.ok(output.width > 300, "output has a phone's whole width");
    assert.equal(await page.locator(".output").last().textContent(), "</script><img src=x onerror=alert(1)> 3\n");
    assert.equal(await page.locator(".name").last().textContent(), "<img src=x>.c");
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await press("f"), "29");
    assert.match(await page.locator(".fault:visible").textContent(), /^Stopped at move 30/);
    await press("End");
    assert.equal(await page.textContent("#gap"), `left leads by ${score}`);
    const heights = (await page.getAttribute("#gap-chart .series", "points")).split(" ").map((point) => Number(point.split(",")[1]));
    assert.ok(heights.length === 1001 && heights[1000] < heights[0], "the gap is charted, and rises");
  });
} finally {
  await browser.close();
}

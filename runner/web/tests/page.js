// Drives replay pages in headless Chromium. Usage: node page.js FOLDER SCORE, as tests/replay.rs does.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [folder, score] = process.argv.slice(2);
const executablePath = execSync("command -v chromium || command -v chromium-browser").toString().trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });

async function visit(name, options, use) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(`${folder}/${name}`).href;
  const problems = [];
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  await page.goto(url);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    return page.inputValue("#scrubber");
  };
  await use(page, press);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page fits its window");
  assert.deepEqual(problems, []);
  await page.close();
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

  const phone = { viewport: { width: 360, height: 700 }, colorScheme: "dark", reducedMotion: "reduce" };
  await visit("two.html", phone, async (page, press) => {
    assert.equal(await page.textContent("#play"), "Play");
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(18, 22, 30)");
    assert.equal(await press("w"), "2");
    assert.equal(await page.locator(".returned").last().textContent(), "fdm returned 7: no direction");
    const output = await page.locator(".output").last().boundingBox();
    assert.ok(output.width > 300, "output has a phone's whole width");
    assert.equal(await page.locator(".output").last().textContent(), "</script><img src=x onerror=alert(1)>\\x1b[2J 3\n");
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

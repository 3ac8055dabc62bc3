// Opens pages in headless Chromium, and fails one that asks for anything, logs anything or is too wide.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = execSync("command -v chromium || command -v chromium-browser").toString().trim();
export const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
export const phone = { viewport: { width: 360, height: 700 }, colorScheme: "dark", reducedMotion: "reduce" };

export async function visit(path, options, use) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(path).href;
  const problems = [];
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  await page.goto(url);
  await use(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page fits its window");
  assert.deepEqual(problems, []);
  await page.close();
}

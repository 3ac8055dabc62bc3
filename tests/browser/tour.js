// What the scripts that walk through a course's pages share. Each page that they look at must fit
// its window and log nothing. With SWEEPBOX_PICTURES set to a folder, it is saved there.
import assert from "node:assert/strict";
import { browser, phone } from "./browser.js";
import { origin } from "./site.js";

const pictures = process.env.SWEEPBOX_PICTURES;
const problems = [];

export const desk = { viewport: { width: 1360, height: 820 }, locale: "en-GB" };
export const spanishPhone = { ...phone, hasTouch: true, isMobile: true, locale: "es-ES" };

export async function signIn(link, options) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(90_000);
  page.on("request", (request) => request.url().startsWith(origin) || problems.push(request.url()));
  // A refused form is an answer with an error's status, which the browser logs.
  page.on("console", (message) => message.text().includes("status of 4") || problems.push([message.text(), message.location()]));
  page.on("pageerror", (error) => problems.push(error.message));
  await page.goto(link);
  assert.ok(!page.url().includes("/join/"), "the token has left the address");
  return page;
}

export async function look(page, name) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} fits its window`);
  assert.equal(await page.locator("img").count(), 0, "names stay text");
  assert.deepEqual(problems, [], name);
  if (!pictures) return;
  await page.waitForTimeout(300);
  // The window is stretched instead of using `fullPage`, after which a phone has no touch screen.
  const size = page.viewportSize();
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  if (!name.endsWith("-window")) await page.setViewportSize({ ...size, height });
  await page.screenshot({ path: `${pictures}/${name}.png` });
  await page.setViewportSize(size);
}

export async function open(page, path, name) {
  await page.click(`nav a[href="${path}"]`);
  await page.waitForURL(origin + path);
  await look(page, name);
}

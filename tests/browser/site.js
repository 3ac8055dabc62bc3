// What the scripts that drive the course server share. Their argument is the instructor's link.
import assert from "node:assert/strict";
import { browser } from "./browser.js";

export const instructorsLink = process.argv[2];
export const origin = new URL(instructorsLink).origin;
export const desk = { viewport: { width: 1280, height: 720 }, locale: "en-GB" };

export const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** Its tabs share their cookies and their storage. */
export async function computer(options = desk) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => assert.fail(error.error()));
  return context;
}

export async function tab(context, ...addresses) {
  const page = await context.newPage();
  for (const address of addresses) await page.goto(new URL(address, origin).href);
  return page;
}

/** As the holder of `link`, outside any browser. */
export function api(link, path, body) {
  const headers = { Authorization: `Bearer ${link.split("/").at(-1)}` };
  return fetch(origin + path, { headers, method: body ? "POST" : "GET", body });
}

/** Returns their link. */
export async function enrol(name) {
  const answer = await api(instructorsLink, "/api/students", JSON.stringify({ id: name, name }));
  return (await answer.json()).link;
}

export const draftOf = async (link) => (await (await api(link, "/draft?name=robot.c")).json())?.text ?? "";
export const countSubmissions = async (link) => (await (await api(link, "/submissions")).text()).match(/href="\/submissions\/\d/g)?.length ?? 0;

export async function eventually(check) {
  for (let tries = 0; !(await check()); tries++) {
    assert.ok(tries < 600, `gave up waiting for ${check}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Key by key, where the cursor is. */
export async function type(page, text, delay = 0) {
  await page.evaluate(() => window.ace.edit(document.querySelector(".ace_editor")).focus());
  await page.keyboard.type(text, { delay });
}

export const textIn = (page) => page.evaluate(() => window.ace.edit(document.querySelector(".ace_editor")).getValue());

/** The server gets each POST at once, and its answer then takes this long. */
export async function slowDown(page, milliseconds) {
  await page.route("**", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    const response = await route.fetch({ maxRedirects: 0, headers: { ...route.request().headers(), origin } });
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await route.fulfill({ response }).catch(() => {});
  });
}

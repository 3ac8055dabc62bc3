// What is on the screen after Run, the editor's own words, and a file that is too large.
// With SWEEPBOX_PICTURES set to a folder, it saves each screen there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browser, phone } from "./browser.js";
import { api, computer, desk, enrol, sees, tab, type } from "./site.js";

async function runAndLook(page, name, rival, parts) {
  await page.selectOption("#rival", rival);
  await page.click("#run");
  await sees(page, "#check", /moves|jugadas/);
  const match = page.frameLocator("#match");
  await match.locator(".board").nth(rival ? 1 : 0).waitFor();
  await sees(match, ".output", "turno");
  if (process.env.SWEEPBOX_PICTURES) await page.screenshot({ path: `${process.env.SWEEPBOX_PICTURES}/${name}.png` });
  for (const part of [page.locator("#headline"), ...parts.map((selector) => match.locator(selector).first())]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${name}: ${part} is from ${y} to ${y + height}`);
  }
}

const link = await enrol("Ana");
await api(link, "/draft", JSON.stringify({ name: "robot.c", text: readFileSync("student.c", "utf8") }));
let page;
for (const locale of ["en-GB", "es-ES"]) {
  page = await tab(await computer({ ...desk, locale }), link, "/editor");
  for (const rival of ["", "eager"]) await runAndLook(page, `laptop-${locale}-${rival}`, rival, ["#controls", ".board", ".output"]);
  const mobile = await tab(await computer({ ...phone, hasTouch: true, isMobile: true, locale }), link, "/editor");
  await runAndLook(mobile, `phone-${locale}`, "", ["#controls", ".board"]);
}

await type(page, "");
await page.keyboard.press("Control+f");
await page.getByPlaceholder("Buscar").fill("board");
await sees(page, ".ace_search_counter", /\d de \d/);
assert.equal(await page.locator(".ace_scroller").getAttribute("aria-label"), "Tu código. Intro empieza a escribir, y Escape sale");

await page.click('nav a[href="/submissions"]');
await page.route(/submissions\?/, (route) => route.fulfill({ status: 413, contentType: "text/html", body: "<h1>nginx</h1>" }));
for (const mebibytes of [9, 1]) {
  await page.setInputFiles("[name=file]", { name: "a.zip", mimeType: "application/zip", buffer: Buffer.alloc(mebibytes << 20) });
  await page.click("form.card button");
  await sees(page, "form:not([aria-busy]) .refusal", "límite de 8 MiB");
}
await browser.close();

// Double clicks, reloads and old tabs, with and without scripts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browser } from "./browser.js";
import { api, computer, countSubmissions, desk, enrol, instructorsLink, sees, slowDown, tab } from "./site.js";

/** Slowly enough for the first request to have reached the server. */
async function clickTwice(page, selector) {
  const { x, y } = await page.locator(selector).boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await new Promise((resolve) => setTimeout(resolve, 300));
  await page.mouse.click(x + 5, y + 5);
}

async function enrolAndSubmit(javaScriptEnabled) {
  const options = { ...desk, javaScriptEnabled };
  const office = await tab(await computer(options), instructorsLink, "/students");
  await slowDown(office, 1000);
  if (!(await office.isVisible("textarea"))) await office.click("details.card summary");
  await office.fill("textarea", `${javaScriptEnabled}1,Ana\n${javaScriptEnabled}2,Bo`);
  await office.click("details.card button");
  await clickTwice(office, "#enrol");
  // The second click may end a navigation, so it is the page that is waited for.
  await office.locator("code.link").first().waitFor();
  const links = await office.locator("code.link").allTextContents();
  assert.equal(links.length, 2);
  await office.reload();
  assert.deepEqual(await office.locator("code.link").allTextContents(), links);

  const student = await tab(await computer(options), links[0], "/submissions");
  await slowDown(student, 1000);
  // Sent from memory, since a request that is held up loses a file of the disk.
  await student.setInputFiles("[name=file]", { name: "robot.c", mimeType: "text/plain", buffer: readFileSync("student.c") });
  await clickTwice(student, "form.card button");
  await student.locator("#sha256").waitFor();
  assert.equal(await countSubmissions(links[0]), 1);

  await office.getByText("Back to the students").click();
  await office.locator("tr", { hasText: `${javaScriptEnabled}2` }).getByRole("link").click();
  await office.getByRole("button", { name: "New link" }).click();
  const link = await office.textContent("code.link");
  await office.reload();
  assert.equal(await office.textContent("code.link"), link);
  assert.deepEqual([(await api(link, "/editor")).status, (await api(links[1], "/editor")).status], [200, 401]);
}

async function anOldTabOfTheCourse(office) {
  const [old, recent] = [await tab(office, "/course"), await tab(office, "/course")];
  await recent.getByText("Close now").click();
  await sees(recent, ".notice", "closed at");
  await old.fill("[name=scored_a_day]", "7");
  await old.click("form.card button");
  await sees(old, ".refusal", "changed in another tab");
  await recent.reload();
  await sees(recent, ".notice", "closed at");

  for (const page of [old, recent]) await page.goto(new URL("/rubric", page.url()).href);
  await recent.fill("textarea", "[limits]\nfuel = 6000000");
  await recent.click("main button");
  await sees(recent, ".good", "Saved");
  await old.click("main button");
  await sees(old, "[role=alert].trouble", "changed in another tab");
}

async function severalReviewForms(office, submit) {
  const page = await tab(office, "/grading");
  await page.click("#grade");
  const [cy, di, ed] = ["Cy", "Di", "Ed"].map((name) => page.locator(".held", { has: page.locator("b", { hasText: name }) }));
  for (const form of [cy, di, ed]) {
    await form.locator("summary").click();
    await form.locator("[name=override]").fill("6");
  }
  await cy.locator("button").click();
  await sees(cy, ".refusal", "needs a reason");
  await cy.locator("[name=reason]").fill("Seen in class");
  await cy.locator("button").click();
  await sees(cy, ".saved", "Saved");
  assert.equal(await di.locator("[name=override]").inputValue(), "6");

  await submit("Ed", "%PDF, a better one");
  await ed.locator("[name=reason]").fill("For the first one");
  await ed.locator("button").click();
  await sees(ed, ".refusal", "have changed since this page was loaded");

  const old = await tab(office, "/grading");
  await page.click("#grade");
  await page.locator("#earlier").waitFor();
  assert.equal(await di.locator("[name=override]").inputValue(), "6");
  await old.check("[name=confirm]");
  await old.click("#publish");
  await sees(old, ".refusal", "warnings that have not been confirmed");
  await old.check("[name=new_fills]");
  await old.click("#grade");
  await sees(old, ".refusal", "changed in another tab");
}

await enrolAndSubmit(true);
await enrolAndSubmit(false);

const links = { Cy: await enrol("Cy"), Di: await enrol("Di"), Ed: await enrol("Ed") };
async function submit(name, text) {
  const form = new FormData();
  form.append("file", new Blob([text]), "notes.pdf");
  assert.equal((await api(links[name], "/api/submissions", form)).status, 202);
}
for (const name in links) await submit(name, "%PDF");

const editor = await tab(await computer(), await enrol("Fay"), "/editor");
await slowDown(editor, 1000);
await clickTwice(editor, "#submit");
await editor.waitForURL(/submissions\/\d+$/);
await editor.goBack();
await editor.click("#submit");
await sees(editor, ".notice", "the same files as your last submission");

const office = await computer();
await tab(office, instructorsLink);
await severalReviewForms(office, submit);
await anOldTabOfTheCourse(office);
await browser.close();

// Whatever a student has typed is kept, and "Saved" is said only of what the server has.
import assert from "node:assert/strict";
import { browser, phone } from "./browser.js";
import { api, computer, countSubmissions, draftOf, enrol, eventually, sees, slowDown, tab, textIn, type } from "./site.js";

async function editorOf(name) {
  const link = await enrol(name);
  const laptop = await computer();
  return { link, laptop, page: await tab(laptop, link, "/editor") };
}

async function isSaved(page, link) {
  await sees(page, "#saved", /^Saved/);
  assert.equal(await draftOf(link), await textIn(page));
}

async function goBackTo(page, text) {
  await page.click("#show-versions");
  await page.locator("#version").waitFor();
  for (let index = 0; !(await page.textContent("#version-text")).includes(text); index++) {
    await page.selectOption("#version", { index });
  }
  await page.click("#go-back");
  await sees(page, ".ace_content", text);
}

async function typingWithoutAPause() {
  const { link, page } = await editorOf("steady");
  await eventually(async () => {
    await type(page, "x");
    return (await draftOf(link)).startsWith("x");
  });
}

async function aTabClosedInMidWord() {
  const { link, page } = await editorOf("hurried");
  await type(page, "unfinis");
  await page.close({ runBeforeUnload: true });
  await eventually(async () => (await draftOf(link)).startsWith("unfinis"));
}

/** It types `text` on a page that cannot save, and closes it. */
async function leaveUnsaved(page, text) {
  await type(page, text);
  await sees(page, "#saved", "Not saved");
  // A closing tab escapes the test's hold on the network, and its last request may get through.
  await page.evaluate(() => (window.fetch = () => new Promise(() => {})));
  await page.close();
}

async function theNextVisit(laptop, link, text) {
  const page = await tab(laptop, "/editor");
  await sees(page, ".ace_content", text);
  await isSaved(page, link);
  assert.equal(await page.evaluate(() => localStorage.length), 0, "nothing is left for the next user");
  return page;
}

async function aTextThatNeverArrived() {
  const { link, laptop, page } = await editorOf("commuting");
  await laptop.setOffline(true);
  await leaveUnsaved(page, "on a train ");
  await laptop.setOffline(false);
  assert.equal(await draftOf(link), "");
  await theNextVisit(laptop, link, "on a train");
}

async function aTextWhoseAnswerWasLost() {
  const { link, laptop, page } = await editorOf("unanswered");
  await page.route(/draft\?person/, async (route) => {
    await api(link, "/draft", route.request().postData());
    await route.abort().catch(() => {});
  });
  await leaveUnsaved(page, "@");
  assert.match(await draftOf(link), /^@/);
  await theNextVisit(laptop, link, "@");
}

async function aNextVisitWhoseFirstRequestHangs() {
  const { link, laptop, page } = await editorOf("stalled");
  await laptop.setOffline(true);
  await leaveUnsaved(page, "in a tunnel ");
  await laptop.setOffline(false);
  await laptop.route(/draft\?person/, () => {}, { times: 1 });
  await theNextVisit(laptop, link, "in a tunnel");
}

async function twoTabsThatCouldNotSave() {
  const { link, laptop, page } = await editorOf("scattered");
  const other = await tab(laptop, "/editor");
  await laptop.setOffline(true);
  await leaveUnsaved(page, "an idea ");
  await leaveUnsaved(other, "an idea, or another ");
  await laptop.setOffline(false);
  const next = await theNextVisit(laptop, link, "an idea");
  await sees(next, "#news", "another text");
}

async function anEditUndoneDuringASlowSave() {
  const { link, page } = await editorOf("undecided");
  await type(page, "kept ");
  await isSaved(page, link);
  await slowDown(page, 2500);
  await type(page, "x");
  await eventually(async () => (await draftOf(link)).startsWith("kept x"));
  await page.keyboard.press("Backspace");
  await isSaved(page, link);
}

async function anOldTabAfterAnEditOnAPhone() {
  const { link, page } = await editorOf("travelling");
  await type(page, "on the laptop ");
  await isSaved(page, link);
  const mobile = await tab(await computer({ ...phone, hasTouch: true, isMobile: true }), link, "/editor");
  const editOnThePhone = async (text) => {
    await mobile.fill("#source", text);
    await eventually(async () => (await draftOf(link)) === text);
  };

  // The laptop has had no chance to ask.
  await page.route(/draft\?name/, (route) => route.abort());
  await editOnThePhone("// on the phone");
  await page.click("#submit");
  await page.locator("#two-texts").waitFor();
  assert.equal(await page.textContent("#saved"), "Not saved");
  assert.equal(await countSubmissions(link), 0);
  await page.unrouteAll();
  await page.click("#load-other");
  await isSaved(page, link);
  assert.equal(await textIn(page), "// on the phone");

  await editOnThePhone("// on the phone again");
  await sees(page, "#news", "newer text");
  await page.click("#submit");
  await page.waitForURL(/submissions\/\d/);
  assert.equal(await (await api(link, `${new URL(page.url()).pathname}/file`)).text(), "// on the phone again");
}

async function startingAgainAndGoingBack() {
  const { link, page } = await editorOf("regretful");
  page.on("dialog", (dialog) => dialog.accept());
  await type(page, "a good idea ");
  await page.click("#start-again");
  await eventually(async () => !(await textIn(page)).includes("a good idea"));
  await isSaved(page, link);
  await type(page, "a worse one ");
  await isSaved(page, link);
  await page.reload();
  await goBackTo(page, "a good idea");
  await isSaved(page, link);
  await goBackTo(page, "a worse one");
}

await typingWithoutAPause();
await aTabClosedInMidWord();
await aTextThatNeverArrived();
await aTextWhoseAnswerWasLost();
await aNextVisitWhoseFirstRequestHangs();
await twoTabsThatCouldNotSave();
await anEditUndoneDuringASlowSave();
await anOldTabAfterAnEditOnAPhone();
await startingAgainAndGoingBack();
await browser.close();

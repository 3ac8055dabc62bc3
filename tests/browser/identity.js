// A lab computer that two students use in turn, and an instructor who opens a student's link.
import assert from "node:assert/strict";
import { browser } from "./browser.js";
import { computer, countSubmissions, draftOf, enrol, eventually, instructorsLink, sees, tab, type } from "./site.js";

const [ana, bo] = [await enrol("Ana"), await enrol("Bo")];
const lab = await computer();
const editor = await tab(lab, ana, "/editor");
const uploads = await tab(lab, "/submissions");
const leaderboard = await tab(lab, "/leaderboard");
await type(editor, "first ");
await sees(editor, "#saved", /^Saved/);

const bosTab = await tab(lab, bo, "/editor");
await type(editor, "second ");
await sees(editor, "#saved", "Not saved: someone else has signed in");
await editor.click("#submit");
await sees(editor, "#headline", "someone else has signed in");
await uploads.setInputFiles("[name=file]", "student.c");
await uploads.click("form.card button");
await sees(uploads, ".refusal", "someone else has signed in");
await leaderboard.locator("#left-behind").waitFor();
await leaderboard.click("header button");
await bosTab.reload();
await sees(bosTab, ".account", "Bo");
assert.equal(await draftOf(bo), "");
assert.equal(await countSubmissions(bo), 0);

// What she typed meanwhile is hers once she is back, even though her tab was closed.
await editor.close();
await sees(await tab(lab, ana, "/editor"), ".ace_content", "first second");
await eventually(async () => (await draftOf(ana)).startsWith("first second"));

const office = await computer();
const course = await tab(office, instructorsLink);
const link = await tab(office, ana);
await sees(link, "h1", "That link is for Ana");
assert.ok(!link.url().includes("/join/"));
await course.reload();
await sees(course, ".account", "Instructor");
await link.click("#switch");
await sees(link, ".account", "Ana");
await course.getByText("Close now").click();
await sees(course, ".refusal", "someone else has signed in");
await browser.close();

// From a new course to a published mark: as the instructor, as a student in English at a desk,
// and as one in Spanish on a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browser } from "./browser.js";
import { instructorsLink, origin, sees } from "./site.js";
import { desk, look, open, signIn, spanishPhone } from "./tour.js";

const ODD_NAME = "Bo <img src=x> Ruiz";

async function setUp(teacher) {
  await look(teacher, "course-empty");
  await open(teacher, "/grading", "grading-empty");
  await open(teacher, "/rubric", "rubric");
  await teacher.fill("textarea", "[marks]\ncapp = 10");
  await teacher.click("main button");
  await sees(teacher, "[role=alert]", "line 2");
  await look(teacher, "rubric-refused");
  await teacher.fill("textarea", "[marks]\nbeats = { eager = 0.5 }\n[late]\nper_day = 1");
  await teacher.click("main button");
  await sees(teacher, ".good", "Saved");

  await teacher.click('nav a[href="/course"]');
  await teacher.fill("[name=time_zone]", "Europe/Madrid");
  await teacher.fill("[name=deadline]", "2201-03-01T23:59");
  await teacher.click("form.card button");
  await sees(teacher, ".notice", "2201-03-01 23:59 (Europe/Madrid)");

  await open(teacher, "/students", "students-empty");
  await teacher.fill("textarea", `101,Ana López,ana@example.edu\n102,${ODD_NAME}\n103,Carla Vidal`);
  await teacher.click("main button");
  await sees(teacher, "#understood", ODD_NAME);
  await look(teacher, "students-understood");
  await teacher.click("#enrol");
  const [download] = await Promise.all([teacher.waitForEvent("download"), teacher.click("a[download]")]);
  await look(teacher, "links");
  const links = await teacher.locator("code.link").allTextContents();
  assert.ok(readFileSync(await download.path(), "utf8").includes(`101,Ana López,${links[0]},ana@example.edu`));
  return links;
}

/** By keyboard alone. */
async function type(page, text) {
  await page.focus(".ace_text-input");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
  await page.keyboard.press("Control+Enter");
}

async function writeAtADesk(ana) {
  await look(ana, "assignment");
  await open(ana, "/submissions", "submissions-empty");
  await open(ana, "/leaderboard", "leaderboard-empty");
  await open(ana, "/mark", "mark-empty");
  await open(ana, "/editor", "editor-empty");
  await ana.selectOption("#rival", "eager");
  await ana.click("#run");
  await sees(ana, "#check", "found no mistake");
  await ana.frameLocator("#match").getByText("eager").filter({ visible: true }).first().waitFor();
  await look(ana, "editor-window");

  await type(ana, "int fdm(char **board) {\nreturn 1\n}");
  await ana.waitForSelector(".ace_gutter-cell.ace_error");
  await sees(ana, "#remarks li.error", "Line 2");
  await look(ana, "editor-error");
  await type(ana, "int seen[5], turn;\nint fdm(char **board) {\nseen[turn++ % 6] = 1;\nreturn 1 + seen[0];\n}");
  await sees(ana, "#remarks", "past the end of seen");
  await look(ana, "editor-finding");
  await ana.click("#submit");
  await sees(ana, ".findings", "robot.c:3");
  await look(ana, "submission-finding");

  await ana.click('nav a[href="/editor"]');
  await type(ana, readFileSync("student.c", "utf8"));
  await sees(ana, "#saved", "Saved");
  await sees(ana, "#headline", "of 5000 points");
  await ana.reload();
  await sees(ana, ".ace_content", "first-year C");
  await ana.click("#submit");
  await ana.waitForSelector("#sha256");
  await look(ana, "submission-waiting");
  assert.ok(Number(await ana.textContent("#score")) > 3500);
  await look(ana, "submission");
  await open(ana, "/submissions", "submissions");
  await ana.click('nav a[href="/leaderboard"]');
}

async function writeInTwoTabs(link) {
  const [old, recent] = [await signIn(link, desk), await signIn(link, desk)];
  for (const page of [old, recent]) await page.goto(`${origin}/editor`);
  const write = async (page, text) => {
    await page.focus(".ace_text-input");
    await page.keyboard.press("Enter");
    await page.keyboard.insertText(text);
  };
  // Otherwise an untouched tab would follow the other.
  const keepFromAsking = (page) => page.route(/draft\?name/, (route) => route.fulfill({ json: null }));
  await Promise.all([old, recent].map(keepFromAsking));
  await write(recent, "/* an evening's work */");
  await sees(recent, "#saved", /^Saved/);
  await write(old, "/* a stray key */");
  await sees(old, "#two-texts", "another tab");
  await look(old, "editor-two-texts");
  await old.unrouteAll();
  await old.click("#load-other");
  await sees(old, ".ace_content", "an evening's work");

  await write(old, "/* more */");
  await sees(old, "#saved", /^Saved/);
  await write(recent, "/* better */");
  await recent.click("#keep-this");
  await sees(recent, "#saved", /^Saved/);
  await old.reload();
  await sees(old, ".ace_content", "better");
}

async function upload(page, file) {
  await page.click('nav a[href="/submissions"]');
  await page.setInputFiles("[name=file]", file);
  await page.click("form.card button");
}

async function uploadFromAPhone(bo) {
  await sees(bo, "main", "basura");
  await look(bo, "phone-assignment");
  await open(bo, "/editor", "phone-editor-empty");
  await bo.fill("#source", '#include <stdio.h>\nint fdm(char **b) {\n  puts("<img src=x>");\n  return b[0][0] == 88 ? 1 : b[0][1 << 30];\n}');
  await bo.click("#run");
  await sees(bo, "#headline .bad", /./);
  await bo.locator("#check").filter({ hasNotText: "…" }).waitFor();
  await look(bo, "phone-editor");
  assert.equal(await bo.frameLocator("#match").locator("img").count(), 0, "output stays text");

  await open(bo, "/submissions", "phone-submissions-empty");
  await upload(bo, "student.c");
  await bo.waitForSelector("#score");
  await upload(bo, "backtracking.wasm");
  await sees(bo, ".held-note", "backtracking");
  await look(bo, "phone-submission");
  await upload(bo, { name: "robot.c", mimeType: "text/plain", buffer: Buffer.from("int fdm(") });
  await bo.waitForSelector("#state.bad");
  await sees(bo, "#worth-less", "menos de nota");
  await look(bo, "phone-submission-broken");
  await bo.click("#worth-less button");
  await bo.waitForSelector(".history tr.own:last-child");
  await bo.click(".history tr:nth-child(3) button");
  await bo.waitForSelector(".history tr.own:nth-child(3)");
  await look(bo, "phone-submissions");
  await open(bo, "/leaderboard", "phone-leaderboard");
}

async function gradeAndPublish(teacher) {
  await open(teacher, "/students", "students");
  await teacher.getByRole("link", { name: "Ana López" }).click();
  await teacher.waitForSelector("#adjustments");
  await look(teacher, "student");
  await teacher.click("tr.own a");
  await sees(teacher, ".listing", "first-year C");
  await look(teacher, "source");
  await open(teacher, "/course", "course");
  await teacher.getByText("Close now").click();
  await sees(teacher, ".notice", "closed at");
  await teacher.click("form.card button");
  await sees(teacher, ".good", "Saved");
  assert.equal(await teacher.inputValue("[name=deadline]"), "2201-03-01T23:59", "closing early keeps the deadline");

  await teacher.click('nav a[href="/grading"]');
  await teacher.click("#grade");
  await teacher.waitForSelector("progress");
  await look(teacher, "grading-working");
  await teacher.locator(".held summary", { hasText: "a copy of backtracking" }).click();
  await teacher.check("[name=accept]");
  await look(teacher, "grading-held");
  await teacher.click("form[action*=adjustments] button");
  await sees(teacher, ".notice", "Grade again");
  await teacher.locator("#marks tr", { hasText: "Ana López" }).getByText("Adjust").click();
  await teacher.fill("[name=override]", "7,25");
  await teacher.fill("[name=reason]", "Appeal");
  await teacher.fill("[name=comment]", "Free what you allocate.");
  await teacher.click("form[action*=adjustments] button");
  await sees(teacher, ".saved", "Saved");
  await teacher.click('nav a[href="/grading"]');
  await sees(teacher, ".notice", "Grade again");
  await look(teacher, "grading-out-of-date");
  await teacher.click("#grade");
  await sees(teacher, "#marks", "7.25");
  await teacher.click("#publish");
  await sees(teacher, ".good", "are published");
  await look(teacher, "grading");
  const mark = await teacher.locator("#marks tr", { hasText: ODD_NAME }).locator("b").textContent();
  await teacher.click('a[href$="report.html"]');
  await sees(teacher, "table", ODD_NAME);
  return mark;
}

const teacher = await signIn(instructorsLink, desk);
const links = await setUp(teacher);
const ana = await signIn(links[0], desk);
await writeAtADesk(ana);
await writeInTwoTabs(links[2]);
const bo = await signIn(links[1], spanishPhone);
await uploadFromAPhone(bo);
// Her page was opened before he submitted.
await ana.locator("#live td.name").nth(1).waitFor();
await look(ana, "leaderboard");
assert.ok(!(await ana.content()).includes("Ruiz"));
const [pseudonym] = (await ana.textContent("#live tr.own")).match(/robot-[0-9a-f]{5}/);

const bosMark = await gradeAndPublish(teacher);
await ana.click('nav a[href="/mark"]');
await sees(ana.frameLocator("iframe"), "body", /7\.25[^]*Free what you allocate|Free what you allocate[^]*7\.25/);
await sees(ana.frameLocator("iframe"), "body", `you are ${pseudonym}.`);
await look(ana, "mark");
await bo.click('nav a[href="/mark"]');
await sees(bo.frameLocator("iframe"), "body", bosMark.replace(".", ","));
await look(bo, "phone-mark");
await bo.click("a[lang=en]");
await sees(bo, "nav [aria-current]", "Mark");
await bo.click("header button");
await sees(bo, "h1", "not signed in");
await look(bo, "phone-signed-out");
await browser.close();

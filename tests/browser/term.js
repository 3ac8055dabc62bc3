// A term: two assignments, the second in pairs, with an instructor, an assistant and four students,
// from the roster to published marks with comments on lines.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browser } from "./browser.js";
import { api, instructorsLink, origin, sees } from "./site.js";
import { desk, look, open, signIn, spanishPhone } from "./tour.js";

const SECOND = "/a/practica-2";
const NAMES = ["Ana López", "Bo <img src=x> Ruiz", "Carla Vidal", "Diego Sanz"];
const FLAT = "[marks]\nscale = [[0, 5], [5000, 5]]\nbonuses = []\n";
const OVERRUN = "int seen[5], turn;\nint fdm(char **board) {\n  seen[turn++ % 6] = 1; /* <img src=x> */\n  return 1 + seen[0];\n}\n";
const COMMENT = "Usa 5, no 6 <img src=x>";

/** Moodle's, with other numbers for each assignment. */
function worksheet(firstNumber, groups) {
  const rows = NAMES.map((name, at) => `Participant ${firstNumber + at},${name},s${at}@example.edu${groups ? `,${groups[at]}` : ""},,10`);
  const text = [`Identifier,Full name,Email address${groups ? ",Group" : ""},Grade,Maximum Grade`, ...rows].join("\n");
  return { name: "worksheet.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
}

const press = (page, name) => page.locator("main :is(a, button)", { hasText: name }).first().click();

async function saveRubric(teacher, base, text) {
  await teacher.click(`nav a[href="${base}/rubric"]`);
  await teacher.fill("textarea", text);
  await teacher.click("main button");
  await sees(teacher, ".good", "Saved");
}

/** Returns the links of the students, and then the assistant's. */
async function enrolEveryone(teacher) {
  await saveRubric(teacher, "", FLAT);
  await teacher.click('nav a[href="/students"]');
  await teacher.setInputFiles("[name=file]", worksheet(101));
  await teacher.click("main button");
  await teacher.click("#enrol");
  await teacher.waitForSelector("code.link");
  const links = await teacher.locator("code.link").allTextContents();

  await teacher.click('nav a[href="/course"]');
  await press(teacher, "Staff");
  await teacher.fill("#add [name=name]", "Ada Marín");
  await look(teacher, "term-staff");
  await teacher.dblclick("#add button");
  return [...links, await teacher.textContent("code.link")];
}

async function addTheSecond(teacher) {
  await teacher.click('nav a[href="/course"]');
  await press(teacher, "Add an assignment");
  await teacher.fill("[name=title]", "Práctica 2");
  await look(teacher, "term-assignments-one");
  await teacher.click("#new button");
  await teacher.waitForSelector("#is-hidden");
  await look(teacher, "term-settings");
  await saveRubric(teacher, SECOND, `${FLAT}[criteria]\nStyle = 1\n"Fill generator" = 2`);

  await teacher.click(`nav a[href="${SECOND}/students"]`);
  await press(teacher, "Teams");
  await teacher.setInputFiles("[name=file]", worksheet(103, ["Pareja 1", "Pareja 1", "Pareja 2", "Pareja 2"]));
  await press(teacher, "Read the list");
  await sees(teacher, "main", "New: 0. Already on the roster: 4.");
  await look(teacher, "term-preview");
  await teacher.click("#enrol");
  await sees(teacher, "#teams", "Pareja 2");
  await look(teacher, "term-teams");
}

async function showTheSecond(teacher) {
  await teacher.click(`nav a[href="${SECOND}/course"]`);
  await teacher.fill("[name=deadline]", "2201-03-01T23:59");
  await teacher.uncheck("[name=hidden]");
  await teacher.click("#settings button");
  await teacher.waitForSelector("#is-hidden", { state: "detached" });
}

async function handIn(link, base, source) {
  const files = new FormData();
  files.append("file", new Blob([source]), "robot.c");
  assert.ok((await api(link, `${base}/submissions`, files)).ok);
}

async function workInAPair(ana, bo) {
  await Promise.all([ana, bo].map((page) => page.goto(origin)));
  await sees(ana, ".due", "Práctica 2");
  await look(ana, "term-due");
  await bo.click(`a[href="${SECOND}/editor"]`);
  await bo.fill("#source", OVERRUN);
  await bo.click("#run");
  await sees(bo, "#remarks", "seen");
  await bo.frameLocator("#match").getByText("robot.c").filter({ visible: true }).first().waitFor();
  await bo.click("#submit");
  await bo.waitForSelector("#score");

  await ana.click(`a[href="${SECOND}/editor"]`);
  await ana.waitForSelector(".ace_content");
  assert.ok(!(await ana.textContent("#source")).includes("seen[5]"), "her draft is her own");
  await open(ana, `${SECOND}/submissions`, "term-submissions");
  await sees(ana, ".history tr.own", "Ruiz");
}

async function mark(assistant) {
  await assistant.goto(`${origin}${SECOND}/progress`);
  await sees(assistant, "main", "past the end of seen");
  await look(assistant, "term-progress");
  await open(assistant, `${SECOND}/marking`, "term-to-mark");
  await assistant.keyboard.press("n");
  await sees(assistant, 'tr[data-line="3"] + .remark', "past the end of seen");
  await assistant.click('tr[data-line="3"] .line');
  await assistant.fill("#writing textarea", COMMENT);
  await assistant.keyboard.press("Escape");
  await assistant.click('tr[data-line="3"] .line');
  await assistant.waitForSelector("dialog[open]");
  await assistant.keyboard.press("Control+Enter");
  await sees(assistant, 'tr[data-line="3"] + .remark', COMMENT);
  await look(assistant, "term-marking-window");
  // As fast as keys can go: each must be saved before the page is left.
  await assistant.keyboard.type("12n");

  await sees(assistant, "h1", "Pareja 2");
  await assistant.click('tr[data-line="2"] .line');
  await assistant.fill("#writing textarea", "usa");
  await look(assistant, "term-comment-window");
  await assistant.click("#to-reuse button");
  await assistant.click("#save-comment");
  await sees(assistant, 'tr[data-line="2"] + .remark', COMMENT);
  // The first click of a double one redraws the page, and the second must not undo it.
  await assistant.click(".criterion [value=yes]");
  await assistant.waitForSelector(".criterion:not(.open)");
  await assistant.locator(".criterion [value=no]").first().dispatchEvent("click", { detail: 2 });
}

/** The assistant has the last submission open, with its first criterion marked and its second open. */
async function markAtOnce(assistant, teacher) {
  const address = assistant.url();
  const second = (page) => page.locator(".criterion").nth(1);
  await teacher.goto(address);
  await teacher.keyboard.press("2");
  await second(teacher).locator("[value=yes][aria-pressed=true]").waitFor();
  for (const pressed of ["no", "yes"]) {
    await assistant.keyboard.press("1");
    await assistant.waitForSelector(`.criterion [value=${pressed}][aria-pressed=true]`);
  }
  await assistant.keyboard.press("2");
  await assistant.waitForSelector(".criterion[aria-busy]", { state: "detached" });
  assert.equal(await second(assistant).locator("[name=marks]").inputValue(), "2", "both meant all its worth");

  await second(teacher).locator("[name=marks]").fill("");
  await teacher.keyboard.press("Enter");
  await teacher.waitForSelector(".criterion.open");
  await assistant.keyboard.press("2");
  await assistant.waitForSelector(".refusal");
  await assistant.keyboard.press("n");
  await assistant.waitForTimeout(500);
  assert.equal(assistant.url(), address, "a refused tick is not left behind");
  await assistant.reload();
}

async function grade(teacher, base) {
  await teacher.goto(`${origin}${base}/grading`);
  await teacher.click("#grade");
  await teacher.waitForSelector("progress");
  await teacher.waitForSelector("#marks");
}

async function publish(teacher) {
  await teacher.check("[name=confirm]");
  await teacher.click("#publish");
  await sees(teacher, ".good", "are published");
}

const teacher = await signIn(instructorsLink, desk);
const links = await enrolEveryone(teacher);
await addTheSecond(teacher);
const ana = await signIn(links[0], desk);
assert.equal(ana.url(), `${origin}/assignment`, "a hidden assignment leaves her course as it was");
const bo = await signIn(links[1], spanishPhone);
await showTheSecond(teacher);
await handIn(links[0], "", OVERRUN);
await handIn(links[3], "", "int fdm(char **board) { return 2; }");
await handIn(links[2], SECOND, OVERRUN.replaceAll(/\bturn\b/g, "turno"));
await workInAPair(ana, bo);

const assistant = await signIn(links[4], desk);
await mark(assistant);
await markAtOnce(assistant, teacher);
await grade(teacher, SECOND);
await sees(teacher, ".notice", "a criterion still open, which get no mark: 1");
await teacher.click(".copies summary");
await look(teacher, "term-review");
await teacher.click(".copies a");
await sees(teacher, ".sides section:last-child", "turno");
await look(teacher, "term-copies");

await assistant.fill(".criterion.open [name=marks]", "0,5");
// What is typed and not yet saved is saved on the way.
await assistant.keyboard.press("n");
await sees(assistant, ".notice", "Everything is marked");
await assistant.goto(`${origin}${SECOND}/students/3`);
await assistant.fill("[name=add]", "-1");
await press(assistant, "Ruiz alone");
await sees(assistant, ".saved", "Saved");
await open(assistant, `${SECOND}/grading`, "term-grading-of-assistant");
assert.equal(await assistant.locator("#grade, #publish").count(), 0);

for (const base of [SECOND, ""]) {
  await grade(teacher, base);
  await publish(teacher);
}
await teacher.click(".trail a");
const [download] = await Promise.all([teacher.waitForEvent("download"), teacher.click('a[href="/marks.csv"]')]);
const rows = readFileSync(await download.path(), "utf8").trim().split("\r\n");
assert.deepEqual(rows.map((row) => row.split(",").slice(3).join(" ")), ["main practica-2", "5 8", " 7", " 6.5", "5 6.5"]);
await look(teacher, "term-assignments");
await open(teacher, "/log", "term-log");
await sees(teacher, "#entries tr", /Ada Marín.*commented on line 3/);

await bo.click(".trail a");
await look(bo, "term-phone-due");
await press(bo, "Tu nota: 7");
await sees(bo.frameLocator("iframe"), "tr:has-text('turn++') + .remark", COMMENT);
await sees(bo.frameLocator("iframe"), ".sum", "Fill generator");
assert.equal(await bo.frameLocator("iframe").locator("img").count(), 0, "comments and source stay text");
await look(bo, "term-phone-mark");
await browser.close();

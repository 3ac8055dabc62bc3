// A course on a platform, whose address is the second argument: registration, accepting, choosing
// the assignment, a pair that comes in through a frame, and their marks.
import assert from "node:assert/strict";
import { browser } from "./browser.js";
import { api, computer, instructorsLink, origin, sees, tab } from "./site.js";
import { desk, look, signIn, spanishPhone } from "./tour.js";

const platform = process.argv[3];
const TERESA = { sub: "3", name: "Teresa Gil", email: "teresa@example.edu", roles: ["Instructor"], title: "Programación <img src=x> 1" };
const student = (sub, name) => ({ sub, name, email: `${sub}@example.edu`, title: TERESA.title, column: 1, custom: { assignment: "main", groups: "1,3" } });
const [ana, bo] = [{ ...student("7", "Ana López"), locale: "es" }, student("8", "Bo <img src=x> Ruiz")];

const control = async (what, order) => (await fetch(`${platform}/control/${what}`, { method: "POST", body: JSON.stringify(order) })).json();
const press = (page, name) => page.locator("main :is(a, button)", { hasText: name }).first().click();

/** A tab of the platform's that shows the launch in a frame, where no cookie of the course's is kept. */
async function framed(context, launch) {
  const page = await tab(context, (await control("launch", launch)).page);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.setCookieControls", { enableThirdPartyCookieRestriction: true });
  await page.reload();
  const frame = page.frameLocator("iframe");
  const kept = await frame.locator("main").evaluate(() => ((document.cookie = "probe=1; SameSite=None; Secure"), document.cookie));
  assert.equal(kept, "", "the frame keeps no cookie");
  return { page, frame };
}

/** Returns the window that the frame's button opens. */
async function open(context, launch) {
  const { page, frame } = await framed(context, launch);
  const before = context.pages().length;
  const [opened] = await Promise.all([context.waitForEvent("page"), frame.locator("button").dblclick()]);
  await frame.locator("#opened").waitFor();
  await opened.locator("main h1, .ace_editor").first().waitFor();
  assert.equal(context.pages().length, before + 1, "a double click opens one window");
  await page.close();
  return opened;
}

async function register(teacher) {
  await press(teacher, "Moodle or Canvas");
  await teacher.dblclick("#invite button");
  const invitation = await teacher.textContent("#invitation");
  await teacher.click("#by-hand summary");
  await look(teacher, "platform-new");
  await teacher.click("#by-hand summary");

  const administrator = await tab(await computer(), `${platform}/keys`);
  const address = `${invitation}?openid_configuration=${platform}/openid-configuration&registration_token=registration-token`;
  await administrator.setContent(`<iframe src="${address}" height="500"></iframe><script>onmessage = ({ data }) => (document.title = data.subject)</script>`);
  await administrator.frameLocator("iframe").locator("#finish").click();
  await administrator.waitForFunction(() => document.title === "org.imsglobal.lti.close");
  await sees(teacher, "#platform-1", platform);
}

async function addActivity(teacher) {
  const office = await computer();
  await sees((await framed(office, { ...TERESA, deep_linking: true })).frame, "main", "accepts course number 1");
  await sees(teacher, "#context-1", "Opened by Teresa Gil");
  await look(teacher, "platform-to-accept");
  await teacher.dblclick("#context-1 button");
  await sees(teacher, "#context-1", "accepted");

  const { frame } = await framed(office, { ...TERESA, deep_linking: true });
  await frame.locator("button").click();
  await frame.locator("#done").waitFor();

  // Her own link is open in this browser, and the activity must not sign it out unasked.
  await tab(office, instructorsLink);
  const asked = await open(office, { ...TERESA, column: 1 });
  await sees(asked, "h1", "Teresa Gil");
  await sees(asked, ".account", "Instructor");
  await look(asked, "own-launch");
  await asked.dblclick("#own button");
  await sees(asked, "h1", "Who is who");
  await sees(await open(await computer(), TERESA), ".account", "Instructor");
  assert.ok(!(await (await api(instructorsLink, "/staff")).text()).includes("Teresa"), "she is not also an assistant");
}

const teacher = await signIn(instructorsLink, desk);
await api(instructorsLink, "/api/roster", "id,name,email\n11,Ana López,7@example.edu\n12,Carla Vidal,");
await control("set", { members: { 2: [ana, bo].map(({ sub, name, email }) => ({ user_id: sub, name, email, roles: ["Learner"] })) } });
await teacher.goto(`${origin}/course`);
await register(teacher);
await addActivity(teacher);

const phone = await computer({ ...spanishPhone, locale: "en-GB" });
await sees(await open(phone, ana), "h1", "tu docente debe confirmar");
await sees(teacher, ".notice", "Someone from Moodle or Canvas waits");
await look(teacher, "platform-accepted");
await press(teacher, "Who is who");
await teacher.waitForSelector("#questions");
await look(teacher, "who-is-who");
await teacher.dblclick("#questions button");
await sees(teacher, ".good", "Saved");

const editor = await open(phone, ana);
assert.equal(editor.url(), `${origin}/editor`);
await sees(editor, "#submit", "Entregar");
// Outside a frame there is no button.
await sees(await tab(await computer(), (await control("launch", bo)).window), "#submit", "Submit");

await teacher.goto(`${origin}/teams`);
await look(teacher, "groups");
await teacher.click("#groups button");
await sees(teacher, "#teams", "Ana López");
await editor.click("#submit");
await editor.waitForURL(/submissions/);

await teacher.goto(`${origin}/grading`);
await teacher.click("#grade");
await teacher.check("[name=confirm]");
await teacher.dblclick("#publish");
await sees(teacher, "#delivered", /2\s*arrived/);
await look(teacher, "published");
await control("override", { column: 1, user: "8", score: 9.5 });
await teacher.click("#each-delivery");
await teacher.click("#again");
await sees(teacher, "#deliveries", "changed in the gradebook");
await look(teacher, "deliveries");

const onAPhone = await signIn(instructorsLink, spanishPhone);
for (const path of ["/platform", "/platform/people", "/deliveries"]) {
  await onAPhone.goto(origin + path);
  await onAPhone.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
  await look(onAPhone, `phone${path.replaceAll("/", "-")}`);
}
await browser.close();

// From the instructor's link to a student's score, behind a proxy whose certificate Chromium verifies.
// Usage: node tls.js LINK ROOT_CERTIFICATE, on a course with no students, as tools/try-proxy does.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

const [instructorsLink, root] = process.argv.slice(2);
const { origin, host, hostname } = new URL(instructorsLink);
const home = mkdtempSync(join(tmpdir(), "sweepbox-tls-"));
const database = join(home, ".pki/nssdb");
const problems = [];

const certutil = (...words) => execFileSync("certutil", ["-d", `sql:${database}`, ...words]);
const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** Chromium reads whom to trust from its home, so the one that browser.js starts on import will not do. */
async function withBrowser(use) {
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium || command -v chromium-browser").toString().trim(),
    // The rules name the port too, so that Chromium's own requests go nowhere.
    args: ["--disable-background-networking", `--host-resolver-rules=MAP ${host} 127.0.0.1, MAP * ~NOTFOUND`],
    env: { PATH: process.env.PATH, HOME: home },
  });
  try {
    await use(browser);
  } finally {
    await browser.close();
  }
}

async function signIn(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  page.setDefaultTimeout(90_000);
  page.on("request", (request) => request.url().startsWith(origin) || problems.push(request.url()));
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  const answer = await page.goto(link);
  assert.match((await answer.securityDetails()).protocol, /^TLS/);
  assert.ok(!page.url().includes("/join/"), "the token has left the address");

  const [{ name, domain, path, secure, httpOnly }] = await page.context().cookies();
  assert.match(name, /^__Host-sweepbox/);
  assert.deepEqual({ domain, path, secure, httpOnly }, { domain: hostname, path: "/", secure: true, httpOnly: true });
  return page;
}

/** Returns their link. */
async function enrol(teacher) {
  await teacher.click('nav a[href="/students"]');
  await teacher.fill("textarea", "101,Carla Vidal");
  await teacher.click("main button");
  await sees(teacher, "#understood", "Carla Vidal");
  await teacher.click("#enrol");
  return teacher.textContent("code.link");
}

async function handIn(student) {
  await student.click('nav a[href="/editor"]');
  await student.focus(".ace_text-input");
  await student.keyboard.press("Enter");
  await student.keyboard.press("Control+Home");
  const saved = student.waitForResponse((answer) => answer.url().includes("/draft") && answer.request().postData()?.includes("padlock"));
  await student.keyboard.type("// padlock\n");
  assert.ok((await saved).ok());
  await sees(student, "#saved", /^Saved/);

  await student.click("#run");
  await sees(student, "#headline", "of 5000 points");
  await student.click("#submit");
  await student.waitForSelector("#sha256");
  assert.ok(Number(await student.textContent("#score")) > 0);
}

try {
  mkdirSync(database, { recursive: true });
  certutil("-N", "--empty-password");
  await withBrowser((browser) => assert.rejects(signIn(browser, instructorsLink), /ERR_CERT_AUTHORITY_INVALID/));

  certutil("-A", "-n", "root", "-t", "C,,", "-i", root);
  await withBrowser(async (browser) => {
    const link = await enrol(await signIn(browser, instructorsLink));
    await handIn(await signIn(browser, link));
  });
  assert.deepEqual(problems, []);
} finally {
  rmSync(home, { recursive: true, force: true });
}

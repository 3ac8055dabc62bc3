// Drives a custom game's replay page. Usage: node game-page.js PAGE, as tests/games/watching.rs does.
import assert from "node:assert/strict";
import { browser, phone, visit } from "./browser.js";

try {
  await visit(process.argv[2], phone, async (page) => {
    const first = page.locator(".match").first();
    const signs = () => first.locator(".board .sign").allTextContents();
    assert.deepEqual(await signs(), [".", ".", ".", "o", "🍎*", "␛"]);
    assert.equal(await first.locator(".returned").textContent(), "fdm returned 1: <b>hop</b>");
    assert.deepEqual(await first.locator(".legend li").allTextContents(), ["#<img src=x>#", "🍎*apple*", "oseedo"]);
    assert.equal(await page.locator("img, .returned b").count(), 0);
    assert.equal(await page.locator("#wasted:visible, #heat:visible").count(), 0);

    await page.keyboard.press("End");
    assert.deepEqual(await signs(), ["#", "#", "#", "o", "🍎*", "␛"]);
    assert.deepEqual(await page.locator(".score").allTextContents(), ["10", "50"]);
    assert.match(await first.locator(".board").getAttribute("aria-label"), /###\no\*␛$/);
    const colour = await first.locator(".board .sign path").last().evaluate((path) => getComputedStyle(path).fill);
    assert.equal(colour, "rgb(0, 255, 0)");

    await page.keyboard.press("Home");
    assert.equal((await signs())[0], ".");
  });
} finally {
  await browser.close();
}

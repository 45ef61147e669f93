/** The headline lessons and the playground in Firefox. Playwright drives only its own build, so this uses Puppeteer. */
import assert from "node:assert/strict";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { serveSite } from "../../tools/site/server.ts";
import { browserPath, isBrowserSkipped } from "./browser_path.ts";
import { course, siteAt } from "./harness.ts";
import { assertBecomes, PATIENCE_MS } from "./waiting.ts";

const ignore = isBrowserSkipped("firefox");

let browser: Browser | undefined;
Deno.test.afterAll(() => browser?.close());

function firefoxTest(name: string, path: string, body: (page: Page) => Promise<void>) {
  Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async () => {
    const executablePath = browserPath("firefox");
    assert.ok(executablePath, "Firefox is required, and is neither on PATH nor in REPLAB_FIREFOX.");
    browser ??= await puppeteer.launch({
      browser: "firefox",
      executablePath,
      timeout: PATIENCE_MS,
      defaultViewport: { width: 1440, height: 900 },
      // The service worker would have every page of the site rendered.
      extraPrefsFirefox: { "dom.serviceWorkers.enabled": false },
    });
    await using server = serveSite(await siteAt("/"), "/", 0);
    await using context = await browser.createBrowserContext();
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(`${error}`));
    await page.goto(`http://127.0.0.1:${server.addr.port}/${path}`);
    await settle(page);
    await body(page);
    assert.deepEqual(faults, []);
  });
}

const settle = (page: Page) => page.waitForSelector('.workbench[aria-busy="false"] .cm-content');
const textOf = (page: Page, selector: string) => page.$eval(selector, (element) => element.textContent);
const bitCount = async (page: Page) =>
  Number(await assertBecomes(() => textOf(page, '[data-testid="bit-count"]'), /^\d+$/));

async function press(page: Page, label: string) {
  await page.locator(`button::-p-text(${JSON.stringify(label)})`).click();
  await settle(page);
}

/** Replaces the open file's text, as pasting over it does. */
async function paste(page: Page, text: string) {
  await page.click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.$eval(".cm-content", (editor, text) => {
    const event = new ClipboardEvent(
      "paste",
      { bubbles: true, dataType: "text/plain", data: text } as ClipboardEventInit,
    );
    editor.dispatchEvent(event);
  }, text);
}

for (const id of ["net-serialize", "conditions", "rpc-validation"]) {
  firefoxTest(
    `in Firefox, ${id} fails, is solved, and is still solved after a reload`,
    `lessons/${id}/`,
    async (page) => {
      const isSolved = async () => await page.$(".takeaway[open]") !== null;
      assert.ok(await bitCount(page) > 0);
      assert.ok(!await isSolved());
      for (const { name, text } of course.lessons.find((lesson) => lesson.id === id)!.solution) {
        await press(page, name);
        await paste(page, text);
      }
      await assertBecomes(isSolved, true);
      const solvedBits = await bitCount(page);
      await page.reload();
      await settle(page);
      await assertBecomes(isSolved, true);
      await assertBecomes(() => bitCount(page), solvedBits);
    },
  );
}

firefoxTest("in Firefox, the playground follows typing, fuzzes, and runs a scenario", "playground/", async (page) => {
  await press(page, "Start empty");
  await page.click(".cm-content");
  await page.keyboard.type(
    "struct FA { uint16 N = 1; bool NetSerialize(FArchive& Ar, UPackageMap*, bool&) { Ar << N; return true; } };",
  );
  await assertBecomes(() => bitCount(page), 16);
  await press(page, "Fuzz");
  await assertBecomes(() => textOf(page, "#fuzz dl"), /Least\s*16 bits/);
  const drone = await page.$eval("option::-p-text(a drone)", ({ value }) => value);
  await page.select("select:has(option[disabled])", drone);
  await assertBecomes(() => textOf(page, 'figure[data-machine="client2"]'), /Drone not here/);
});

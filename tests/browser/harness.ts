import assert from "node:assert/strict";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { type ExportedSite, exportSite } from "../../tools/site/exporter.tsx";
import { serveSite } from "../../tools/site/server.ts";
import { chromiumPath } from "./chromium_path.ts";

const executablePath = chromiumPath();
const isSkipped = executablePath === undefined && !Deno.env.get("REPLAB_REQUIRE_BROWSER");
if (isSkipped) {
  const rule = "!".repeat(100);
  console.warn(`${rule}\nBROWSER TESTS SKIPPED: no Chromium on PATH. Install it, or set REPLAB_CHROMIUM.\n${rule}`);
}

const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const course = loadCourse();
const sites = new Map<string, ExportedSite>();

/** Runs `body` on a page of the exported site. An uncaught error or a request outside the site fails the test. */
export function browserTest(
  name: string,
  path: string,
  body: (page: Page) => Promise<void>,
  { base = "/", ...options }: BrowserContextOptions & { base?: string } = {},
) {
  // Playwright keeps timers and pipes of its own past the end of a test.
  Deno.test({ name, ignore: isSkipped, sanitizeOps: false, sanitizeResources: false }, async () => {
    assert.ok(executablePath, "Chromium is required, and is neither on PATH nor in REPLAB_CHROMIUM.");
    if (!sites.has(base)) sites.set(base, await exportSite({ base, course }));
    await using server = serveSite(sites.get(base)!, base, 0);
    const root = `http://127.0.0.1:${server.addr.port}${base}`;
    await using browser = await chromium.launch({ executablePath, args: FLAGS });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(root) || faults.push(`asked for ${request.url()}`));
    page.on("response", (response) => response.ok() || faults.push(`${response.status()} for ${response.url()}`));
    await page.goto(root + path);
    await body(page);
    assert.deepEqual(faults, []);
  });
}

/** Waits for the editor, and for the result of the latest edit. */
export async function settle(page: Page) {
  await page.locator('.workbench[aria-busy="false"] .cm-content').waitFor();
}

export async function bitCount(page: Page) {
  await settle(page);
  const text = await page.getByTestId("bit-count").innerText();
  assert.match(text, /^\d+$/);
  return Number(text);
}

export function editorLine(page: Page, text: string | RegExp) {
  return page.locator(".cm-line", { hasText: text });
}

/** Puts the cursor before the first character of the last line that holds `text`. */
export async function startOfLine(page: Page, text: string | RegExp) {
  await settle(page);
  await editorLine(page, text).last().click({ position: { x: 2, y: 5 } });
  await page.keyboard.press("Home");
}

export async function typeBefore(page: Page, line: string | RegExp, text: string) {
  await startOfLine(page, line);
  await page.keyboard.type(text);
  await settle(page);
}

export async function retypeLine(page: Page, line: string | RegExp, text: string) {
  await startOfLine(page, line);
  await page.keyboard.press("Shift+End");
  await page.keyboard.type(text);
  await settle(page);
}

export async function press(page: Page, name: string | RegExp) {
  await page.getByRole("button", { name, exact: true }).click();
  await settle(page);
}

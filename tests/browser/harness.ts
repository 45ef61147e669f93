import assert from "node:assert/strict";
import axe, { type AxeResults } from "axe-core";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import type { Site } from "../../tools/site/current_request.ts";
import { type ExportedSite, exportSite } from "../../tools/site/exporter.tsx";
import { serveSite } from "../../tools/site/server.ts";
import { browserPath, isBrowserSkipped } from "./browser_path.ts";
import { assertBecomes, assertText, eventually, PATIENCE_MS } from "./waiting.ts";

const executablePath = browserPath("chromium");
const isSkipped = isBrowserSkipped("chromium");

const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const course = loadCourse();
const sites = new Map<string, ExportedSite>();

let browser: Browser | undefined;
Deno.test.afterAll(() => browser?.close());

export async function siteAt(base: string) {
  if (!sites.has(base)) sites.set(base, await exportSite({ base, course }));
  return sites.get(base)!;
}

/** Runs `body` with a fresh profile of the one browser that a test file shares. */
export function contextTest(
  name: string,
  body: (context: BrowserContext) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  // Playwright keeps timers and pipes of its own past the end of a test.
  Deno.test({ name, ignore: isSkipped, sanitizeOps: false, sanitizeResources: false }, async () => {
    assert.ok(executablePath, "Chromium is required, and is neither on PATH nor in REPLAB_CHROMIUM.");
    browser ??= await chromium.launch({ executablePath, args: FLAGS });
    // The service worker would have every page of the site rendered.
    const defaults = { viewport: { width: 1440, height: 900 }, serviceWorkers: "block" } as const;
    const attempt = async () => {
      await using context = await browser!.newContext({ ...defaults, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      await body(context);
    };
    // Chromium's renderer can die for reasons of the machine's. One that the page kills dies again.
    await attempt().catch((error) => {
      if (!/(Page|Target) crashed/.test(`${error}`)) throw error;
      console.warn(`Chromium's renderer crashed in "${name}". Trying once more.`);
      return attempt();
    });
  });
}

/**
 * Runs `body` on a page of the exported site. An uncaught error, a `NaN` in a drawing, a request outside the site or a breach of the content
 * security policy fails the test.
 */
export function browserTest(
  name: string,
  path: string,
  body: (page: Page, root: string) => Promise<void>,
  { base = "/", site, ...options }: BrowserContextOptions & { base?: string; site?: Partial<Site> } = {},
) {
  contextTest(name, async (context) => {
    await using server = serveSite(site ? await exportSite({ base, course, ...site }) : await siteAt(base), base, 0);
    const root = `http://127.0.0.1:${server.addr.port}${base}`;
    const faults: string[] = [];
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) => {
        throw new Error(`The policy's ${event.violatedDirective} blocked ${event.blockedURI}`);
      })
    );
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => /attribute.*(NaN|Infinity)/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(root) || faults.push(`asked for ${request.url()}`));
    context.on(
      "response",
      (response) => response.status() < 400 || faults.push(`${response.status()} for ${response.url()}`),
    );
    const page = await context.newPage();
    await page.goto(root + path);
    await body(page, root);
    assert.deepEqual(faults, []);
    // Its open connections would keep the server from stopping.
    await context.close();
  }, options);
}

/** Waits for the editor, and for the result of the latest edit. */
export async function settle(page: Page) {
  await page.locator('.workbench[aria-busy="false"] .cm-content').waitFor();
}

export async function bitCount(page: Page) {
  await settle(page);
  return Number(await assertText(page.getByTestId("bit-count"), /^\d+$/));
}

export function assertBitCount(page: Page, expected: number) {
  return assertBecomes(() => bitCount(page), expected);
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

export function assertNoSidewaysScroll(page: Page) {
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  return assertBecomes(overflow, 0, `${page.url()} scrolls sideways`);
}

export async function assertAccessible(page: Page) {
  await page.evaluate(axe.source);
  await eventually(async () => {
    const { violations } = await page.evaluate<AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.target} ${node.any[0]?.message ?? ""}`)
    );
    assert.deepEqual(found, [], `${page.url()}:\n${found.join("\n")}`);
  });
}

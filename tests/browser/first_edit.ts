import type { Page } from "playwright-core";

const PATIENT = { timeout: 120_000 };

/**
 * Every address that a first visit to a lesson asks for, until an edit has given new bits and verdicts and the page has
 * stopped asking. No request is held back or left out.
 */
export async function askedUntilFirstEdit(page: Page, url: string) {
  const asked = new Set<string>();
  page.context().on("request", (request) => asked.add(request.url()));
  await page.goto(url, { waitUntil: "commit" });
  await page.locator('.workbench[aria-busy="false"] .cm-content').focus(PATIENT);
  // The bits go stale and come back, which only two runs of the edited text can cause.
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("\n#error");
  await page.locator(".workbench.stale").waitFor(PATIENT);
  await page.keyboard.press("Home");
  await page.keyboard.insertText("// ");
  await page.locator('.workbench[aria-busy="false"]:not(.stale)').waitFor(PATIENT);
  await page.waitForLoadState("networkidle");
  return [...asked];
}

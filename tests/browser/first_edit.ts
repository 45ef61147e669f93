import type { Page } from "playwright-core";

const AIDS = /editing_aids/;
const PATIENT = { timeout: 120_000 };

/**
 * The addresses that a first visit to a lesson asks for. `needed` are those until an edit has given new bits and
 * verdicts. The editor's aids are held back until then, which shows that nothing waits for them. `all` has them too.
 */
export async function askedUntilFirstEdit(page: Page, url: string) {
  const asked = new Set<string>();
  const edited = Promise.withResolvers<void>();
  await page.context().route(AIDS, (route) => edited.promise.then(() => route.continue()));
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
  const needed = [...asked].filter((address) => !AIDS.test(address));
  edited.resolve();
  await page.locator(".cm-content[data-aided]").waitFor(PATIENT);
  return { needed, all: [...asked] };
}

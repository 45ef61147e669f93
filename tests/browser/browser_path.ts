import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = {
  chromium: ["chromium", "chromium-browser", "google-chrome", "chrome.exe"],
  firefox: ["firefox-esr", "firefox", "firefox.exe"],
};
type BrowserName = keyof typeof NAMES;

const variableOf = (browser: BrowserName) => `REPLAB_${browser.toUpperCase()}`;

/** The browser that REPLAB_CHROMIUM or REPLAB_FIREFOX names, or else the first on PATH. */
export function browserPath(browser: BrowserName) {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return Deno.env.get(variableOf(browser)) ||
    NAMES[browser].flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Whether a browser's tests are skipped, which it says loudly. With REPLAB_REQUIRE_BROWSER they fail instead. */
export function isBrowserSkipped(browser: BrowserName) {
  if (browserPath(browser) || Deno.env.get("REPLAB_REQUIRE_BROWSER")) return false;
  const rule = "!".repeat(100);
  console.warn(
    `${rule}\nBROWSER TESTS SKIPPED: no ${browser} on PATH. Install it, or set ${variableOf(browser)}.\n${rule}`,
  );
  return true;
}

// `.ci/run` asks whether it has to install one.
if (import.meta.main) Deno.exit(browserPath(Deno.args[0] as BrowserName) ? 0 : 1);

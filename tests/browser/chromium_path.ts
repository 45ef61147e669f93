import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The browser that REPLAB_CHROMIUM names, or else the first on PATH. */
export function chromiumPath() {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return Deno.env.get("REPLAB_CHROMIUM") ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

// `.ci/run` asks whether it has to install one.
if (import.meta.main) Deno.exit(chromiumPath() ? 0 : 1);

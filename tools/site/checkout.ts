import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const CHECKOUT: string = fileURLToPath(new URL("../../", import.meta.url));

/** A site's files, by their path below its base, such as `lessons/ID/index.html`. */
export type SiteFiles = ReadonlyMap<string, Uint8Array>;

export function slashedPath(folder: string, file: string): string {
  return relative(folder, file).replaceAll(sep, "/");
}

/** Every file below one of the checkout's folders, relative to that folder. Hidden files are left out. */
export function filesIn(folder: string): string[] {
  const root = join(CHECKOUT, folder);
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => slashedPath(root, join(entry.parentPath, entry.name)))
    .sort();
}

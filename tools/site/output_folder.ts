import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { usageError, writing } from "../cli/command.ts";
import type { SiteFiles } from "./checkout.ts";

/** Lists what the last build wrote, one path a line. The next build removes those files and no others. */
const MANIFEST = ".replab-build";

export function writeFiles(folder: string, files: SiteFiles): void {
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

/** The files of the build that is in `folder`. Refuses a folder that holds something else instead. */
function earlierBuild(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw usageError(`${folder} is a file. Give --out a folder.`);
  if (existsSync(join(folder, MANIFEST))) {
    const paths = readFileSync(join(folder, MANIFEST), "utf8").split(/\r?\n/);
    return paths.filter((path) => path !== "" && !path.split(/[\\/]/).includes(".."));
  }
  if (readdirSync(folder).length === 0) return [];
  throw usageError(`${folder} is not empty, and no RepLab build made it. Give --out a new or empty folder.`);
}

function removeFile(folder: string, path: string): void {
  rmSync(join(folder, path), { force: true });
  for (let parent = dirname(path); parent !== dirname(parent); parent = dirname(parent)) {
    const emptied = join(folder, parent);
    if (!existsSync(emptied) || readdirSync(emptied).length > 0) return;
    rmdirSync(emptied);
  }
}

export function requireReplaceable(folder: string): void {
  writing(folder, () => earlierBuild(folder));
}

export function replaceBuild(folder: string, files: SiteFiles): void {
  writing(folder, () => {
    for (const path of earlierBuild(folder)) removeFile(folder, path);
    // The manifest goes first, so that a build that is cut short can still be replaced.
    writeFiles(folder, new Map([[MANIFEST, new TextEncoder().encode([...files.keys()].join("\n"))], ...files]));
  });
}

// RepLab's version, for `replab --version`, grading reports and handouts.
// `replab.ts` runs without deno.json, so this file and those that it imports use no package.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isLitter } from "../client/project/project_folders.ts";
import { CHECKOUT, filesIn } from "./site/checkout.ts";

/** Puts releases in order. The digest tells them apart even if this was not raised. */
const RELEASE = "0.2.0";

/** The files that decide what RepLab does. `deno.lock` is left out, because running Fresh adds to it. */
const FILES = ["deno.json", "replab.ts", "main.ts", "dev.ts"];
const FOLDERS = ["client", "components", "core", "examples", "islands", "lessons", "routes", "static", "tools"];

let version: string | undefined;

function sourceDigest(): string {
  const hash = createHash("sha256");
  const paths = [...FILES, ...FOLDERS.flatMap((folder) => filesIn(folder).map((file) => `${folder}/${file}`))];
  for (const path of paths.filter((path) => !path.split("/").some(isLitter))) {
    // Git on Windows may check files out with CRLF.
    hash.update(`${path}\0${readFileSync(join(CHECKOUT, path), "latin1").replaceAll("\r\n", "\n")}\0`, "latin1");
  }
  return hash.digest("hex").slice(0, 10);
}

/**
 * Such as `0.2.0+3f2a9c1b04`: the release, and a digest of RepLab's code and built-in lessons. A clone and an unpacked
 * archive of the same files give the same version. It needs only the permission to read.
 */
export function replabVersion(): string {
  return version ??= `${RELEASE}+${sourceDigest()}`;
}

import { isAbsolute, relative, resolve } from "node:path";
import type { Location } from "../../core/cpp/mod.ts";
import { inputError } from "../../core/input/mod.ts";

export const COMMAND_LINE: Location = { file: "", line: 0, column: 0 };

/** Resolves a path against the user's folder, which `deno task` puts in INIT_CWD when it moves to the checkout. */
export function userPath(path: string): string {
  // An unset variable in a script gives an empty path, which must not be taken for the current folder.
  if (path === "") throw inputError("A path is empty.", COMMAND_LINE);
  return resolve(Deno.env.get("INIT_CWD") ?? Deno.cwd(), path);
}

/** Makes a path relative if it is inside the user's folder. */
export function shownPath(path: string): string {
  if (!isAbsolute(path)) return path;
  const below = relative(userPath("."), path);
  return below.startsWith("..") || isAbsolute(below) ? path : below || ".";
}

/** A path as it would be typed in a command. */
export function typedPath(path: string): string {
  const shown = shownPath(path);
  return /^[\w./\\:-]+$/.test(shown) ? shown : `"${shown}"`;
}

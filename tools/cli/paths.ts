import { isAbsolute, relative, resolve } from "node:path";
import { inputError } from "../../core/course/input_error.ts";
import type { Location } from "../../core/cpp/mod.ts";

export const COMMAND_LINE: Location = { file: "", line: 0, column: 0 };

/** `deno task` moves to the checkout before it runs a command, and leaves the user's folder in INIT_CWD. */
export function userPath(path: string): string {
  // An unset variable in a script gives this, and it must not stand for the whole current folder.
  if (path === "") throw inputError("A path is empty.", COMMAND_LINE);
  return resolve(Deno.env.get("INIT_CWD") ?? Deno.cwd(), path);
}

/** The short way to write a path that is below where the user stands. */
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

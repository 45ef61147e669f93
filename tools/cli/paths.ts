import { isAbsolute, relative, resolve } from "node:path";

/** `deno task` moves to the checkout before it runs a command, and leaves the user's folder in INIT_CWD. */
export function userPath(path: string): string {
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

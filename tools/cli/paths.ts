import { resolve } from "node:path";

/** `deno task` moves to the checkout before it runs a command, and leaves the user's folder in INIT_CWD. */
export function userPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? Deno.cwd(), path);
}

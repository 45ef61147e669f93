import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Outside cases live beside the checkout. Tests that need them are reported as ignored when they are absent. */
export const CASES = fileURLToPath(new URL("../../shared/cases/", import.meta.url));
export const hasCases = existsSync(CASES);

export function wireVectors() {
  return hasCases ? JSON.parse(readFileSync(CASES + "wire-vectors.json", "utf8")) : [];
}

export function sharedTest(name: string, fn: (t: Deno.TestContext) => void | Promise<void>) {
  Deno.test({ name: hasCases ? name : `${name} (needs ../shared/cases)`, ignore: !hasCases, fn });
}

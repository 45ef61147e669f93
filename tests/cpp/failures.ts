import assert from "node:assert/strict";
import { failureDiagnostic } from "../../core/cpp/mod.ts";
import { CALL_SITE, runMain } from "./interpreter.ts";

/** The diagnostic that the user would see for `text`, which must fail. */
export function failureOf(text: string) {
  let result;
  try {
    result = runMain(text);
  } catch (error) {
    return failureDiagnostic(error, CALL_SITE);
  }
  assert.fail(`It ran, and gave ${result}`);
}

/** Statements become the body of `Main()`, on its second line. */
export function asProgram(code: string) {
  return code.includes("Main()") ? code : `int32 Main() {\n${code}\n}`;
}

import assert from "node:assert/strict";
import { CppError, type Diagnostic, type SourceFile } from "../../core/cpp/mod.ts";
import { Engine } from "../../core/unreal/mod.ts";
import { CALL_SITE } from "./interpreter.ts";

export type Folder = Readonly<Record<string, string>>;

export function filesOf(folder: Folder): SourceFile[] {
  return Object.entries(folder).map(([name, text]) => ({ name, text, isFromFolder: true }));
}

/** The value of `code`, and each warning as `file:line code`. */
export function evaluateIn(files: readonly SourceFile[], code = "Main()") {
  const reported: Diagnostic[] = [];
  const { program } = new Engine(files, (entry) => reported.push(entry));
  const snippet = program.expression(code, CALL_SITE, []);
  program.checkReached();
  program.runtime.restart(CALL_SITE);
  const value = snippet.run();
  return { value, warnings: [...new Set(reported.map(({ file, line, code }) => `${file}:${line} ${code}`))] };
}

/** The value of `code`, which must give no warning and be the same in whichever order the files come. */
export function valueIn(folder: Folder, code?: string) {
  const { value, warnings } = evaluateIn(filesOf(folder), code);
  assert.deepEqual(warnings, []);
  assert.deepEqual(evaluateIn(filesOf(folder).toReversed(), code), { value, warnings });
  return value;
}

/** The error that `code` meets, as `file:line code: message`. */
export function errorIn(folder: Folder, code?: string): string {
  try {
    evaluateIn(filesOf(folder), code);
  } catch (error) {
    if (error instanceof CppError) return `${error.at.file}:${error.at.line} ${error.code}: ${error.message}`;
    throw error;
  }
  assert.fail("The code ran");
}

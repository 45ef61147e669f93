import assert from "node:assert/strict";
import { Engine, modulesNamedIn } from "../../../core/unreal/mod.ts";

const AT = { file: "Test.cpp", line: 1, column: 1 };

/** Runs `statements` with only the modules that they name, as a serializer would, and gives what they return. */
export function run(statements: string, declarations = ""): unknown {
  const text = `${declarations}\nauto Main() { ${statements} }`;
  const { program } = new Engine([{ name: AT.file, text }], () => {}, { modules: modulesNamedIn([text]) });
  const snippet = program.expression("Main()", AT, []);
  program.checkReached();
  return snippet.run();
}

/** A test that each line is true. A line is a C++ condition, which statements may come before. */
export function facts(name: string, lines: string, declarations = ""): void {
  Deno.test(name, () => {
    const failures = lines.trim().split("\n").flatMap((line) => {
      const [, statements, condition] = line.match(/^(.*;(?![^{]*\}))?(.*)$/)!;
      try {
        return run(`${statements ?? ""} return bool(${condition});`, declarations) === true ? [] : [line.trim()];
      } catch (error) {
        return [`${line.trim()}: ${(error as Error).message}`];
      }
    });
    assert.deepEqual(failures, []);
  });
}

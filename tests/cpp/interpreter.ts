import { Engine } from "../../core/unreal/mod.ts";

export const CALL_SITE = { file: "test", line: 1, column: 1 };

/** Checks and runs `Main()` in RepLab. A mistake in the code is thrown as a `CppError`. */
export function runMain(text: string) {
  const { program } = new Engine([{ name: "Test.cpp", text }], () => {});
  const main = program.expression("Main()", CALL_SITE, []);
  program.checkReached();
  program.runtime.restart(CALL_SITE);
  return main.run();
}

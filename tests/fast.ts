/** `deno task test:fast`: every test file but the slow ones below. Further arguments go to `deno test`. */
import { readdirSync } from "node:fs";

/** Names of folders and files, at any depth below `tests/`. */
const SLOW: readonly string[] = [
  // These start a browser, a command, the bundler or g++.
  "browser",
  "cli",
  "site",
  "differential",
  // These run many generated inputs, every lesson, or code up to a limit.
  "fuzz",
  "laws_test.ts",
  "reasons_law_test.ts",
  "scenario_writer",
  "corruption_test.ts",
  "lessons_test.ts",
  "engine_settings_test.ts",
  "packet_hashes_test.ts",
  "kept_engine_test.ts",
  "tables_test.ts",
  "limits_test.ts",
  "run_limits_test.ts",
  // These compile the larger modules of the engine.
  "gameplay_abilities",
  "engine",
  "collision",
  "damage",
  "needs_test.ts",
  "all_modules_test.ts",
  "game_code",
];

const files = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith("_test.ts") && !path.split(/[\\/]/).some((name) => SLOW.includes(name)))
  .map((path) => `tests/${path}`);
const args = ["test", "-A", "--no-check", "--parallel", ...files.sort(), ...Deno.args];
Deno.exitCode = (await new Deno.Command(Deno.execPath(), { args }).spawn().status).code;

import "../share/without_eval.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { sourcesAmong } from "../project/workspace_sources.ts";
import type { NamedSource } from "./play_host.ts";

/** The playground's scenario. Throws an `InputError`. */
export function readScenarioFile(file: SourceFile, files: readonly SourceFile[]): NamedSource {
  const read = sourcesAmong(files, file.name);
  const named: string[] = [];
  const scenario = parseScenario(file, (name, at) => {
    named.push(name);
    return read(name, at);
  });
  return { scenario, files: [], named };
}

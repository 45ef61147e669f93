import type { SourceLine } from "../bits/selection.ts";
import { isScenarioFile, modeOf, type Workspace } from "./workspace.ts";

/** A function within this many lines of the top is already in view, so the file opens at line 1. */
const FIRST_LINES = 8;

/**
 * Where the editor opens: for an audit at a file that replicates something, for a scenario at its file, and otherwise at
 * the serializer of `struct` or the first one. It only guides scrolling, so a search of the text will do.
 */
export function openingLine(workspace: Workspace): SourceLine {
  const { files, struct } = workspace;
  const mode = modeOf(workspace);
  const code = files.find((file) => !isScenarioFile(file)) ?? files[0];
  if (mode === "audit") {
    return { file: (files.find(({ text }) => text.includes("DOREPLIFETIME")) ?? code).name, line: 1 };
  }
  const scenario = mode === "scenario" && files.find(isScenarioFile);
  if (scenario) return { file: scenario.name, line: 1 };
  const name = struct?.match(/\w+$/)?.[0] ?? "\\w+";
  const outside = new RegExp(`\\b${name}::NetSerialize\\s*\\(\\s*(class\\s+)?FArchive`);
  const inside = new RegExp(`\\b(struct|class)\\s+(\\w+_API\\s+)?${name}\\s*(final\\s*)?[:{]`);
  for (const pattern of [outside, inside]) {
    for (const { name: file, text } of files) {
      const start = text.search(pattern);
      const index = start < 0 ? -1 : text.indexOf("NetSerialize(", start);
      if (index < 0) continue;
      const line = text.slice(0, index).split("\n").length;
      return { file, line: line > FIRST_LINES ? line : 1 };
    }
  }
  return { file: code.name, line: 1 };
}

import type { Pane } from "../../core/course/format/lesson.ts";
import type { StructValues, Workspace, WorkspaceMode } from "../../core/course/format/work_history.ts";
import { isCppFile, type SourceFile } from "../../core/cpp/source_text.ts";
import { baseName } from "../project/file_tree.ts";

export type { StructValues, Workspace, WorkspaceMode };

export interface PlaygroundExample {
  readonly id: string;
  readonly title: string;
  /** The codes of the findings that it is there to show. */
  readonly shows: readonly string[];
  readonly workspace: Workspace;
  /** For a scenario, the view to open on. */
  readonly view?: Pane;
}

export function isScenarioFile({ name }: Pick<SourceFile, "name">): boolean {
  return /\.ya?ml$/i.test(name);
}

export function isBlank({ text }: SourceFile): boolean {
  return text.trim() === "";
}

/** Whether the files came from a folder or a zip. */
export function isProject(files: readonly SourceFile[]): boolean {
  return files.some(({ isFromFolder }) => isFromFolder);
}

/** A file takes the place of the one with its name, or else goes last. In a project, C++ becomes part of its folder. */
export function withFiles(files: readonly SourceFile[], added: readonly SourceFile[]): SourceFile[] {
  const joined = isProject(files)
    ? added.map((file) => isCppFile(file.name) ? { ...file, isFromFolder: true } : file)
    : added;
  return [...new Map([...files, ...joined].map((file) => [file.name, file])).values()];
}

/** A file that is dropped alone has lost its path. It takes that of the one file with its name, if there is just one. */
export function withKnownPaths(files: readonly SourceFile[], added: readonly SourceFile[]): SourceFile[] {
  const byName = Map.groupBy(files, ({ name }) => baseName(name));
  return added.map((file) => {
    const [namesake, ...others] = byName.get(file.name) ?? [];
    return namesake && others.length === 0 ? { ...file, name: namesake.name } : file;
  });
}

// These only choose what is shown first, so a search of the text will do.
const OBJECT_CLASS = /\bclass\s+(\w+_API\s+)?[AU]\w+\s*(final\s*)?:|^(\w+ )?[AU][A-Z]\w+::/m;
const SERIALIZER = /\bbool\s+(\w+::)*NetSerialize\b/;

/** The mode that was picked, or else the one that suits the files. */
export function modeOf({ files, mode }: Workspace): WorkspaceMode {
  const hasScenario = files.some(isScenarioFile);
  if (mode !== undefined && (mode !== "scenario" || hasScenario)) return mode;
  if (isProject(files)) return "audit";
  if (hasScenario) return "scenario";
  const has = (pattern: RegExp): boolean => files.some(({ text }) => pattern.test(text));
  return has(OBJECT_CLASS) && !has(SERIALIZER) ? "audit" : "struct";
}

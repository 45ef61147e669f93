import type { Pane } from "../../core/course/format/lesson.ts";
import type { StructValues, Workspace } from "../../core/course/format/work_history.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";

export type { StructValues, Workspace };

export interface PlaygroundExample {
  readonly id: string;
  readonly title: string;
  /** The codes of the findings that it is there to show. */
  readonly shows: readonly string[];
  readonly workspace: Workspace;
  /** For a scenario, the view to open on. */
  readonly view?: Pane;
}

export function isScenarioFile({ name }: SourceFile): boolean {
  return /\.ya?ml$/i.test(name);
}

export function isBlank({ text }: SourceFile): boolean {
  return text.trim() === "";
}

/** A file takes the place of the one with its name, or else goes last. */
export function withFiles(files: readonly SourceFile[], added: readonly SourceFile[]): SourceFile[] {
  return [...new Map([...files, ...added].map((file) => [file.name, file])).values()];
}

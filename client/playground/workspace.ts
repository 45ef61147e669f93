import type { Pane } from "../../core/course/format/lesson.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import type { Json, JsonObject } from "../../core/unreal/values/value_shapes.ts";
import { asObject, isObject } from "../values/form_values.ts";
import type { StoredFormat } from "../storage/storage_slot.ts";

/** Members set over the struct's defaults: `value` for the sender, and `into` for the receiver before it loads. */
export interface StructValues {
  readonly value?: JsonObject;
  readonly into?: JsonObject;
}

/** All that the playground keeps. There is always a file, and no two have one name. */
export interface Workspace {
  readonly files: readonly SourceFile[];
  /** Absent until one is picked. */
  readonly struct?: string;
  /** By the name of the struct. */
  readonly values: Readonly<Record<string, StructValues | undefined>>;
}

export interface PlaygroundExample {
  readonly id: string;
  readonly title: string;
  /** The codes of the findings that it is there to show. */
  readonly shows: readonly string[];
  readonly workspace: Workspace;
  /** For a scenario, the view to open on. */
  readonly view?: Pane;
}

export const EMPTY_WORKSPACE: Workspace = { files: [{ name: "MyStruct.h", text: "" }], values: {} };

export function isScenarioFile({ name }: SourceFile): boolean {
  return /\.ya?ml$/i.test(name);
}

function isFile(file: Json): file is { name: string; text: string } {
  const { name, text } = asObject(file);
  return typeof name === "string" && typeof text === "string";
}

function areStructValues(entry: Json): boolean {
  return isObject(entry) && [entry.value, entry.into].every((members) => members === undefined || isObject(members));
}

export const WORKSPACE_FORMAT: StoredFormat<Workspace> = {
  version: 1,
  read({ files, struct, values }): Workspace | undefined {
    if (!Array.isArray(files) || files.length === 0 || !files.every(isFile)) return undefined;
    if (new Set(files.map(({ name }) => name)).size < files.length) return undefined;
    if (struct !== undefined && typeof struct !== "string") return undefined;
    if (!isObject(values) || !Object.values(values).every(areStructValues)) return undefined;
    return { files, struct, values: values as Workspace["values"] };
  },
  write: (workspace) => workspace,
};

/** A file takes the place of the one with its name, or else goes last. */
export function withFiles(files: readonly SourceFile[], added: readonly SourceFile[]): SourceFile[] {
  return [...new Map([...files, ...added].map((file) => [file.name, file])).values()];
}

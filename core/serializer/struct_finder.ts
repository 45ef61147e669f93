/**
 * Lists the structs in the user's files that have a `NetSerialize`, for the playground's menu and for `bits`. It reads
 * only declarations, so a struct is listed even if its code has mistakes.
 */
import { CppError, type Declaration, type SourceFile } from "../cpp/mod.ts";
import { Engine, modulesNamedIn } from "../unreal/without_world.ts";

export interface FoundStruct {
  /** With its namespaces. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

export function serializersAmong(declarations: readonly Declaration[], prefix = ""): FoundStruct[] {
  return declarations.flatMap((declaration) => {
    if (declaration.kind === "namespace") {
      return serializersAmong(declaration.members, `${prefix}${declaration.name}::`);
    }
    if (declaration.kind !== "record" || !declaration.members || declaration.template) return [];
    const name = prefix + declaration.name.last.text;
    const hasOne = declaration.members.some((member) =>
      member.kind === "function"
        ? member.name.last.text === "NetSerialize" && member.parameters.length === 3
        : member.kind === "unreadable" && member.words.has("NetSerialize")
    );
    return [
      ...hasOne ? [{ name, file: declaration.at.file, line: declaration.at.line }] : [],
      ...serializersAmong(declaration.members, `${name}::`),
    ];
  });
}

/** The structs that declare a `NetSerialize`, in file order, or `undefined` if the files cannot be indexed. */
export function findSerializers(files: readonly SourceFile[]): FoundStruct[] | undefined {
  try {
    const { program } = new Engine(files, () => {}, { modules: modulesNamedIn(files.map(({ text }) => text)) });
    program.release();
    return serializersAmong(program.declarations);
  } catch (error) {
    if (error instanceof CppError) return undefined;
    throw error;
  }
}

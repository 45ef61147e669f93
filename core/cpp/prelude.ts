/**
 * The prelude: the engine's headers, parsed ahead of any game code, as a precompiled header is in an Unreal build.
 * Programs share a prelude, so none of them may change it.
 */
import type { EngineDeclarations } from "./check/engine_layer.ts";
import { NeededFiles } from "./check/needed_files.ts";
import { CppError, ENGINE_FILE } from "./diagnostics.ts";
import { isCompilerMacro } from "./preprocess/compiler_macros.ts";
import { MacroTable } from "./preprocess/macros.ts";
import { type PreprocessedFile, Preprocessor } from "./preprocess/preprocessor.ts";
import { rangeOf } from "./syntax/cursor.ts";
import { parseDeclarations } from "./syntax/declaration_parser.ts";
import type { Declaration } from "./syntax/tree.ts";

/** The engine's declarations, parsed once and shared by every program. */
export interface Prelude extends EngineDeclarations {
  readonly macros: MacroTable;
}

/** The declarations of all `files`. A fault in a file from a folder is handed to `needed`, and not thrown. */
export function parseFiles(files: readonly PreprocessedFile[], needed?: NeededFiles): Declaration[] {
  return files.flatMap(({ file, tokens, fault }) => {
    const onFault = file.isFromFolder ? (error: CppError): void => needed?.addFault(file.name, error) : undefined;
    if (fault) onFault?.(fault);
    if (tokens.length === 0) return [];
    return parseDeclarations(rangeOf(tokens, tokens[0]), { kind: "namespace", access: "public", onFault });
  });
}

/** Parses one module of the engine. `text` may use the macros of `needed`, whose declarations the result leaves out. */
export function parsePrelude(text: string, needed?: Prelude): Prelude {
  const preprocessor = new Preprocessor([{ name: ENGINE_FILE, text }], needed?.macros, () => {});
  const files = preprocessor.run();
  const words = new Set(files.flatMap(({ tokens }) => tokens.map((token) => token.text)));
  return { declarations: parseFiles(files), words, macros: preprocessor.macros };
}

export function joinPreludes(parts: readonly Prelude[]): Prelude {
  const macros = new MacroTable();
  for (const part of parts) {
    for (const [name, macro] of part.macros) if (!isCompilerMacro(name)) macros.set(name, macro);
  }
  const words = new Set(parts.flatMap((part) => [...part.words]));
  return { declarations: parts.flatMap(({ declarations }) => declarations), words, macros };
}

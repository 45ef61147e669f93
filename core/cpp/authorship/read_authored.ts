/** Makes the `Authored` record of a lesson, from its starting code and its right answers. It runs no code. */
import { CppError } from "../diagnostics.ts";
import { parseFiles, type Prelude } from "../prelude.ts";
import { type Macro, spellTokens } from "../preprocess/macros.ts";
import { Preprocessor } from "../preprocess/preprocessor.ts";
import type { SourceFile } from "../source_text.ts";
import { type Authored, type Mark, marksOf, typeKeysOf } from "./authored.ts";

interface Version {
  readonly macros: ReadonlyMap<string, string>;
  readonly marks: readonly Mark[];
  readonly typeKeys: readonly string[];
}

function definitionOf(name: string, { parameters, body }: Macro): string {
  return `${name}${parameters ? `(${parameters})` : ""} ${spellTokens(body)}`;
}

/** Gives nothing for code that cannot be parsed, which `lesson check` reports when it runs it. */
function readVersion(files: readonly SourceFile[], others: readonly SourceFile[], prelude: Prelude): Version[] {
  try {
    const preprocessor = new Preprocessor([...files, ...others], prelude.macros, () => {});
    const declarations = parseFiles(preprocessor.run().filter(({ file }) => files.includes(file)));
    const names = files.flatMap(({ text }) => Array.from(text.matchAll(/#\s*define\s+(\w+)/g), (match) => match[1]));
    const macros = new Map(names.flatMap((name): [string, string][] => {
      const macro = preprocessor.macros.get(name);
      return macro ? [[name, definitionOf(name, macro)]] : [];
    }));
    return [{ macros, marks: marksOf(declarations), typeKeys: typeKeysOf(declarations) }];
  } catch (error) {
    if (error instanceof CppError) return [];
    throw error;
  }
}

/** `versions` are the starting code and the right answers. `others` are the files that they may include. */
export function readAuthored(
  versions: readonly (readonly SourceFile[])[],
  others: readonly SourceFile[],
  prelude: Prelude,
): Authored {
  const all = versions.flatMap((files) => readVersion(files, others, prelude));
  const names = [...new Set(all.flatMap(({ macros }) => [...macros.keys()]))];
  const isFixed = (name: string): boolean => all.every(({ macros }) => macros.get(name) === all[0].macros.get(name));
  const isInAll = ({ exact }: Mark): boolean => all.every(({ marks }) => marks.some((mark) => mark.exact === exact));
  const marks = all.flatMap(({ marks, typeKeys }) => [
    ...marks.map((mark) => mark.exact && isInAll(mark) ? mark.exact : mark.key),
    ...typeKeys,
  ]);
  return {
    macros: names.filter(isFixed).map((name) => all[0].macros.get(name)!),
    openMacros: names.filter((name) => !isFixed(name)),
    marks: [...new Set(marks)].sort(),
  };
}

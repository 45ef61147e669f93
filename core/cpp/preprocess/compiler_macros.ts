/**
 * The macros that compilers define, and the keywords and extensions, such as `__declspec`, that mean nothing here. They
 * are defined in every program, beneath the game's own macros.
 */
import { ENGINE_FILE } from "../diagnostics.ts";
import { tokenize } from "../syntax/lexer.ts";
import { MacroTable, parseMacro } from "./macros.ts";

const DEFINITIONS =
  `__cplusplus 202002L; __forceinline inline; __inline inline; __int8 char; __int16 short; __int32 int;
  __int64 long long; __declspec(...); __attribute__(...); __pragma(...); _Pragma(...); __cdecl; __stdcall; __restrict;
  __restrict__; register; constinit`;

const MACROS = DEFINITIONS.split(";").map((text) => tokenize({ name: ENGINE_FILE, text }))
  .map((tokens) => [tokens[0].text, parseMacro(tokens)] as const);

export function isCompilerMacro(name: string): boolean {
  return MACROS.some(([known]) => known === name);
}

export function withCompilerMacros(outer: MacroTable | undefined): MacroTable {
  const table = new MacroTable(outer);
  for (const [name, macro] of MACROS) table.set(name, macro);
  return table;
}

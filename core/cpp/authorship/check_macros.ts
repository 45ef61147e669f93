/** The macros that a check's code sees: the engine's and the author's, and none that a learner added or changed. */
import { MacroExpander, MacroTable, parseMacro } from "../preprocess/macros.ts";
import { tokenize } from "../syntax/lexer.ts";
import type { Authored } from "./authored.ts";

/** Operators that would reach out of a macro, and take over the comparison around it. */
const LOOSE_OPERATOR = /^(\|\|?|&&|\^|\?|[=!<>]?=)$/;

/** A macro that the lesson asks for has the learner's definition, as one operand. */
export function macrosForChecks({ macros, openMacros }: Authored, engine: MacroTable, learner: MacroTable): MacroTable {
  const table = new MacroTable(engine);
  for (const text of macros) {
    const tokens = tokenize({ name: "", text });
    table.set(tokens[0].text, parseMacro(tokens));
  }
  const [open, close] = tokenize({ name: "", text: "()" });
  for (const name of openMacros) {
    const macro = learner.get(name);
    if (!macro) continue;
    const isKept = (inner: string): boolean => inner === name || macro.parameters?.includes(inner) === true;
    const body = new MacroExpander().expand(macro.body, (inner) => isKept(inner) ? undefined : learner.get(inner));
    const isLoose = body.some(({ text }) => LOOSE_OPERATOR.test(text)) && !body.some(({ text }) => text === ";");
    table.set(name, { ...macro, body: isLoose ? [open, ...body, close] : body });
  }
  return table;
}

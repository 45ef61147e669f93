import { CppError, type Diagnostic, diagnostic, ENGINE_FILE } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { SourceFile } from "../source_text.ts";
import { conditionHolds } from "./directive_conditions.ts";
import { invalidTokenError, type Token, tokenize } from "./lexer.ts";
import { type Macro, MacroExpander, MacroTable, parseMacro } from "./macros.ts";

interface Conditional {
  readonly at: Token;
  active: boolean;
  /** A branch was taken already, or the whole conditional sits in a skipped one. */
  settled: boolean;
}

/** `MYGAME_API` stands before a declaration or a class's name. Anywhere else it is an ordinary name. */
function isExportMacro({ text }: Token, next: Token | undefined): boolean {
  return text.endsWith("_API") && /^[A-Z][A-Z0-9_]*$/.test(text) &&
    (!next || next.kind === "name" || /^(~|::|\[)$/.test(next.text));
}

const LANGUAGE_VERSION: Macro = { body: tokenize({ name: ENGINE_FILE, text: "202002L" }) };

function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!.toLowerCase();
}

/**
 * The reader's files form one unit, as in a unity build. Each is read once: where it is first included, or else
 * headers before sources. An include of any other file is skipped.
 */
export class Preprocessor {
  readonly macros: MacroTable;
  private readonly expander: MacroExpander;
  private unread: SourceFile[] = [];
  private output: Token[][] = [];

  constructor(predefined: MacroTable | undefined, private readonly report: (warning: Diagnostic) => void) {
    this.macros = new MacroTable(predefined);
    this.macros.set("__cplusplus", LANGUAGE_VERSION);
    this.expander = new MacroExpander(this.macros);
  }

  /** The tokens of each file. */
  run(files: readonly SourceFile[]): Token[][] {
    const isSource = (file: SourceFile): number => Number(/\.(cpp|cc|cxx)$/i.test(file.name));
    this.unread = files.toSorted((first, second) => isSource(first) - isSource(second));
    this.output = [];
    while (this.unread.length > 0) this.readFile(this.unread[0]);
    return this.output;
  }

  private readFile(file: SourceFile): void {
    this.unread = this.unread.filter((other) => other !== file);
    const tokens = tokenize(file);
    const conditionals: Conditional[] = [];
    const kept: Token[] = [];
    for (let start = 0, end = 0; start < tokens.length; start = end) {
      const isDirective = tokens[start].text === "#" && tokens[start].startsLine;
      do end++; while (end < tokens.length && !(tokens[end].startsLine && (isDirective || tokens[end].text === "#")));
      if (isDirective) this.runDirective(tokens.slice(start + 1, end), conditionals);
      else if (conditionals.at(-1)?.active !== false) {
        const expanded = this.expander.expand(tokens.slice(start, end));
        for (let index = 0; index < expanded.length; index++) {
          const token = expanded[index];
          if (token.kind === "invalid") throw invalidTokenError(token);
          if (!isExportMacro(token, expanded.at(index + 1))) kept.push(token);
        }
      }
    }
    const unclosed = conditionals.at(-1);
    if (unclosed) throw new CppError("syntax", `This #${unclosed.at.text} has no #endif.`, unclosed.at);
    this.output.push(kept);
  }

  private runDirective(line: readonly Token[], conditionals: Conditional[]): void {
    const [directive, operand] = line;
    if (!directive) return;
    const current = conditionals.at(-1);
    const skipping = current?.active === false;
    if (/^if(n?def)?$/.test(directive.text)) {
      if (conditionals.length >= LIMITS.nesting) {
        throw new CppError("limit", `#if nests more than ${LIMITS.nesting} levels deep.`, directive);
      }
      const active = !skipping && this.holds(line);
      conditionals.push({ at: directive, active, settled: active || skipping });
    } else if (/^(elif(n?def)?|else|endif)$/.test(directive.text)) {
      if (!current) throw new CppError("syntax", `This #${directive.text} has no #if before it.`, directive);
      if (directive.text === "endif") conditionals.pop();
      else current.active = !current.settled && (directive.text === "else" || this.holds(line));
      current.settled ||= current.active;
    } else if (skipping || /^(pragma|line|warning)$/.test(directive.text)) {
      return;
    } else if (directive.text === "include") {
      const wanted = baseName(operand?.text.slice(1, -1) ?? "");
      const file = this.unread.find((candidate) => baseName(candidate.name) === wanted);
      if (file) this.readFile(file);
    } else if (directive.text === "define" || directive.text === "undef") {
      if (operand?.kind !== "name") throw new CppError("syntax", `#${directive.text} needs a name.`, directive);
      if (directive.text === "undef") this.macros.set(operand.text);
      else this.macros.set(operand.text, parseMacro(line.slice(1)));
    } else if (directive.text === "error") {
      throw new CppError("syntax", `#${line.map((token) => token.text).join(" ")}`, directive);
    } else {
      throw new CppError("syntax", `#${directive.text} is not a preprocessor directive.`, directive);
    }
  }

  private holds(line: readonly Token[]): boolean {
    const [directive, operand] = line;
    if (directive.text.endsWith("def")) return !this.macros.get(operand?.text) === directive.text.endsWith("ndef");
    return conditionHolds(line, this.expander, (name) => {
      const message =
        `'${name.text}' is not defined in these files, so it counts as 0. If your build sets it, #define it.`;
      this.report(diagnostic("warning", "undefined-macro", message, name));
    });
  }
}

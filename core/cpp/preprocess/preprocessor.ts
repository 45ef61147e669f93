/**
 * Turns files into tokens by running their directives. A compiler reads a header again for every .cpp; here it is read
 * once, where it is first included, and later includes replay its `#define`s. An include of a file that was not given
 * is skipped.
 */
import { CppError, type Diagnostic, diagnostic } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { SourceFile } from "../source_text.ts";
import { invalidTokenError, isInvalid, type Token, tokenize } from "../syntax/lexer.ts";
import { withCompilerMacros } from "./compiler_macros.ts";
import { conditionHolds } from "./directive_conditions.ts";
import { type Macro, MacroExpander, MacroTable, parseMacro, spellTokens } from "./macros.ts";
import { isHeader, isTranslationUnit, SourceTree } from "./source_tree.ts";

export interface PreprocessedFile {
  readonly file: SourceFile;
  readonly tokens: readonly Token[];
  /** Only for a file from a folder: what a compiler would stop at. Any other file's fault is thrown. */
  readonly fault?: CppError;
}

interface Conditional {
  readonly at: Token;
  active: boolean;
  /** A branch was taken already, or the whole conditional sits in a skipped one. */
  settled: boolean;
}

/** What reading a file did to the macros. Without a `macro`, it is `#undef`. */
type Effect =
  | { readonly name: string; readonly macro?: Macro }
  | { readonly included: SourceFile }
  /** A name that an `#if` of the file asked about. */
  | { readonly tested: string };

/** A file that nothing included, with all that it includes. */
interface Unit {
  /** The macros that its headers define, and that the next header sees. */
  readonly macros: MacroTable;
  readonly included: Set<SourceFile>;
  /** What the .cpp at its root has defined so far, which its headers do not see. */
  readonly hidden: Map<string, Token>;
  depth: number;
}

function newUnit(macros: MacroTable): Unit {
  return { macros, included: new Set(), hidden: new Map(), depth: 0 };
}

/** The state of preprocessing one file. */
interface Reading {
  readonly file: SourceFile;
  readonly unit: Unit;
  /** The unit's macros, or for a .cpp a table of its own over those. */
  readonly macros: MacroTable;
  readonly effects: Effect[];
  readonly kept: Token[];
  openBrackets: number;
  fault?: CppError;
}

/** `MYGAME_API` stands before a declaration or a class's name. Anywhere else it is an ordinary name. */
function isExportMacro({ text }: Token, next: Token | undefined): boolean {
  return text.endsWith("_API") && /^[A-Z][A-Za-z0-9_]*$/.test(text) &&
    (!next || next.kind === "name" || /^(~|::|\[)$/.test(next.text));
}

const GUARD = /^\s*#\s*(pragma\s+once|ifndef\s+(\w+)\s+#\s*define\s+\2\s*$)/m;
const DEFINITION = /^[ \t]*#[ \t]*define[ \t]+(\w+)/gm;
/** A name that could hardly be anything but a macro. */
const PLAINLY_MACRO = /^[A-Z][A-Z\d]*_\w+$/;

export class Preprocessor {
  /** The macros of the files that were given one by one. A scenario's steps see them all. */
  readonly macros: MacroTable;
  readonly tree: SourceTree;
  private readonly predefined: MacroTable;
  private readonly expander = new MacroExpander();
  private readonly effects = new Map<SourceFile, Effect[]>();
  /** The headers from folders that have a `#define` of each name. */
  private readonly definers = new Map<string, SourceFile[]>();
  private readonly output: PreprocessedFile[] = [];

  constructor(
    files: readonly SourceFile[],
    predefined: MacroTable | undefined,
    private readonly report: (warning: Diagnostic) => void,
  ) {
    this.tree = new SourceTree(files);
    this.predefined = withCompilerMacros(predefined);
    this.macros = new MacroTable(this.predefined);
    for (const file of files.filter(({ name, isFromFolder }) => isFromFolder && isHeader(name))) {
      for (const name of new Set(Array.from(file.text.matchAll(DEFINITION), (match) => match[1]))) {
        if (!this.definers.get(name)?.push(file)) this.definers.set(name, [file]);
      }
    }
  }

  /**
   * Preprocesses all files. Headers that were given one by one share their macros, as users paste them without the
   * includes between them.
   */
  run(): readonly PreprocessedFile[] {
    const shared = new MacroTable(this.predefined);
    // A folder's .cpp files go first, so that each header is read after those that it counts on.
    const rank = ({ name, isFromFolder }: SourceFile): number =>
      isFromFolder ? Number(!isTranslationUnit(name)) : 2 + Number(isTranslationUnit(name));
    const files = this.tree.files.toSorted((first, second) => rank(first) - rank(second));
    for (const file of files) {
      if (file.isFromFolder) this.readAlone(file, new MacroTable(this.predefined));
      else if (isTranslationUnit(file.name)) this.readAlone(file, new MacroTable(shared));
      else this.include(file, newUnit(shared));
    }
    const unit = newUnit(this.macros);
    for (const file of files) if (!file.isFromFolder) this.include(file, unit);
    return this.output;
  }

  /** The tokens of code from outside the files, such as a scenario's step. */
  snippet(file: SourceFile): readonly Token[] {
    const unit = newUnit(this.macros);
    const reading: Reading = { file, unit, macros: this.macros, effects: [], kept: [], openBrackets: 0 };
    this.readText(file, reading);
    return reading.kept;
  }

  private readAlone(file: SourceFile, macros: MacroTable): void {
    if (!this.effects.has(file)) this.include(file, newUnit(macros));
  }

  /** Reads `file`, or replays its effects if it was read before. Its definitions go into `macros`. */
  private include(file: SourceFile, unit: Unit, macros: MacroTable = unit.macros): void {
    if (unit.included.has(file)) return;
    unit.included.add(file);
    const effects = this.effects.get(file);
    unit.depth++;
    try {
      if (unit.depth > LIMITS.nesting) {
        const at = { file: file.name, line: 1, column: 1 };
        throw new CppError("limit", `Includes nest more than ${LIMITS.nesting} levels deep.`, at);
      }
      if (!effects) this.read(file, unit, isTranslationUnit(file.name) && unit.depth === 1 ? undefined : macros);
      for (const effect of effects ?? []) {
        if ("included" in effect) this.include(effect.included, unit, macros);
        else if ("tested" in effect) this.warnIfHidden(effect.tested, file, unit);
        else macros.set(effect.name, effect.macro);
      }
    } finally {
      unit.depth--;
    }
  }

  private read(file: SourceFile, unit: Unit, macros: MacroTable = new MacroTable(unit.macros)): void {
    const reading: Reading = { file, unit, macros, effects: [], kept: [], openBrackets: 0 };
    this.effects.set(file, reading.effects);
    this.containing(reading, () => this.readText(file, reading));
    this.output.push({ file, tokens: reading.kept, fault: reading.fault });
  }

  /**
   * Runs `work`. In a file from a folder, a fault is recorded and reading goes on, so that what the file declares is
   * known.
   */
  private containing(reading: Reading, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof CppError) || !reading.file.isFromFolder) throw error;
      reading.fault ??= error;
    }
  }

  private readText(file: SourceFile, reading: Reading): void {
    const tokens = tokenize(file);
    const conditionals: Conditional[] = [];
    this.expander.allowFor(tokens.length);
    // A macro's arguments may have an `#if` among them, so text waits until the macros or the file change.
    let waiting: Token[] = [];
    for (let start = 0, end = 0; start < tokens.length; start = end) {
      const isDirective = tokens[start].text === "#" && tokens[start].startsLine;
      do {
        end++;
      } while (end < tokens.length && !(tokens[end].startsLine && (isDirective || tokens[end].text === "#")));
      if (isDirective) {
        const line = tokens.slice(start + 1, end);
        if (/^(define|undef|include|error)/.test(line[0]?.text) && conditionals.at(-1)?.active !== false) {
          this.keep(waiting, reading);
          waiting = [];
        }
        if (line.length > 0) this.containing(reading, () => this.runDirective(line, conditionals, reading));
      } else if (conditionals.at(-1)?.active !== false) {
        for (let index = start; index < end; index++) waiting.push(tokens[index]);
      }
    }
    this.keep(waiting, reading);
    const last = tokens.at(-1);
    if (last?.text === "/*") throw invalidTokenError(last);
    const unclosed = conditionals.at(-1);
    if (unclosed) throw new CppError("syntax", `This #${unclosed.at.text} has no #endif.`, unclosed.at);
  }

  /**
   * Expands `tokens` and adds them to the output. In a folder an invalid token stays, and spoils only its declaration
   * or body.
   */
  private keep(tokens: readonly Token[], reading: Reading): void {
    const expanded = this.expander.expand(tokens, (name) => this.findMacro(name, reading));
    for (let index = 0; index < expanded.length; index++) {
      const token = expanded[index];
      if (isInvalid(token) && !reading.file.isFromFolder) throw invalidTokenError(token);
      if (token.text === "{" || token.text === "(") reading.openBrackets++;
      else if (token.text === "}" || token.text === ")") reading.openBrackets--;
      if (!isExportMacro(token, expanded[index + 1])) reading.kept.push(token);
    }
  }

  /**
   * The macro `name`, even from a header that the file never includes, as unity builds and precompiled headers allow.
   */
  private findMacro(name: string, { macros, file }: Reading): Macro | undefined {
    const macro = macros.get(name);
    const definers = macro ? undefined : this.definers.get(name);
    if (!definers || macros.mentions(name) || (file.isFromFolder && !PLAINLY_MACRO.test(name))) return macro;
    const [header, rival] = this.tree.meantFrom(definers, (definer) => definer.name, file.name);
    if (rival || header === file) return undefined;
    this.readAlone(header, new MacroTable(this.predefined));
    const effect = this.effects.get(header)!.findLast((effect) => "name" in effect && effect.name === name);
    return effect && "name" in effect ? effect.macro : undefined;
  }

  private runDirective(line: readonly Token[], conditionals: Conditional[], reading: Reading): void {
    const [directive, operand] = line;
    const current = conditionals.at(-1);
    const skipping = current?.active === false;
    if (/^if(n?def)?$/.test(directive.text)) {
      if (conditionals.length >= LIMITS.nesting) {
        throw new CppError("limit", `#if nests more than ${LIMITS.nesting} levels deep.`, directive);
      }
      const opened = { at: directive, active: false, settled: skipping };
      conditionals.push(opened);
      if (!skipping) opened.settled = opened.active = this.holds(line, reading);
    } else if (/^(elif(n?def)?|else|endif)$/.test(directive.text)) {
      if (!current) throw new CppError("syntax", `This #${directive.text} has no #if before it.`, directive);
      if (directive.text === "endif") conditionals.pop();
      else current.active = !current.settled && (directive.text === "else" || this.holds(line, reading));
      current.settled ||= current.active;
    } else if (skipping || /^(pragma|line|warning|import|include_next)$/.test(directive.text)) {
      return;
    } else if (directive.text === "include") {
      this.runInclude(line, reading);
    } else if (directive.text === "define" || directive.text === "undef") {
      if (operand?.kind !== "name") throw new CppError("syntax", `#${directive.text} needs a name.`, directive);
      const macro = directive.text === "define" ? parseMacro(line.slice(1)) : undefined;
      reading.macros.set(operand.text, macro);
      reading.effects.push({ name: operand.text, macro });
      if (macro && reading.macros !== reading.unit.macros) reading.unit.hidden.set(operand.text, operand);
      else reading.unit.hidden.delete(operand.text);
    } else if (directive.text === "error") {
      // The real build sets macros that RepLab does not, and may well take another branch.
      const code = current && reading.file.isFromFolder ? "unsupported" : "syntax";
      throw new CppError(code, `#${line.map((token) => token.text).join(" ")}`, directive);
    } else {
      throw new CppError("syntax", `#${directive.text} is not a preprocessor directive.`, directive);
    }
  }

  private filesNamedBy(operand: readonly Token[], reading: Reading): readonly SourceFile[] {
    const tokens = operand[0]?.kind === "name"
      ? this.expander.expand(operand, (name) => reading.macros.get(name))
      : operand;
    const path = /^["<]([^">]*)/.exec(spellTokens(tokens))?.[1];
    return path ? this.tree.resolve(path, operand[0].file) : [];
  }

  private runInclude([directive, ...operand]: readonly Token[], reading: Reading): void {
    const [file, rival] = this.filesNamedBy(operand, reading);
    if (rival) {
      const message = `This #include was skipped, as it may mean ${file.name} or ${rival.name}. Add folders to it.`;
      this.report(diagnostic("warning", "skipped-declaration", message, directive));
    }
    if (!file || rival || file.name === directive.file) return;
    this.tree.noteInclude(directive.file, file.name);
    const { unit } = reading;
    if (reading.openBrackets <= 0 || GUARD.test(file.text)) {
      reading.effects.push({ included: file });
      return this.include(file, unit, isHeader(file.name) ? unit.macros : reading.macros);
    }
    // A piece of a class, an enum or a function, which has no meaning alone.
    if (!this.effects.has(file)) this.effects.set(file, []);
    if (unit.depth >= LIMITS.nesting) {
      throw new CppError("limit", `Includes nest more than ${LIMITS.nesting} levels deep.`, directive);
    }
    this.expander.count(file.text.length >> 2, directive);
    unit.depth++;
    try {
      this.readText(file, reading);
    } finally {
      unit.depth--;
    }
  }

  private warnIfHidden(name: string, header: SourceFile, unit: Unit): void {
    const at = unit.hidden.get(name);
    if (!at) return;
    const message = `${header.name} tests '${name}', but is read once for all files, and without this definition. ` +
      "Move the definition to a header.";
    this.report(diagnostic("warning", "undefined-macro", message, at));
  }

  private holds(line: readonly Token[], reading: Reading): boolean {
    const [directive, operand] = line;
    for (const { kind, text } of isHeader(reading.file.name) ? line.slice(1) : []) {
      if (kind !== "name") continue;
      reading.effects.push({ tested: text });
      this.warnIfHidden(text, reading.file, reading.unit);
    }
    const isDefined = (name: string): boolean => reading.macros.get(name) !== undefined;
    if (directive.text.endsWith("def")) return isDefined(operand?.text) !== directive.text.endsWith("ndef");
    return conditionHolds(line, {
      isDefined,
      canInclude: (path) => this.filesNamedBy(path, reading).length > 0,
      expand: (tokens) => this.expander.expand(tokens, (name) => this.findMacro(name, reading)),
      onUndefined: (name) => {
        const message =
          `'${name.text}' is not defined in these files, so it counts as 0. If your build sets it, #define it.`;
        this.report(diagnostic("warning", "undefined-macro", message, name));
      },
    });
  }
}

/**
 * One compilation of the user's files: it joins the preprocessor, the checker and the compiler, and is what the host
 * calls. Only code that the host reaches is checked, and a function is compiled when it is first called.
 */
import type { Authorship } from "./authorship/authored.ts";
import { macrosForChecks } from "./authorship/check_macros.ts";
import { type Intrusion, IntrusionFinder } from "./authorship/intrusions.ts";
import { overloadsOf } from "./check/calls.ts";
import type { CheckerHost } from "./check/checker_host.ts";
import { Checker } from "./check/checker.ts";
import { defaultValue } from "./check/construction.ts";
import type { Entity, FunctionEntity } from "./check/entities.ts";
import { checkTokens } from "./check/expressions.ts";
import type { CheckedBody } from "./check/ir.ts";
import { lookupIn } from "./check/lookup.ts";
import { resolveName } from "./check/name_resolution.ts";
import { NeededFiles } from "./check/needed_files.ts";
import type { RecordType } from "./check/record_type.ts";
import { checkStatements } from "./check/statements.ts";
import { instantiateTemplate } from "./check/templates.ts";
import { adopt } from "./check/temporaries.ts";
import type { Declared, Type } from "./check/types.ts";
import { CppError, type Diagnostic, type Location, UnknownNameError } from "./diagnostics.ts";
import { LIMITS } from "./limits.ts";
import { parseFiles, type Prelude } from "./prelude.ts";
import { spellTokens } from "./preprocess/macros.ts";
import { Preprocessor } from "./preprocess/preprocessor.ts";
import { Compiler, type CompilerHost } from "./run/compiler.ts";
import type { Runtime } from "./run/runtime.ts";
import { classOf } from "./run/typed_values.ts";
import {
  checkSnippet,
  checkSnippetValue,
  leftSidesOf,
  type Snippet,
  type SnippetCheck,
  type SnippetVariables,
} from "./snippets.ts";
import type { SourceFile } from "./source_text.ts";
import { Cursor, rangeOf, type TokenRange } from "./syntax/cursor.ts";
import { parseStatements } from "./syntax/statement_parser.ts";
import type { Declaration, UnreadableDeclaration } from "./syntax/tree.ts";
import { parseName } from "./syntax/type_parser.ts";
import type { Evaluate, Slots, Value } from "./values.ts";

/** What a program needs from the engine: its declarations, its native functions, and its rules for unknown code. */
export interface Host
  extends Omit<CheckerHost, "implements" | "evaluate" | "givenValue">, Omit<CompilerHost, "createDefault"> {
  givenValue(name: string, owners: readonly string[]): { key: string; text: string; at: Location } | undefined;
  readonly prelude: Prelude;
  /** Set when the program judges a learner's code. */
  readonly authorship?: Authorship;
}

function requireWithin(limit: number, files: readonly SourceFile[]): void {
  let length = 0;
  const last = files.find(({ text }) => (length += text.length) > limit);
  if (!last) return;
  const message = `The source files are over the limit of ${limit / 2 ** 20} MB.`;
  throw new CppError("limit", message, { file: last.name, line: 1, column: 1 });
}

/** The user's files, ready to be checked and run as far as they are reached. Mistakes are thrown as `CppError`. */
export class Program {
  readonly declarations: readonly Declaration[];
  readonly runtime: Runtime;
  private readonly compiler: Compiler;
  private readonly checker: Checker;
  private readonly preprocessor: Preprocessor;
  /** Reads snippets. When a learner's code is judged, it has read the checks' files and none of the learner's. */
  private readonly snippetReader: Preprocessor;
  private readonly intrusions: IntrusionFinder | undefined;
  private readonly creators = new Map<Type, () => Value>();

  constructor(
    files: readonly SourceFile[],
    createHost: (program: Program) => Host,
    readonly report: (warning: Diagnostic) => void,
  ) {
    requireWithin(LIMITS.sourceLength, files.filter(({ isFromFolder }) => !isFromFolder));
    requireWithin(LIMITS.folderLength, files);
    const host = createHost(this);
    const natives = new Map<FunctionEntity, Evaluate | undefined>();
    const native = (entity: FunctionEntity): Evaluate | undefined => {
      if (!natives.has(entity)) natives.set(entity, host.native(entity));
      return natives.get(entity);
    };
    this.preprocessor = new Preprocessor(files, host.prelude.macros, (entry) => needed.reportWhenNeeded(entry));
    const needed: NeededFiles = new NeededFiles(this.preprocessor.tree, report);
    let preprocessed = this.preprocessor.run();
    this.snippetReader = this.preprocessor;
    const { authorship, prelude } = host;
    let checkFiles: typeof preprocessed = [];
    if (authorship) {
      const macros = macrosForChecks(authorship.authored, prelude.macros, this.preprocessor.macros);
      const others = files.filter(({ name }) => !authorship.files.some((file) => file.name === name));
      this.snippetReader = new Preprocessor(others, macros, () => {});
      checkFiles = this.snippetReader.run();
      preprocessed = preprocessed.map((read) => checkFiles.find(({ file }) => file === read.file) ?? read);
    }
    this.declarations = parseFiles(preprocessed, needed);
    const reportIfAskedFor = (entry: Diagnostic): void =>
      needed.tentativeDepth > 0 ? needed.reportWhenNeeded(entry) : report(entry);
    this.checker = new Checker(
      {
        ...host,
        givenValue: (name, owners) => {
          const given = host.givenValue(name, owners);
          return given && { ...given, tokens: this.tokenize(given.text, given.at) };
        },
        implements: (entity) => native(entity) !== undefined,
        evaluate: (body, at) => {
          const outer = this.runtime.site;
          this.runtime.site = this.runtime.blame(at);
          const value = this.compiler.standalone(body)();
          this.runtime.site = outer;
          return value;
        },
      },
      host.prelude,
      this.declarations,
      reportIfAskedFor,
      needed,
    );
    for (const { tokens } of preprocessed) this.checker.budget.allowFor(tokens.length);
    this.intrusions = authorship &&
      new IntrusionFinder(this.checker, prelude, this.declarations, authorship);
    for (const { tokens } of checkFiles) this.intrusions?.noteWords(tokens);
    this.compiler = Compiler.take(
      { ...host, native, createDefault: (type, at) => this.creator(type, at)() },
      this.checker,
    );
    this.runtime = this.compiler.runtime;
  }

  /** Lets the next program start from the engine as it is checked and compiled so far. This one cannot be used again. */
  release(): void {
    if (this.compiler.checker !== this.checker) return;
    this.compiler.release();
    this.checker.release();
  }

  /** What a name, which may be qualified, means at global scope. */
  resolve(name: string, at: Location): Entity {
    const cursor = new Cursor(this.tokenize(name, at));
    const syntax = parseName(cursor);
    if (!cursor.atEnd) throw new CppError("syntax", `'${name}' is not a name.`, at);
    return resolveName(this.checker.global, syntax);
  }

  /**
   * The class of this name at global scope. If several files define one, it is the one that code at `from` would mean.
   */
  findRecord(name: string, from?: Location): RecordType | undefined {
    const entity = lookupIn(this.checker.global, name, from);
    return entity?.kind === "type" && entity.declared.type.kind === "record" ? entity.declared.type : undefined;
  }

  /** The class `templateName<argument>`. */
  instantiate(templateName: string, argument: Type, at: Location): RecordType {
    const template = lookupIn(this.checker.global, templateName);
    const entity = template?.kind === "template" &&
      instantiateTemplate(template, [{ kind: "type", declared: { type: argument } }], at);
    if (entity && entity.kind === "type" && entity.declared.type.kind === "record") return entity.declared.type;
    throw new CppError("type", `'${templateName}' must be a class template.`, at);
  }

  member(record: RecordType, name: string): Entity | undefined {
    return lookupIn(record.scope, name);
  }

  /** The non-template overloads of a member function, own or inherited. */
  methods(record: RecordType, name: string): FunctionEntity[] {
    return overloadsOf(lookupIn(record.scope, name)).filter((overload) => overload.kind === "function");
  }

  /** The names of a class's own member functions, with those that are only defined outside it. */
  methodNames(record: RecordType): string[] {
    const inside = record.members.flatMap((member) => member.kind === "function" ? [member.name.last.text] : []);
    return [...new Set([...inside, ...this.checker.qualified.get(record.plainName)?.keys() ?? []])];
  }

  /** A function's typed code, to be read. What it calls is not checked. A native has none. */
  bodyOf(entity: FunctionEntity): CheckedBody | undefined {
    return this.checker.check(entity);
  }

  /** Reports the warnings that were held back for a file from a folder, and throws its fault if it has one. */
  need(file: string): void {
    this.checker.files.need({ file, line: 1, column: 1 });
  }

  /** The first skipped declaration that mentions `word`, which may be why that name is missing. */
  unreadableWith(word: string): UnreadableDeclaration | undefined {
    return this.checker.unreadableWith(word);
  }

  /** The first skipped declaration in a file that the user named, rather than one found in a folder. */
  unreadableInNamedFile(): UnreadableDeclaration | undefined {
    return this.checker.unreadable.find(({ at }) => !this.preprocessor.tree.isFromFolder(at.file));
  }

  /** Whether a name that nothing declares is known to be the engine's. */
  isEngineName(name: string): boolean {
    return this.checker.host.isEngineName(name);
  }

  /** Whether the files declare this name at global scope, or define it as a macro. */
  isGameName(name: string): boolean {
    return this.checker.ownNames.has(name) || this.preprocessor.macros.defines(name);
  }

  /** Marks `entity` as something the host will call, together with its overrides. */
  reach(entity: FunctionEntity, origin: Location = entity.declaration.at): void {
    this.checker.reach(entity, origin);
    if (entity.owner && !entity.name.startsWith("(")) this.checker.reachVirtually(entity, origin);
  }

  /** Has `checkReached` run `check`, once the file that `at` is in is needed. */
  checkWhenNeeded(at: Location, check: () => void): void {
    this.checker.files.whenNeeded(at, () => this.checker.queueCheck(check));
  }

  /** Checks every function that has been reached, and all that those call. Throws the mistakes that it finds. */
  checkReached(): void {
    this.checker.checkReached();
  }

  /** Forgets what is reached and not yet checked, so that its mistakes do not stop the next `checkReached`. */
  dropReached(): void {
    this.checker.dropQueued();
  }

  /** Calls exactly `entity`, with no virtual dispatch. A reference to a scalar is passed as a `Reference`. */
  call(entity: FunctionEntity, self: Slots | undefined, ...values: readonly Value[]): Value {
    return this.compiler.invoke(this.compiler.code(entity), self, ...values);
  }

  /** What a virtual call of `entity` runs on an object of class `record`. */
  override(entity: FunctionEntity, record: RecordType): FunctionEntity {
    return this.compiler.override(entity, record);
  }

  callVirtual(entity: FunctionEntity, self: Slots, ...values: readonly Value[]): Value {
    return this.compiler.invoke(this.compiler.virtualCode(entity, classOf(self)), self, ...values);
  }

  /** Makes default-constructed values of `type`. */
  creator(type: Type, at: Location): () => Value {
    let create = this.creators.get(type);
    if (!create) this.creators.set(type, create = this.build([], (scope) => adopt(defaultValue(scope, type, at))).run);
    return create;
  }

  /** Copies values of `type`, as its copy constructor does. */
  copier(type: Type): (value: Value) => Value {
    return this.compiler.lifecycle.copier(type);
  }

  /** Assigns one aggregate of `type` to another, as its `operator=` does. */
  assigner(type: Type): (target: Slots, source: Slots) => void {
    return this.compiler.lifecycle.assigner(type);
  }

  /** An object of class `record` that no constructor has run on. */
  blank(record: RecordType): Slots {
    return this.compiler.lifecycle.blank(record);
  }

  /** Initialises the user's static variables on the current machine, as C++ does before `main`. */
  startStaticVariables(): void {
    this.compiler.globals.startAll();
  }

  /** An expression. It is converted to `wanted` if that is given, and tested as a condition if that is "condition". */
  expression(text: string, at: Location, variables: SnippetVariables, wanted?: Declared | "condition"): Snippet {
    return this.buildWritten(variables, (scope) => checkSnippetValue(scope, this.tokenize(text, at), wanted));
  }

  /** The left sides of the comparisons that `text` joins with `&&`, each with its spelling, to explain a failure. */
  comparedValues(text: string, at: Location, variables: SnippetVariables): { text: string; snippet: Snippet }[] {
    return Array.from(leftSidesOf(this.tokenize(text, at)), (left) => ({
      text: spellTokens(left.tokens.slice(left.start, left.end)),
      snippet: this.build(variables, (scope) => checkTokens(scope, left)),
    }));
  }

  statements(text: string, at: Location, variables: SnippetVariables): Snippet {
    return this.buildWritten(
      variables,
      (scope) => checkStatements(scope.child(), parseStatements(this.tokenize(text, at))),
    );
  }

  /** Learner's code that changes the meaning of the checks' files, or of a snippet since the last call. */
  takeIntrusion(): Intrusion | undefined {
    return this.intrusions?.take();
  }

  /** Tokens of `text`, placed as if it started at `at`. */
  private tokenize(text: string, at: Location): TokenRange {
    const tokens = this.snippetReader.snippet({ name: at.file, text, start: at });
    this.intrusions?.noteWords(tokens);
    this.checker.budget.allowFor(tokens.length);
    return rangeOf(tokens, at);
  }

  /** A snippet that a scenario or a check has as text. */
  private buildWritten(variables: SnippetVariables, check: SnippetCheck): Snippet {
    try {
      const snippet = this.build(variables, check);
      this.intrusions?.noteSnippet(snippet.body);
      return snippet;
    } catch (error) {
      if (!(error instanceof UnknownNameError) || !this.intrusions) throw error;
      const { unknownName, message } = error;
      if (!this.preprocessor.macros.get(unknownName)) throw error;
      throw error.with({ message: `${message} Your macro ${unknownName} does not apply in a check.` });
    }
  }

  private build(variables: SnippetVariables, check: SnippetCheck): Snippet {
    const { type, body } = checkSnippet(this.checker.global, variables, check);
    return { type, body, run: this.compiler.standalone(body) };
  }
}

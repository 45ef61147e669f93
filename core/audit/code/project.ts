/**
 * A project's classes and functions, checked with every unknown name opaque. A fault is kept to the declaration that has
 * it and becomes a note, so the rest is still read.
 */
import {
  CppError,
  type Declaration,
  type Diagnostic,
  diagnostic,
  failureDiagnostic,
  type FunctionEntity,
  type Location,
  type RecordDeclaration,
  type RecordType,
  type SourceFile,
} from "../../cpp/mod.ts";
import { Engine, modulesNamedIn } from "../../unreal/mod.ts";
import { isA } from "./class_kinds.ts";
import { isEngineFunction } from "./engine_calls.ts";
import type { OtherFunctions } from "./expression_reader.ts";
import { readFunction } from "./function_reader.ts";
import { type Call, type FunctionCode, operation, pathOf, seenByCaller, type Term } from "./terms.ts";

/** The most tokens in the body of a function that is tried as a plain getter. */
const MAX_GETTER_TOKENS = 16;

function withoutCode(unread: readonly CppError[]): FunctionCode {
  return { events: [], returnsTrue: operation("?"), results: [], unread };
}

export function hasSpecifier(member: { readonly declaration: Declaration }, ...names: readonly string[]): boolean {
  return names.some((name) => member.declaration.annotation?.specifiers.has(name));
}

export class Project implements OtherFunctions {
  readonly engine: Engine;
  /** The game's classes and structs, in the order of their files. */
  readonly records: RecordType[] = [];
  /** What could not be read. */
  readonly notes: Diagnostic[] = [];
  private readonly methods = new Map<RecordType, FunctionEntity[]>();
  private readonly subclasses = new Map<RecordType, RecordType[]>();
  private readonly codes = new Map<FunctionEntity, FunctionCode>();

  /** Throws a `CppError` only if the files are over a limit. */
  constructor(files: readonly SourceFile[]) {
    const report = (entry: Diagnostic): void => {
      if (entry.code === "skipped-declaration") this.notes.push({ ...entry, severity: "note" });
    };
    this.engine = new Engine(files, report, {
      modules: modulesNamedIn(files.map(({ text }) => text)),
      onlyReads: true,
    });
    for (const { name } of files) {
      this.attempt("this file", { file: name, line: 1, column: 1 }, () => this.engine.program.need(name));
    }
    this.addRecords(this.engine.program.declarations, "");
  }

  /** Runs `work`. If the code has a fault, a note says that `what` was not audited. */
  attempt<Result>(what: string, at: Location, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      const { message, ...place } = failureDiagnostic(error, at);
      this.notes.push(diagnostic("note", "not-audited", `RepLab could not read ${what}. ${message}`, place));
      return undefined;
    }
  }

  /** A game class's own member functions. */
  methodsOf(record: RecordType): readonly FunctionEntity[] {
    return this.methods.get(record) ?? [];
  }

  methodNamed(record: RecordType | undefined, name: string): FunctionEntity | undefined {
    return record && this.methodsOf(record).find((method) => method.name === name);
  }

  /** The game's classes that derive from `record`, directly or not. */
  subclassesOf(record: RecordType): readonly RecordType[] {
    return this.subclasses.get(record) ?? [];
  }

  codeOf(entity: FunctionEntity): FunctionCode {
    if (!this.codes.has(entity)) {
      // A getter that calls itself finds this.
      this.codes.set(entity, withoutCode([]));
      this.codes.set(entity, this.read(entity));
    }
    return this.codes.get(entity)!;
  }

  lambdaBody(record: RecordType): FunctionEntity | undefined {
    return record.plainName === "(lambda)" ? this.engine.program.methods(record, "operator()")[0] : undefined;
  }

  gottenBy(call: Call): Term | undefined {
    const { callee, isVirtual, object } = call;
    const body = callee?.definition?.body;
    if (!body || !object || body.end - body.start > MAX_GETTER_TOKENS || callee.parameters.length > 0) return undefined;
    if (isVirtual && this.subclassesOf(callee.owner!).some((it) => this.methodNamed(it, callee.name))) return undefined;
    if (isEngineFunction(callee) && !isA(callee.owner, "AActor")) return undefined;
    const { events, results } = this.codeOf(callee);
    const isGetter = events.length === 0 && results.length === 1 && pathOf(results[0])?.startsWith("this.");
    return isGetter ? seenByCaller(results[0], call) : undefined;
  }

  private read(entity: FunctionEntity): FunctionCode {
    const { at } = entity.definition ?? entity.declaration;
    try {
      const body = this.engine.program.bodyOf(entity);
      return body ? readFunction(entity, body, this) : withoutCode([]);
    } catch (error) {
      const { message, ...place } = failureDiagnostic(error, at);
      return withoutCode([new CppError("unsupported", message, place)]);
    }
  }

  private addRecords(declarations: readonly Declaration[], prefix: string): void {
    for (const declaration of declarations) {
      if (declaration.kind === "namespace") this.addRecords(declaration.members, `${prefix}${declaration.name}::`);
      if (declaration.kind !== "record" || !declaration.members || declaration.template) continue;
      const name = prefix + declaration.name.last.text;
      if (/^[\w:]+$/.test(name)) this.attempt(name, declaration.at, () => this.addRecord(name, declaration));
    }
  }

  private addRecord(name: string, declaration: RecordDeclaration): void {
    const { program } = this.engine;
    const entity = program.resolve(name, declaration.at);
    const record = entity.kind === "type" ? entity.declared.type : undefined;
    if (record?.kind !== "record" || record.declaration !== declaration) return;
    record.requireLayout();
    this.records.push(record);
    for (const ancestor of record.lineage().slice(1)) {
      if (!this.subclasses.get(ancestor)?.push(record)) this.subclasses.set(ancestor, [record]);
    }
    const methods = program.methodNames(record).flatMap((method) =>
      this.attempt(`${name}::${method}`, declaration.at, () => program.methods(record, method)) ?? []
    );
    this.methods.set(record, methods.filter((method) => method.owner === record && !isEngineFunction(method)));
  }
}

/**
 * The classes of the user's files, read from their declarations alone, so a class is listed even if its code has
 * mistakes. It also answers what their text names, from which the writer guesses what a class needs around it.
 */
import { type ClassKind, kindOf } from "../audit/mod.ts";
import {
  CppError,
  type Declaration,
  type Location,
  type RecordDeclaration,
  type RecordType,
  type SourceFile,
} from "../cpp/mod.ts";
import { Engine, modulesNamedIn, rpcKinds } from "../unreal/mod.ts";

export interface RunnableClass {
  readonly name: string;
  readonly kind: ClassKind;
  readonly file: string;
  readonly line: number;
  /** Its replicated properties and RPCs, with those that it inherits from the project's classes. */
  readonly replicatedMembers: number;
}

/** The class and those of its ancestors that the project declares, nearest first. */
export function gameLineage(record: RecordType): RecordType[] {
  return record.lineage().filter(({ isEngine, missing }) => !isEngine && !missing);
}

export function countReplicatedMembers(record: RecordType): number {
  return gameLineage(record).flatMap(({ members }) => members).filter(({ annotation }) =>
    rpcKinds(annotation).length > 0 || annotation?.specifiers.has("replicated") ||
    annotation?.specifiers.has("replicatedusing")
  ).length;
}

export function overrides(record: RecordType, name: string): boolean {
  return gameLineage(record).flatMap(({ members }) => members)
    .some((member) => member.kind === "function" && member.name.last.text === name);
}

/** False for the objects that each machine makes for itself, such as a game instance or a widget. */
export function canBeInAnActor(record: RecordType): boolean {
  const base = record.lineage().find(({ isEngine, missing }) => isEngine || missing)!;
  return kindOf(record) !== "object" || /^U(Object|AttributeSet)$/.test(base.name) ||
    overrides(record, "IsSupportedForNetworking");
}

/** Gives `undefined` where `read` meets a mistake in game code. */
export function unlessMistaken<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof CppError) return undefined;
    throw error;
  }
}

function withoutComments(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
}

export interface FunctionSite {
  readonly className?: string;
  readonly name: string;
  readonly text: string;
}

export class Project {
  readonly engine: Engine;
  /** Its `UObject` classes, in file order. */
  readonly classes: readonly RecordType[];
  private readonly texts = new Map<RecordType, string>();

  /** Throws a `CppError` if the files cannot be indexed. Call `release` when done. */
  constructor(readonly files: readonly SourceFile[]) {
    const modules = modulesNamedIn(files.map(({ text }) => text), ["Engine"]);
    this.engine = new Engine(files, () => {}, { modules, leniency: "assume" });
    const { program } = this.engine;
    const declarations = program.declarations.filter((declaration): declaration is RecordDeclaration =>
      declaration.kind === "record" && declaration.members !== undefined && !declaration.template &&
      declaration.bases.length > 0 && declaration.annotation?.at.text !== "USTRUCT"
    );
    this.classes = declarations.flatMap(({ name, at }) =>
      unlessMistaken(() => {
        const record = program.findRecord(name.last.text, at);
        return record && !record.isEngine && kindOf(record) ? [record] : [];
      }) ?? []
    );
  }

  release(): void {
    this.engine.program.release();
  }

  /** Of several with that name, the one in `file`, or else the one that replicates most. */
  find(name: string, file?: string): RecordType | undefined {
    const named = this.classes.filter((record) => record.name === name);
    return named.find(({ declaration }) => declaration.at.file === file) ??
      named.sort((first, second) => countReplicatedMembers(second) - countReplicatedMembers(first))[0];
  }

  /** The text of the files that declare or define the class itself, without comments. */
  ownText(record: RecordType): string {
    let text = this.texts.get(record);
    if (text === undefined) {
      const defines = new RegExp(`^\\w[^\\n(=;]*\\b${record.name}::~?\\w+\\s*\\(|^${record.name}::`, "m");
      text = this.files.filter(({ name, text }) =>
        name === record.declaration.at.file || (text.includes(`${record.name}::`) && defines.test(text))
      ).map(({ text }) => withoutComments(text)).join("\n");
      this.texts.set(record, text);
    }
    return text;
  }

  /** The same, with its ancestors'. */
  textOf(record: RecordType): string {
    return gameLineage(record).map((ancestor) => this.ownText(ancestor)).join("\n");
  }

  /** The project's classes that `text` names. */
  namedIn(text: string): RecordType[] {
    const words = new Set(text.match(/\w+/g));
    return this.classes.filter(({ name }) => words.has(name));
  }

  /** The function whose body holds `at`, with its text from its first line to that one. */
  functionAt({ file, line }: Location): FunctionSite | undefined {
    const search = (declarations: readonly Declaration[], outer?: string): (FunctionSite & { line: number })[] =>
      declarations.filter(({ at }) => at.file === file && at.line <= line).flatMap((declaration) => {
        if (declaration.kind === "namespace") return search(declaration.members);
        if (declaration.kind === "record") return search(declaration.members ?? [], declaration.name.last.text);
        if (declaration.kind !== "function" || !declaration.body) return [];
        const { name: { qualifiers, last }, body: { tokens, end }, at } = declaration;
        const className = qualifiers.at(-1)?.text ?? outer;
        const lastLine = (tokens[end] ?? tokens[end - 1]).line;
        return lastLine >= line ? [{ className, name: last.text, line: at.line, text: "" }] : [];
      });
    const found = search(this.engine.program.declarations).at(-1);
    const lines = this.files.find(({ name }) => name === file)?.text.split("\n", line) ?? [];
    return found && { ...found, text: withoutComments(lines.slice(found.line - 1).join("\n")) };
  }
}

/** Every actor and component class, and the subobjects that replicate something. Empty if the files cannot be indexed. */
export function runnableClasses(files: readonly SourceFile[]): RunnableClass[] {
  const project = unlessMistaken(() => new Project(files));
  if (!project) return [];
  const listed = project.classes.filter(canBeInAnActor).map((record): RunnableClass => {
    const { file, line } = record.declaration.at;
    return { name: record.name, kind: kindOf(record)!, file, line, replicatedMembers: countReplicatedMembers(record) };
  });
  project.release();
  return listed.filter(({ kind, replicatedMembers }) => kind !== "object" || replicatedMembers > 0);
}

import { CppError, type Diagnostic, diagnostic, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { Value } from "../run/values.ts";
import type { Declaration, NameSyntax, UnreadableDeclaration } from "../syntax/tree.ts";
import { indexDeclarations } from "./declaration_index.ts";
import { type FunctionEntity, functionName, type Global, typeEntity } from "./entities.ts";
import { checkFunctionBody } from "./function_bodies.ts";
import type { CheckedBody } from "./ir.ts";
import { lookupIn } from "./lookup.ts";
import type { RecordType } from "./record_type.ts";
import { Scope } from "./scope.ts";
import { BUILTIN_TYPES } from "./types.ts";
import { findOverride } from "./virtuals.ts";

/** What the checker asks of whoever supplies the engine. */
export interface CheckerHost {
  /** The base to assume for a class that is only pointed to: a name, "" for none, or `undefined` to refuse. */
  assumedBase(className: string): string | undefined;
  /** Whether a name that nothing declares is known to be the engine's. */
  isEngineName(name: string): boolean;
  /** Whether a member may be defined without being declared in its class, as the header tool declares some. */
  isImplicitMember(record: RecordType, name: string): boolean;
  /** Whether a statement that uses these names, some unknown, can be left out of `caller`. */
  canSkip(names: readonly string[], caller: FunctionEntity | undefined): boolean;
  /** Whether the host implements a function that has no body. It may reach others, or throw a `CppError`. */
  implements(entity: FunctionEntity): boolean;
  evaluate(body: CheckedBody, at: Location): Value;
}

export interface QualifiedDeclaration {
  readonly declaration: Declaration & { readonly name: NameSyntax };
  readonly scope: Scope;
}

/** Checks what can be reached, and nothing else. */
export class Checker {
  readonly global: Scope = new Scope(this);
  /** Classes that are pointed to but not declared. */
  readonly assumedClasses: Map<string, RecordType> = new Map();
  /** Keyed by the name of the class or namespace they are members of, and then by their own. */
  readonly qualified: Map<string, Map<string, QualifiedDeclaration[]>> = new Map();
  readonly unreadable: UnreadableDeclaration[] = [];
  private readonly queue: FunctionEntity[] = [];
  private readonly reached = new Set<FunctionEntity>();
  private readonly constructed = new Set<RecordType>();
  private readonly calledVirtually = new Set<FunctionEntity>();
  private readonly usedGlobals = new Set<Global>();
  private readonly fileOrder: readonly string[];
  private lastId = 0;
  private globalCount = 0;
  private instanceCount = 0;

  constructor(
    readonly host: CheckerHost,
    prelude: readonly Declaration[],
    declarations: readonly Declaration[],
    readonly report: (warning: Diagnostic) => void,
  ) {
    for (const [name, type] of BUILTIN_TYPES) this.global.entities.set(name, typeEntity(type));
    this.global.indexes = [indexDeclarations(declarations), indexDeclarations(prelude)];
    this.fileOrder = [...new Set(declarations.map(({ at }) => at.file))];
    this.collect(this.global, declarations);
  }

  newId(): number {
    return ++this.lastId;
  }

  newGlobalIndex(): number {
    return this.globalCount++;
  }

  noteUsed(variable: Global): void {
    if (variable.startsAt) this.usedGlobals.add(variable);
  }

  /** The variables that checked code uses, in the order in which C++ initialises them. */
  startingOrder(): Global[] {
    const sound: Global[] = [];
    for (const variable of this.usedGlobals) {
      try {
        variable.initializer!();
        sound.push(variable);
      } catch (error) {
        // Its own use reports the mistake, if that is ever run.
        if (!(error instanceof CppError) || error.code === "limit") throw error;
      }
    }
    const rank = ({ file }: Location): number => this.fileOrder.indexOf(file);
    return sound.sort(({ startsAt: a }, { startsAt: b }) =>
      rank(a!) - rank(b!) || a!.line - b!.line || a!.column - b!.column
    );
  }

  countInstance(name: string, at: Location): void {
    if (++this.instanceCount <= LIMITS.templateInstances && name.length < 2000) return;
    throw new CppError("limit", `Templates expand without end (more than ${LIMITS.templateInstances} instances).`, at);
  }

  unreadableWith(word: string): UnreadableDeclaration | undefined {
    return this.unreadable.find(({ words }) => words.has(word));
  }

  /** Queues `entity` to be checked. `origin` is blamed for mistakes that show only inside engine code. */
  reach(entity: FunctionEntity, origin: Location): void {
    if (this.reached.has(entity)) return;
    this.reached.add(entity);
    entity.origin ??= origin;
    this.queue.push(entity);
  }

  /** A virtual call reaches the override in every class that is constructed. */
  reachVirtually(entity: FunctionEntity, origin: Location): void {
    if (this.calledVirtually.has(entity)) return;
    this.calledVirtually.add(entity);
    entity.origin ??= origin;
    for (const record of this.constructed) this.reachOverride(record, entity);
  }

  isConstructed(record: RecordType): boolean {
    return this.constructed.has(record);
  }

  noteConstructed(record: RecordType): void {
    if (this.constructed.has(record)) return;
    this.constructed.add(record);
    for (const entity of this.calledVirtually) this.reachOverride(record, entity);
  }

  checkReached(): void {
    for (let entity = this.queue.shift(); entity; entity = this.queue.shift()) this.check(entity);
  }

  /** The checked body, or `undefined` for a function that the host implements. */
  check(entity: FunctionEntity): CheckedBody | undefined {
    if (entity.checked === "in progress") {
      const message = `${functionName(entity)} is needed before its own body is complete. Give it a return type.`;
      throw new CppError("type", message, entity.declaration.at);
    }
    if (entity.checked || (!entity.definition && this.host.implements(entity))) return entity.checked;
    entity.checked = "in progress";
    try {
      return entity.checked = checkFunctionBody(entity);
    } catch (error) {
      entity.checked = undefined;
      if (error instanceof CppError && error.at.file === ENGINE_FILE && entity.origin) {
        error.at = entity.origin;
        if (entity.origin.file !== ENGINE_FILE) error.message = `In ${functionName(entity)}: ${error.message}`;
      }
      throw error;
    }
  }

  private reachOverride(record: RecordType, entity: FunctionEntity): void {
    if (!record.derivesFrom(entity.owner!)) return;
    const override = findOverride(record, entity);
    if (!override.declaration.modifiers.has("pure")) this.reach(override, entity.origin!);
  }

  private collect(scope: Scope, declarations: readonly Declaration[]): void {
    const index = indexDeclarations(declarations);
    for (const declaration of index.outOfLine) {
      const owner = declaration.name.qualifiers.at(-1)!.text;
      const members = this.qualified.get(owner) ?? new Map<string, QualifiedDeclaration[]>();
      const { text } = declaration.name.last;
      if (!members.get(text)?.push({ declaration, scope })) members.set(text, [{ declaration, scope }]);
      this.qualified.set(owner, members);
    }
    for (const declaration of index.unreadable) {
      this.unreadable.push(declaration);
      const message = `This declaration was skipped, as RepLab could not read it. ${declaration.error.message}`;
      this.report(diagnostic("warning", "skipped-declaration", message, declaration.error.at));
    }
    for (const declaration of declarations) {
      if (declaration.kind !== "namespace") continue;
      const inner = lookupIn(scope, declaration.name);
      if (inner?.kind === "namespace") this.collect(inner.scope, declaration.members);
    }
  }
}

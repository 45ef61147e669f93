import { type EngineDeclarations, EngineLayer, namesDeclaredBy, type Use } from "./engine_layer.ts";
import { CppError, type Diagnostic, diagnostic, ENGINE_FILE, joinErrors, type Location } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { Value } from "../run/values.ts";
import type { TokenRange } from "../syntax/cursor.ts";
import { type Leniency, leniencyOf } from "./body.ts";
import { trapFor } from "./traps.ts";
import type {
  Declaration,
  NameSyntax,
  RecordDeclaration,
  StaticAssert,
  UnreadableDeclaration,
} from "../syntax/tree.ts";
import { indexDeclarations } from "./declaration_index.ts";
import { checkSpecializedTypes } from "./declaration_order.ts";
import { type Entity, type Field, type FunctionEntity, functionName, type Global, typeEntity } from "./entities.ts";
import { checkFunctionBody } from "./function_bodies.ts";
import type { CheckedBody } from "./ir.ts";
import { lookupOwn, tryResolve } from "./lookup.ts";
import type { NeededFiles } from "./needed_files.ts";
import { FIRST_INTERFACE_SLOT, type RecordType } from "./record_type.ts";
import { Scope } from "./scope.ts";
import { checkOuterAssertion } from "./static_asserts.ts";
import { BUILTIN_TYPES, type Type } from "./types.ts";
import { findOverride } from "./virtuals.ts";

/** What the checker asks of whoever supplies the engine. */
export interface CheckerHost {
  /** The base to assume for a class that is only pointed to: a name, "" for none, or `undefined` to refuse. */
  assumedBase(className: string): string | undefined;
  /** Whether a name that nothing declares is known to be the engine's. */
  isEngineName(name: string): boolean;
  /** Whether a member may be defined without being declared in its class, as the header tool declares some. */
  isImplicitMember(record: RecordType, name: string): boolean;
  /** The members that the header tool adds to a class. `outside` are its definitions that stand elsewhere, by name. */
  generatedMembers(
    declaration: RecordDeclaration,
    outside: ReadonlyMap<string, readonly QualifiedDeclaration[]> | undefined,
  ): readonly Declaration[];
  /** For a function, or with none for code outside any. */
  leniencyOf(entity: FunctionEntity | undefined): Leniency;
  /** Whether an undeclared name, looked for in the classes `owners`, must never be assumed. */
  isRefused(name: string, owners: readonly string[]): boolean;
  /** Whether it is known to be about sound, meshes, widgets and the like. */
  isCosmetic(name: string, owners: readonly string[]): boolean;
  /** Whether calls of those may be left out of `caller`, even if nothing is assumed there. */
  maySkipCalls(caller: FunctionEntity | undefined): boolean;
  /** The value that the scenario gives an opaque expression with this last name. */
  givenValue(name: string, owners: readonly string[]): { key: string; text: string; tokens: TokenRange } | undefined;
  isObjectClass(record: RecordType): boolean;
  isReplicated(field: Field): boolean;
  /** Whether code that is handed one could move bits. */
  isArchive(type: Type): boolean;
  /** Whether the host implements a function that has no body. It may reach others, or throw a `CppError`. */
  implements(entity: FunctionEntity): boolean;
  evaluate(body: CheckedBody, at: Location): Value;
}

export interface QualifiedDeclaration {
  readonly declaration: Declaration & { readonly name: NameSyntax };
  readonly scope: Scope;
}

function originOf(entity: FunctionEntity): Location {
  return entity.origin ?? entity.declaration.at;
}

/** Checks what can be reached, and nothing else. */
export class Checker {
  readonly layer: EngineLayer;
  readonly global: Scope;
  /** The global names that the program declares. */
  readonly ownNames: ReadonlySet<string>;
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
  private readonly isSound = new Map<Global, boolean>();
  private readonly fileOrder: ReadonlyMap<string, number>;
  /** Those whose bodies this program has asked for. */
  private readonly visited = new Set<FunctionEntity>();
  private readonly withOrigins: FunctionEntity[] = [];
  /** The engine's functions whose checked bodies hold something of this program's. */
  private readonly unkept: FunctionEntity[] = [];
  private readonly ownInstances = new Map<object, Map<string, unknown>>();
  /** Of the engine's body that is being checked. */
  private uses: Use[] | undefined;
  private globalCount = 0;
  private interfaceSlotCount = 0;
  private instanceCount = 0;
  private definitionDepth = 0;
  private stepsLeft: number = LIMITS.checkerSteps;
  /** Of declarations that no code reaches, but that a compiler would check. */
  private readonly pendingChecks: (() => void)[] = [];
  private readonly variables: { readonly name: NameSyntax; readonly scope: Scope }[] = [];

  constructor(
    readonly host: CheckerHost,
    engine: EngineDeclarations,
    declarations: readonly Declaration[],
    readonly report: (warning: Diagnostic) => void,
    readonly files: NeededFiles,
  ) {
    const indexes = [indexDeclarations(declarations), indexDeclarations(engine.declarations)] as const;
    this.ownNames = namesDeclaredBy(...indexes);
    this.layer = EngineLayer.take(engine, host.leniencyOf(undefined), indexes[0], this.ownNames);
    this.layer.checker = this;
    this.global = new Scope(this.layer, undefined, false);
    for (const [name, type] of BUILTIN_TYPES) this.global.entities.set(name, typeEntity(type));
    this.global.indexes = indexes;
    this.fileOrder = new Map([...new Set(declarations.map(({ at }) => at.file))].map((file, rank) => [file, rank]));
    this.collect(this.global, declarations);
  }

  /** Hands the engine's layer on. Nothing of this program can be used afterwards. */
  release(): void {
    if (this.layer.checker !== this) return;
    for (const entity of [...this.withOrigins, ...this.visited]) entity.origin = undefined;
    for (const entity of this.unkept) entity.checked = undefined;
    for (const record of this.layer.missingClasses.values()) record.missing = record.missingInEngine;
    this.layer.handOn();
  }

  newId(): number {
    return ++this.layer.lastId;
  }

  /** The engine's variables have the even indexes. */
  newGlobalIndex(scope: Scope): number {
    return scope.isShared ? 2 * this.layer.globalCount++ : 2 * this.globalCount++ + 1;
  }

  /** Where the instances of `template` are kept whose parameters have their meanings in `scope`. */
  instancesOf<Instance>(template: { readonly instances: Map<string, Instance> }, scope: Scope): Map<string, Instance> {
    if (scope.isShared) return template.instances;
    if (!this.ownInstances.has(template)) this.ownInstances.set(template, new Map());
    return this.ownInstances.get(template) as Map<string, Instance>;
  }

  /** Notes something that the body being checked needs of every program. */
  noteUse(use: Use): void {
    this.uses?.push(use);
  }

  newInterfaceSlot(): number {
    return FIRST_INTERFACE_SLOT + this.interfaceSlotCount++;
  }

  noteUsed(variable: Global): void {
    if (!variable.startsAt) return;
    this.files.need(variable.startsAt);
    if (this.files.tentativeDepth === 0 || !this.files.tree.isFromFolder(variable.startsAt.file)) {
      this.usedGlobals.add(variable);
    }
  }

  isUsed(variable: Global): boolean {
    return this.usedGlobals.has(variable);
  }

  /** The reader's static variables, in the order in which C++ initialises them. */
  startingOrder(): Global[] {
    const consider = (find: () => Entity | undefined): void =>
      this.tentatively(() => {
        const variable = find();
        if (variable?.kind !== "global" || !variable.startsAt || this.isSound.has(variable)) return;
        this.isSound.set(variable, false);
        variable.initializer!();
        this.isSound.set(variable, true);
      });
    for (const { name, scope } of this.variables.splice(0)) consider(() => tryResolve(scope, name));
    for (const variable of this.usedGlobals) consider(() => variable);
    const rank = ({ file }: Location): number => this.fileOrder.get(file) ?? -1;
    return [...this.isSound.keys()].filter((variable) => this.isSound.get(variable)).sort((
      { startsAt: a },
      { startsAt: b },
    ) => rank(a!) - rank(b!) || a!.line - b!.line || a!.column - b!.column);
  }

  /** Checks code that nothing may need. A mistake in it, or in what it calls, waits until that is run. */
  tentatively(check: () => void): void {
    const queued = this.queue.length;
    this.files.tentativeDepth++;
    try {
      check();
    } catch (error) {
      if (!(error instanceof CppError) || error.code === "limit") throw error;
    } finally {
      this.files.tentativeDepth--;
    }
    for (const entity of this.queue.splice(queued)) this.reached.delete(entity);
  }

  countInstance(name: string, scope: Scope, at: Location): void {
    if (scope.isShared) this.layer.instanceCount++;
    if (++this.instanceCount <= LIMITS.templateInstances && name.length < 2000) return;
    throw new CppError("limit", `Templates expand without end (more than ${LIMITS.templateInstances} instances).`, at);
  }

  allowFor(tokenCount: number): void {
    this.stepsLeft = Math.max(this.stepsLeft, LIMITS.checkerSteps) + tokenCount * LIMITS.checkerStepsPerToken;
  }

  /** Some code can be read in exponentially many ways, so the checker has a budget as running code has. */
  step(at: Location, count = 1): void {
    if ((this.stepsLeft -= count) < 0) {
      throw new CppError("limit", "This code takes too many steps to check. Simplify it.", at);
    }
  }

  /** Runs `define`, which may need other definitions first. */
  defining<T>(at: Location, define: () => T): T {
    if (this.definitionDepth >= LIMITS.definitionDepth) {
      const message = `Definitions depend on each other more than ${LIMITS.definitionDepth} deep. ` +
        "Does a template, or a default value, name itself without end?";
      throw new CppError("limit", message, at);
    }
    this.definitionDepth++;
    try {
      return define();
    } catch (error) {
      // A limit can strike anywhere, and leave a definition half made.
      if (!(error instanceof CppError) || error.code === "limit") this.layer.isSpoiled = true;
      throw error;
    } finally {
      this.definitionDepth--;
    }
  }

  unreadableWith(word: string): UnreadableDeclaration | undefined {
    return this.unreadable.find(({ words }) => words.has(word));
  }

  /** Queues `entity` to be checked. `origin` is blamed for mistakes that show only inside engine code. */
  reach(entity: FunctionEntity, origin: Location): void {
    this.uses?.push((checker, by) => checker.reach(entity, originOf(by)));
    this.enqueue(entity, origin);
  }

  /** A virtual call reaches the override in every class that is constructed. */
  reachVirtually(entity: FunctionEntity, origin: Location): void {
    this.uses?.push((checker, by) => checker.reachVirtually(entity, originOf(by)));
    if (this.calledVirtually.has(entity)) return;
    this.calledVirtually.add(entity);
    this.withOrigins.push(entity);
    entity.origin ??= origin;
    for (const record of this.constructed) this.reachOverride(record, entity);
  }

  isConstructed(record: RecordType): boolean {
    return this.constructed.has(record);
  }

  noteConstructed(record: RecordType): void {
    this.files.need(record.declaration.at);
    if (this.constructed.has(record)) return;
    this.constructed.add(record);
    for (const entity of this.calledVirtually) this.reachOverride(record, entity);
  }

  queueAssertion(scope: Scope, declaration: StaticAssert): void {
    this.pendingChecks.push(() => checkOuterAssertion(scope, declaration));
  }

  /** Goes on past a refusal, so that one run lists them all. */
  checkReached(): void {
    const errors: CppError[] = [];
    while (this.pendingChecks.length > 0 || this.queue.length > 0) {
      try {
        const pending = this.pendingChecks.shift();
        if (pending) pending();
        else this.check(this.queue.shift()!);
      } catch (error) {
        if (!(error instanceof CppError)) throw error;
        errors.push(error);
        if (error.code !== "unsupported") break;
      }
    }
    if (errors.length > 0) throw joinErrors(errors);
  }

  /** The checked body, or `undefined` for a function that the host implements. */
  check(entity: FunctionEntity): CheckedBody | undefined {
    if (entity.checked === "in progress") {
      const message = `${functionName(entity)} is needed before its own body is complete. Give it a return type.`;
      throw new CppError("type", message, entity.declaration.at);
    }
    this.files.need(entity.declaration.at);
    if (entity.definition) this.files.need(entity.definition.at);
    const isNew = !this.visited.has(entity);
    if (entity.checked && !isNew) return entity.checked;
    this.visited.add(entity);
    this.uses?.push((checker, by) => {
      entity.origin ??= originOf(by);
      checker.check(entity);
    });
    const { layer, uses: outerUses } = this;
    const [contacts, isDeduced] = [layer.gameContacts, !entity.result];
    const uses = this.uses = entity.scope.isShared && !entity.checked ? [] : undefined;
    try {
      if (!entity.checked) return this.checkAnew(entity);
      for (const use of layer.uses.get(entity) ?? []) use(this, entity);
      return entity.checked;
    } finally {
      this.uses = outerUses;
      if (uses && entity.checked && layer.gameContacts === contacts) layer.uses.set(entity, uses);
      else if (uses && entity.checked) {
        this.unkept.push(entity);
        if (isDeduced) layer.isSpoiled = true;
      }
    }
  }

  /** The body of `entity`, if this program has had it checked. */
  checkedBody(entity: FunctionEntity): CheckedBody | undefined {
    return typeof entity.checked === "object" && this.visited.has(entity) ? entity.checked : undefined;
  }

  private checkAnew(entity: FunctionEntity): CheckedBody | undefined {
    try {
      if (!entity.definition && this.host.implements(entity)) return undefined;
      entity.checked = "in progress";
      return entity.checked = this.defining(entity.declaration.at, () => checkFunctionBody(entity));
    } catch (error) {
      const { origin, checked } = entity;
      entity.checked = undefined;
      if (!(error instanceof CppError)) throw error;
      const { file } = error.at.file === ENGINE_FILE ? origin ?? error.at : error.at;
      const statement = entity.result && trapFor(this, leniencyOf(entity.scope, entity), error, file);
      if (statement) return entity.checked = { statement, slotCount: entity.parameters.length + 2, cost: 1 };
      if (!checked || !origin || origin.file === ENGINE_FILE) throw error;
      throw joinErrors(
        [error, ...error.others].map((each) =>
          each.at.file === ENGINE_FILE
            ? each.with({ at: origin, message: `In ${functionName(entity)}: ${each.message}`, others: [] })
            : each.with({ others: [] })
        ),
      );
    }
  }

  private enqueue(entity: FunctionEntity, origin: Location): void {
    if (this.reached.has(entity)) return;
    this.reached.add(entity);
    this.withOrigins.push(entity);
    entity.origin ??= origin;
    this.queue.push(entity);
  }

  private reachOverride(record: RecordType, entity: FunctionEntity): void {
    if (!record.derivesFrom(entity.owner!)) return;
    const override = findOverride(record, entity);
    if (!override.declaration.modifiers.has("pure")) this.enqueue(override, entity.origin!);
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
      this.files.reportWhenNeeded(diagnostic("warning", "skipped-declaration", message, declaration.error.at));
    }
    for (const declaration of declarations) {
      if (declaration.kind === "record" && declaration.template?.length === 0) {
        this.files.whenNeeded(
          declaration.at,
          () => this.pendingChecks.push(() => checkSpecializedTypes(scope, declaration)),
        );
      }
      if (declaration.kind === "staticAssert") {
        this.files.whenNeeded(declaration.at, () => this.queueAssertion(scope, declaration));
      }
      if (declaration.kind === "variable" && !declaration.template) {
        this.variables.push({ name: declaration.name, scope });
      }
      if (declaration.kind !== "namespace") continue;
      const rivals = scope.known(declaration.name) ? [] : scope.indexes[0].byName.get(declaration.name) ?? [];
      const rival = rivals.find(({ kind, at }) => kind !== "namespace" && at.file === declaration.at.file);
      if (rival) {
        const message =
          `'${declaration.name}' cannot name both a namespace and what is at ${rival.at.file}:${rival.at.line}.`;
        this.files.addFault(declaration.at.file, new CppError("type", message, declaration.at));
        continue;
      }
      const inner = lookupOwn(scope, declaration.name, declaration.at);
      if (inner?.kind === "namespace") this.collect(inner.scope, declaration.members);
    }
  }
}

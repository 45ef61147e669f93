/**
 * Drives the checking of one program: tracks which functions are reached, and checks the body of each once. An engine
 * body that an earlier program checked is reused, and what it reached then is reached again.
 */
import { CppError, type Diagnostic, ENGINE_FILE, joinErrors, type Location } from "../diagnostics.ts";
import type { Declaration, StaticAssert, UnreadableDeclaration } from "../syntax/tree.ts";
import { leniencyOf } from "./body.ts";
import { CheckBudget } from "./budget.ts";
import type { CheckerHost, QualifiedDeclaration } from "./checker_host.ts";
import { indexDeclarations } from "./declaration_index.ts";
import { surveyDeclarations } from "./declaration_survey.ts";
import { type EngineDeclarations, EngineLayer, namesDeclaredBy, type Use } from "./engine_layer.ts";
import { type FunctionEntity, functionName, typeEntity } from "./entities.ts";
import { checkFunctionBody } from "./function_bodies.ts";
import type { CheckedBody } from "./ir.ts";
import type { NeededFiles } from "./needed_files.ts";
import { FIRST_INTERFACE_SLOT, type RecordType } from "./record_type.ts";
import { Scope } from "./scope.ts";
import { checkOuterAssertion } from "./static_asserts.ts";
import { StaticVariables } from "./static_variables.ts";
import { trapFor } from "./traps.ts";
import { BUILTIN_TYPES } from "./types.ts";
import { findOverride } from "./virtuals.ts";

function originOf(entity: FunctionEntity): Location {
  return entity.origin ?? entity.declaration.at;
}

/** Checks the code that can be reached from what the host asks for, and nothing else. */
export class Checker {
  readonly layer: EngineLayer;
  readonly global: Scope;
  readonly budget: CheckBudget;
  readonly statics: StaticVariables;
  /** The global names that the program declares. */
  readonly ownNames: ReadonlySet<string>;
  /** Classes that are pointed to but not declared. */
  readonly assumedClasses: Map<string, RecordType> = new Map();
  /** Definitions such as `AHero::Fire`, keyed by the name of their class or namespace, and then by their own. */
  readonly qualified: Map<string, Map<string, QualifiedDeclaration[]>> = new Map();
  readonly unreadable: UnreadableDeclaration[] = [];
  /** Functions that are reached, and not yet checked. */
  private readonly queue: FunctionEntity[] = [];
  private readonly reached = new Set<FunctionEntity>();
  private readonly constructed = new Set<RecordType>();
  private readonly calledVirtually = new Set<FunctionEntity>();
  /** The functions whose bodies this program has asked for. */
  readonly visited: Set<FunctionEntity> = new Set();
  /** The functions whose `origin` this program has set, which `release` must clear. */
  private readonly withOrigins: FunctionEntity[] = [];
  /** Engine functions whose checked bodies depend on this program, so that `release` must discard them. */
  private readonly unkept: FunctionEntity[] = [];
  /** The template instances that involve this program's types, by template. The engine layer must not keep them. */
  private readonly ownInstances = new Map<object, Map<string, unknown>>();
  /** What the engine body that is being checked has needed so far. Absent while game code is checked. */
  private uses: Use[] | undefined;
  private globalCount = 0;
  private interfaceSlotCount = 0;
  /** Checks of declarations that no code reaches, but that a compiler would check. */
  private readonly pendingChecks: (() => void)[] = [];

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
    this.budget = new CheckBudget(this.layer);
    this.statics = new StaticVariables(this, declarations);
    surveyDeclarations(this.global, declarations);
  }

  /** Hands the engine's layer on. Nothing of this program can be used afterwards. */
  release(): void {
    for (const entity of [...this.withOrigins, ...this.visited]) entity.origin = undefined;
    for (const entity of this.unkept) entity.checked = undefined;
    for (const record of this.layer.missingClasses.values()) record.missing = record.missingInEngine;
    this.layer.handOn();
  }

  newId(): number {
    return ++this.layer.lastId;
  }

  /**
   * A new index in `Runtime.globals`. The engine's variables have even ones and the game's odd, so a kept layer's stay
   * valid.
   */
  newGlobalIndex(scope: Scope): number {
    return scope.isShared ? 2 * this.layer.globalCount++ : 2 * this.globalCount++ + 1;
  }

  /**
   * The cache for instances of `template` whose arguments are bound in `scope`: the template's own, unless they involve
   * game code.
   */
  instancesOf<Instance>(template: { readonly instances: Map<string, Instance> }, scope: Scope): Map<string, Instance> {
    if (scope.isShared) return template.instances;
    if (!this.ownInstances.has(template)) this.ownInstances.set(template, new Map());
    return this.ownInstances.get(template) as Map<string, Instance>;
  }

  /** Notes something that the current engine body needs, to be repeated in each program that reuses the body. */
  noteUse(use: Use): void {
    this.uses?.push(use);
  }

  newInterfaceSlot(): number {
    return FIRST_INTERFACE_SLOT + this.interfaceSlotCount++;
  }

  /**
   * Checks code that the run may never need. A mistake in it, or in what it calls, is raised only if that code is run.
   */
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
    this.dropQueued(queued);
  }

  /** Takes functions out of the queue, all but the first `kept`. */
  dropQueued(kept = 0): void {
    for (const entity of this.queue.splice(kept)) this.reached.delete(entity);
  }

  /** The first declaration that could not be parsed and that mentions `word`. */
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

  /** Has `checkReached` run `check`, for a declaration that no code reaches. */
  queueCheck(check: () => void): void {
    this.pendingChecks.push(check);
  }

  queueAssertion(scope: Scope, declaration: StaticAssert): void {
    this.queueCheck(() => checkOuterAssertion(scope, declaration));
  }

  /**
   * Checks all that is queued. It goes on past a refusal, so that one run lists them all, and stops at any other error.
   */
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
    const contacts = layer.gameContacts;
    const isDeduced = !entity.result;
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
      return entity.checked = this.budget.defining(entity.declaration.at, () => checkFunctionBody(entity));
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
}

/**
 * Turns checked code into closures, one function at a time, when each is first called. Every call of a compiled
 * function is charged against the step budget, and counted against the depth limit.
 */
import type { Checker } from "../check/checker.ts";
import { type FunctionEntity, functionName } from "../check/entities.ts";
import type { CallExpr, CheckedBody, Expr } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import type { Type } from "../check/types.ts";
import { findOverride } from "../check/virtuals.ts";
import { CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { type Evaluate, newFrame, type Slots, type Value } from "../values.ts";
import { compileExpression } from "./expressions.ts";
import { Globals } from "./globals.ts";
import { type InlineBody, inlineBodyOf, simplify } from "./inlining.ts";
import { Lifecycle } from "./lifecycle.ts";
import type { Runtime } from "./runtime.ts";
import { compileStatement, type Execute } from "./statements.ts";

export interface Code {
  readonly slotCount: number;
  readonly run: Evaluate;
}

/** Stands between a call and its callee. It must call `run` with `inner`, and return the result. */
export type CallObserver = (outer: Slots, inner: Slots, run: Evaluate) => Value;

export interface CompilerHost {
  /** The host's implementation of a function that has no body. */
  native(entity: FunctionEntity): Evaluate | undefined;
  /** What the host runs in place of a game function's own body. */
  replacement?(entity: FunctionEntity): Evaluate | undefined;
  observeCall(call: CallExpr): CallObserver | undefined;
}

/** Steps that a call costs, on top of its body. */
const CALL_COST = 6;

export class Compiler {
  readonly lifecycle: Lifecycle = new Lifecycle(this);
  readonly globals: Globals;
  /** What the calls inlined so far would have been charged. The loop or the function around them pays it. */
  inlinedCost = 0;
  /** The size of the frame of the body that is being compiled. Inlining may add to it. */
  private slotCount = 0;
  private readonly inlineBodies = new Map<FunctionEntity, InlineBody | undefined>();
  private readonly overrides = new Map<FunctionEntity, Map<RecordType, FunctionEntity>>();
  private readonly compiled = new Map<FunctionEntity, Code>();

  constructor(
    readonly host: CompilerHost,
    readonly runtime: Runtime,
    private readonly checker: Checker,
    readonly createDefault: (type: Type, at: Location) => Value,
  ) {
    this.globals = new Globals(this, checker);
  }

  expression(expr: Expr): Evaluate {
    return compileExpression(this, simplify(this, expr));
  }

  newSlot(): number {
    return this.slotCount++;
  }

  inlineBody(entity: FunctionEntity): InlineBody | undefined {
    if (!this.inlineBodies.has(entity)) {
      this.inlineBodies.set(entity, inlineBodyOf(entity, this.checker.checkedBody(entity)));
    }
    return this.inlineBodies.get(entity);
  }

  /** What a virtual call of `entity` runs on an object of class `record`. */
  override(entity: FunctionEntity, record: RecordType): FunctionEntity {
    let byClass = this.overrides.get(entity);
    if (!byClass) this.overrides.set(entity, byClass = new Map());
    let override = byClass.get(record);
    if (!override) byClass.set(record, override = findOverride(record, entity));
    return override;
  }

  code(entity: FunctionEntity): Code {
    let code = this.compiled.get(entity);
    if (!code) this.compiled.set(entity, code = this.compile(entity));
    return code;
  }

  invoke(entity: FunctionEntity, self: Slots | undefined, values: readonly Value[]): Value {
    const { slotCount, run } = this.code(entity);
    const frame = newFrame(slotCount, self);
    for (let index = 0; index < values.length; index++) frame[index + 1] = values[index];
    return run(frame);
  }

  /** Compiles code that is no function, such as an initialiser. Its arguments fill the slots from 1. */
  standalone(body: CheckedBody): (values?: readonly Value[]) => Value {
    const { execute, slotCount, cost } = this.compileBody(body);
    return (values = []) => {
      const frame = newFrame(slotCount);
      for (let index = 0; index < values.length; index++) frame[index + 1] = values[index];
      this.runtime.charge(cost);
      execute(frame);
      return frame[0];
    };
  }

  private compileBody(body: CheckedBody): { execute: Execute; slotCount: number; cost: number } {
    const { slotCount, inlinedCost } = this;
    this.slotCount = body.slotCount;
    this.inlinedCost = 0;
    try {
      const execute = compileStatement(this, body.statement);
      return { execute, slotCount: this.slotCount, cost: body.cost + this.inlinedCost };
    } finally {
      this.slotCount = slotCount;
      this.inlinedCost = inlinedCost;
    }
  }

  private compile(entity: FunctionEntity): Code {
    const { runtime } = this;
    entity.origin ??= runtime.site;
    const replacement = this.host.replacement?.(entity);
    if (replacement) return { slotCount: entity.parameters.length + 2, run: replacement };
    const body = this.checker.check(entity);
    if (!body) return { slotCount: entity.parameters.length + 2, run: this.host.native(entity)! };
    const { execute, slotCount, cost: bodyCost } = this.compileBody(body);
    const cost = bodyCost + CALL_COST;
    const isGameCode = (entity.definition ?? entity.declaration).at.file !== ENGINE_FILE ||
      entity.owner?.isEngine === false;
    const run: Evaluate = (frame) => {
      if (isGameCode) {
        runtime.gameCodeCalls++;
        runtime.watchCall?.(entity, frame[0]);
      }
      if ((runtime.stepsLeft -= cost) < 0) throw runtime.outOfSteps();
      if (++runtime.depth > LIMITS.callDepth) {
        const message = `Calls go more than ${LIMITS.callDepth} deep. Does ${
          functionName(entity)
        } call itself without end?`;
        throw new CppError("limit", message, runtime.site);
      }
      execute(frame);
      runtime.depth--;
      return frame[0];
    };
    return { slotCount, run };
  }
}

import type { Checker } from "../check/checker.ts";
import { type FunctionEntity, functionName } from "../check/entities.ts";
import type { CallExpr, CheckedBody, Expr } from "../check/ir.ts";
import { CppError } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { compileExpression } from "./expressions.ts";
import { Globals } from "./globals.ts";
import { Lifecycle } from "./lifecycle.ts";
import type { Runtime } from "./runtime.ts";
import { compileStatement } from "./statements.ts";
import type { Evaluate, Slots, Value } from "./values.ts";

export interface Code {
  readonly slotCount: number;
  readonly run: Evaluate;
}

/** Stands between a call and its callee. It must call `run` with `inner`, and return the result. */
export type CallObserver = (outer: Slots, inner: Slots, run: Evaluate) => Value;

export interface CompilerHost {
  /** The host's implementation of a function that has no body. */
  native(entity: FunctionEntity): Evaluate | undefined;
  observeCall(call: CallExpr, caller: FunctionEntity | undefined): CallObserver | undefined;
}

const CALL_COST = 6;

/** Turns checked code into closures, a function at a time, when each is first called. */
export class Compiler {
  readonly lifecycle: Lifecycle = new Lifecycle(this);
  readonly globals: Globals;
  /** The function whose body is being compiled. */
  current: FunctionEntity | undefined;
  private readonly compiled = new Map<FunctionEntity, Code>();

  constructor(readonly host: CompilerHost, readonly runtime: Runtime, private readonly checker: Checker) {
    this.globals = new Globals(this, checker);
  }

  expression(expr: Expr): Evaluate {
    return compileExpression(this, expr);
  }

  code(entity: FunctionEntity): Code {
    let code = this.compiled.get(entity);
    if (!code) this.compiled.set(entity, code = this.compile(entity));
    return code;
  }

  invoke(entity: FunctionEntity, self: Slots | undefined, values: readonly Value[]): Value {
    const { slotCount, run } = this.code(entity);
    const frame: Slots = new Array(slotCount);
    frame[0] = self;
    for (let index = 0; index < values.length; index++) frame[index + 1] = values[index];
    return run(frame);
  }

  /** Code that is no function, such as an initialiser. Its arguments fill the slots from 1. */
  standalone(body: CheckedBody): (values?: readonly Value[]) => Value {
    const outer = this.current;
    this.current = undefined;
    const execute = compileStatement(this, body.statement);
    this.current = outer;
    return (values = []) => {
      const frame: Slots = [undefined, ...values];
      this.runtime.charge(body.cost);
      execute(frame);
      return frame[0];
    };
  }

  private compile(entity: FunctionEntity): Code {
    const { runtime } = this;
    entity.origin ??= runtime.site;
    const body = this.checker.check(entity);
    if (!body) return { slotCount: entity.parameters.length + 2, run: this.host.native(entity)! };
    this.current = entity;
    const execute = compileStatement(this, body.statement);
    const cost = body.cost + CALL_COST;
    const run: Evaluate = (frame) => {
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
    return { slotCount: body.slotCount, run };
  }
}

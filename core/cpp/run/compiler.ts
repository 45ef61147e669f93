/** Turns checked code into instructions, one function at a time, when each is first called. */
import type { Checker } from "../check/checker.ts";
import type { FunctionEntity } from "../check/entities.ts";
import type { CallExpr, CheckedBody } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import type { Type } from "../check/types.ts";
import { findOverride } from "../check/virtuals.ts";
import type { Location } from "../diagnostics.ts";
import { type Evaluate, newFrame, type Slots, type Value } from "../values.ts";
import { Assembler, type Operand } from "./assembler.ts";
import { factsOf } from "./body_facts.ts";
import { Context } from "./context.ts";
import { Globals } from "./globals.ts";
import { CALL_COST, isGameCode } from "./inlining.ts";
import { type CallObserver, type Code, enter, execute, Op, type Routine } from "./interpreter.ts";
import { Lifecycle } from "./lifecycle.ts";
import { link } from "./linker.ts";
import type { Runtime } from "./runtime.ts";
import { compileStatement } from "./statements.ts";

export interface CompilerHost {
  /** The host's implementation of a function that has no body. */
  native(entity: FunctionEntity): Evaluate | undefined;
  /** What the host runs in place of a game function's own body. */
  replacement?(entity: FunctionEntity): Evaluate | undefined;
  observeCall(call: CallExpr): CallObserver | undefined;
}

const WARM_CALLS = 50;
const NO_WORDS = new Int32Array();

function frameOf(slotCount: number, self: Slots | undefined, values: readonly Value[]): Slots {
  const frame = newFrame(slotCount, self);
  for (let index = 0; index < values.length; index++) frame[index + 1] = values[index];
  return frame;
}

export class Compiler {
  readonly lifecycle: Lifecycle = new Lifecycle(this);
  readonly globals: Globals;
  private readonly overrides = new Map<FunctionEntity, Map<RecordType, FunctionEntity>>();
  private readonly compiled = new Map<FunctionEntity, Code>();

  constructor(
    readonly host: CompilerHost,
    readonly runtime: Runtime,
    readonly checker: Checker,
    readonly createDefault: (type: Type, at: Location) => Value,
  ) {
    this.globals = new Globals(this, checker);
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
    const code = this.code(entity);
    return enter(this.runtime, code, frameOf(code.slotCount, self, values));
  }

  /** Compiles code that is no function, such as an initialiser. Its arguments fill the slots from 1. */
  standalone(body: CheckedBody): (values?: readonly Value[]) => Value {
    const routine = this.compileBody(body);
    return (values = []) => {
      this.runtime.charge(body.cost);
      return execute(this.runtime, routine, frameOf(routine.slotCount, undefined, values));
    };
  }

  private compileBody(body: CheckedBody, code: Assembler = new Assembler(body.slotCount)): Routine {
    const context = new Context(this, code, factsOf(body));
    compileStatement(context, body.statement);
    code.emit(Op.Return, undefined, context.local(0) as Operand);
    return link(code);
  }

  private compile(entity: FunctionEntity): Code {
    entity.origin ??= this.runtime.site;
    const replacement = this.host.replacement?.(entity);
    const body = replacement ? undefined : this.checker.check(entity);
    const assembler = body && new Assembler(body.slotCount);
    const routine = body && this.compileBody(body, assembler);
    const code: Code = {
      words: routine?.words ?? NO_WORDS,
      constants: routine?.constants ?? [],
      slotCount: routine?.slotCount ?? entity.parameters.length + 2,
      native: body ? undefined : replacement ?? this.host.native(entity),
      cost: body ? body.cost + CALL_COST : 0,
      isGameCode: isGameCode(entity),
      afterCall: undefined,
      entity,
    };
    if (assembler?.callsUnchecked) this.compileAgainWhenWarm(code, body!);
    return code;
  }

  /** Only what has been checked can be inlined, and a callee that was not reached ahead is checked by its first call. */
  private compileAgainWhenWarm(code: Code, body: CheckedBody): void {
    let calls = 0;
    code.afterCall = () => {
      if (++calls === WARM_CALLS) Object.assign(code, this.compileBody(body), { afterCall: undefined });
    };
  }
}

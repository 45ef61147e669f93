/**
 * Turns checked code into instructions, one function at a time, when each is first called. A compiler passes from one
 * program to the next with the engine's layer, so instructions may refer to it, but not to its `host` or `checker`.
 */
import type { Checker } from "../check/checker.ts";
import type { EngineLayer } from "../check/engine_layer.ts";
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
import { type Compiled, KeptRoutines } from "./kept_routines.ts";
import { Lifecycle } from "./lifecycle.ts";
import { link } from "./linker.ts";
import { Runtime } from "./runtime.ts";
import { compileStatement } from "./statements.ts";

export interface CompilerHost {
  /** The host's implementation of a function that has no body. */
  native(entity: FunctionEntity): Evaluate | undefined;
  /** What the host runs in place of a game function's own body. */
  replacement?(entity: FunctionEntity): Evaluate | undefined;
  /** An observer of a call between the engine's functions is kept for later programs, so it must not refer to this one. */
  observeCall(call: CallExpr): CallObserver | undefined;
  createDefault(type: Type, at: Location): Value;
}

const WARM_CALLS = 50;
const NO_WORDS = new Int32Array();

/** The overrides of one virtual function, with the code of the one that was last called. */
interface Overrides {
  readonly byClass: Map<RecordType, FunctionEntity>;
  record: RecordType | undefined;
  code: Code | undefined;
}

const compilers = new WeakMap<EngineLayer, Compiler>();

export class Compiler {
  readonly runtime: Runtime = new Runtime();
  readonly lifecycle: Lifecycle = new Lifecycle(this);
  readonly globals: Globals = new Globals(this);
  /** These two are those of the program that holds the compiler. */
  host!: CompilerHost;
  checker!: Checker;
  private readonly overrides = new Map<FunctionEntity, Overrides>();
  private readonly compiled = new Map<FunctionEntity, Code>();
  private readonly kept = new KeptRoutines();

  /** The compiler that goes with the checker's engine layer. */
  static take(host: CompilerHost, checker: Checker): Compiler {
    let compiler = compilers.get(checker.layer);
    if (!compiler) compilers.set(checker.layer, compiler = new Compiler());
    compiler.host = host;
    compiler.checker = checker;
    compiler.runtime.reset(checker.report);
    return compiler;
  }

  /** Forgets all that belongs to the program that holds it. */
  release(): void {
    this.host = this.checker = undefined!;
    this.runtime.reset();
    this.lifecycle.reset();
    this.globals.reset();
    this.overrides.clear();
    this.compiled.clear();
    this.kept.unlink();
  }

  /** What a virtual call of `entity` runs on an object of class `record`. */
  override(entity: FunctionEntity, record: RecordType): FunctionEntity {
    const { byClass } = this.overridesOf(entity);
    let override = byClass.get(record);
    if (!override) byClass.set(record, override = findOverride(record, entity));
    return override;
  }

  code(entity: FunctionEntity): Code {
    let code = this.compiled.get(entity);
    if (!code) this.compiled.set(entity, code = this.compile(entity));
    return code;
  }

  virtualCode(entity: FunctionEntity, record: RecordType): Code {
    const overrides = this.overridesOf(entity);
    if (overrides.record !== record) {
      overrides.code = this.code(this.override(entity, record));
      overrides.record = record;
    }
    return overrides.code!;
  }

  /** Callers spread their own rest parameters into `values`, for which V8 makes no array. */
  invoke(code: Code, self: Slots | undefined, ...values: readonly Value[]): Value {
    const frame = newFrame(code.slotCount, self);
    for (let index = 0; index < values.length; index++) frame[index + 1] = values[index];
    return enter(this.runtime, code, frame);
  }

  /** Compiles code that is no function, such as an initialiser. Its arguments fill the slots from 1. */
  standalone(body: CheckedBody): (values?: readonly Value[]) => Value {
    const routine = this.compileBody(body);
    return (values = []) => {
      this.runtime.charge(body.cost);
      const frame = newFrame(routine.slotCount);
      values.forEach((value, index) => frame[index + 1] = value);
      return execute(this.runtime, routine, frame);
    };
  }

  private overridesOf(entity: FunctionEntity): Overrides {
    let overrides = this.overrides.get(entity);
    if (!overrides) this.overrides.set(entity, overrides = { byClass: new Map(), record: undefined, code: undefined });
    return overrides;
  }

  private compileBody(body: CheckedBody, code: Assembler = new Assembler(body.slotCount)): Routine {
    const context = new Context(this, code, factsOf(body));
    compileStatement(context, body.statement);
    code.emit(Op.Return, undefined, context.local(0) as Operand);
    return link(code);
  }

  private compileFunction(entity: FunctionEntity, body: CheckedBody): Compiled {
    const kept = this.kept.find(this.checker, entity);
    if (kept) return kept;
    const assembler = new Assembler(body.slotCount);
    const routine = this.compileBody(body, assembler);
    this.kept.offer(this.checker, entity, routine, assembler);
    return { routine, callees: assembler.callees };
  }

  private compile(entity: FunctionEntity): Code {
    entity.origin ??= this.runtime.site;
    const replacement = this.host.replacement?.(entity);
    const body = replacement ? undefined : this.checker.check(entity);
    const compiled = body && this.compileFunction(entity, body);
    const routine = compiled?.routine;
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
    if (compiled && [...compiled.callees.values()].includes("unchecked")) this.compileAgainWhenWarm(code, body!);
    return code;
  }

  /** Only what has been checked can be inlined, and a callee that was not reached ahead is checked by its first call. */
  private compileAgainWhenWarm(code: Code, body: CheckedBody): void {
    let calls = 0;
    code.afterCall = () => {
      if (++calls < WARM_CALLS) return;
      Object.assign(code, this.compileFunction(code.entity, body).routine, { afterCall: undefined });
    };
  }
}

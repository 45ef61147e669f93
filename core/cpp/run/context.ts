/**
 * The body that is being compiled: where its locals are, and where its jumps go. An inlined call has a context of its
 * own, and shares the caller's assembler and frame.
 */
import type { CallExpr, Expr } from "../check/ir.ts";
import type { Type } from "../check/types.ts";
import { ENGINE_FILE, type Location } from "../diagnostics.ts";
import type { Assembler, Label, Operand } from "./assembler.ts";
import type { BodyFacts } from "./body_facts.ts";
import type { Compiler } from "./compiler.ts";
import { type Action, type Apply, Op } from "./interpreter.ts";
import type { Runtime } from "./runtime.ts";

/** Where a scalar is. A `value` has no storage, and a `reference` is found through a `Reference`. */
export type Place =
  | { readonly kind: "direct" | "value" | "reference"; readonly operand: Operand }
  | { readonly kind: "element"; readonly list: Operand; readonly index: Operand; readonly outOfRange: Action };

/** A local that has a destructor, with those that were declared before it. */
export interface Owner {
  readonly slot: number;
  readonly type: Type;
  readonly earlier: Owner | undefined;
}

/** Where a `break` or a `continue` goes, and the locals that are still alive there. */
export interface Exit {
  readonly label: Label;
  readonly owners: Owner | undefined;
}

export class Context {
  readonly runtime: Runtime;
  /** By slot. An inlined function's pointer to a scalar may be held as the place that it points to. */
  readonly locals: (Operand | Place)[] = [];
  /** How many inlined calls it is nested in. */
  readonly depth: number;
  /** The innermost call from game code among those. */
  readonly site: Location | undefined;
  /** How many instructions there were when the outermost of those began. */
  readonly inlinedFrom: number;
  /** How many calls that cost no steps it is directly nested in. */
  freeDepth = 0;
  owners: Owner | undefined = undefined;
  breaks: Exit | undefined = undefined;
  continues: Exit | undefined = undefined;
  /** Compiles a `return` of an inlined function. */
  returns: ((value: Expr | undefined) => void) | undefined = undefined;

  constructor(
    readonly compiler: Compiler,
    readonly code: Assembler,
    readonly facts: BodyFacts,
    readonly caller?: Context,
    readonly call?: CallExpr,
  ) {
    this.runtime = compiler.runtime;
    this.depth = caller ? caller.depth + 1 : 0;
    this.site = caller?.siteOf(call!);
    this.inlinedFrom = caller?.caller ? caller.inlinedFrom : code.drafts.length;
  }

  siteOf({ at }: Expr): Location | undefined {
    return at.file === ENGINE_FILE ? this.site : at;
  }

  local(slot: number): Operand | Place {
    const { code } = this;
    return this.locals[slot] ??= this.caller ? code.variable() : code.variable(slot, !this.facts.changing.has(slot));
  }

  /** Gives a local its first value. One of an inlined function needs no slot unless it changes. */
  declare(slot: number, value: Operand): void {
    if (!this.caller || this.facts.changing.has(slot)) this.code.move(this.local(slot) as Operand, value);
    else this.locals[slot] = value.isStable ? value : this.code.compute(Op.Move, value);
  }

  action(apply: Apply): Action {
    return { apply, site: this.site };
  }

  /** Emits a call of `apply`, which must change no variable and no field. */
  compute(apply: Apply, a?: Operand, b?: Operand): Operand {
    return this.code.compute(Op.Apply, a, b, this.action(apply));
  }

  /** Emits a call of `apply`, which may change anything. */
  perform(apply: Apply, a?: Operand, b?: Operand): Operand {
    this.code.noteEffect();
    return this.compute(apply, a, b);
  }
}

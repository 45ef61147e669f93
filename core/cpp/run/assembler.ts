/**
 * Collects the instructions of one function, with operands that have no slots yet. An operand is read only when an
 * instruction uses it, so a value that has to outlast other code must be held.
 */
import type { FunctionEntity } from "../check/entities.ts";
import type { CheckedBody } from "../check/ir.ts";
import type { Value } from "../values.ts";
import { type Action, type CallSite, Op } from "./interpreter.ts";

/** A variable, a temporary, a constant, or a field of the struct that one of those holds. */
export class Operand {
  /** -1 for a constant or a field, and for a temporary until the function is linked. */
  slot = -1;
  field = -1;
  constant: Value = undefined;
  /** What it is a field of. */
  holder: Operand | undefined = undefined;
  isTemporary = false;
  /** What a held value stands for, if it turned out to need no copy. */
  original: Operand | undefined = undefined;
  /** For a new struct, what each of its slots was filled from. */
  parts: readonly Operand[] | undefined = undefined;
  /** For the wrapper of an unboxed member, the field that holds its value. */
  unboxed: Operand | undefined = undefined;
  /** `Assembler.effects` when a struct was made or a value was held, and otherwise -1. */
  madeAt = -1;
  /** The loop in which a temporary is made. */
  loop = 0;
  /** How many instructions read it. */
  reads = 0;

  /** No code can change a stable operand while it is in use. */
  constructor(public isStable: boolean) {}
}

/** A place to jump to. */
export interface Label {
  /** The index of its word, once the function is linked. */
  at: number;
}

/** An instruction as it is first written. One with no `op` is a label, which is its `yes`. */
export interface Draft {
  readonly op: Op | undefined;
  readonly to: Operand | undefined;
  readonly a: Operand | undefined;
  readonly b: Operand | undefined;
  readonly list: readonly Operand[] | undefined;
  readonly detail: Action | CallSite | undefined;
  readonly loop: number;
  readonly cost: number;
  yes: Label | undefined;
  no: Label | undefined;
}

/** A function's body if it may be inlined, and otherwise why not. */
export type Inlinable = CheckedBody | "unchecked" | "unfit";
export type Callees = ReadonlyMap<FunctionEntity, Inlinable>;

export function newLabel(): Label {
  return { at: -1 };
}

export class Assembler {
  readonly drafts: Draft[] = [];
  /** The functions that were considered for inlining. */
  readonly callees: Map<FunctionEntity, Inlinable> = new Map();
  /** Counts the instructions so far that may change a variable or a field. */
  private effects = 0;
  private pendingCost = 0;
  private loop = 0;

  /** `slotCount` starts as that of the function's own variables. */
  constructor(public slotCount: number) {}

  variable(slot: number = this.slotCount++, isStable = false): Operand {
    const variable = new Operand(isStable);
    variable.slot = slot;
    return variable;
  }

  temporary(): Operand {
    const temporary = new Operand(true);
    temporary.isTemporary = true;
    temporary.loop = this.loop;
    return temporary;
  }

  constant(value: Value): Operand {
    const constant = new Operand(true);
    constant.constant = value;
    return constant;
  }

  /** The storage of a field. */
  field(object: Operand, slot: number): Operand {
    if (object.unboxed && slot === 1) return object.unboxed;
    const field = new Operand(false);
    const isInSlot = (object.isTemporary || object.slot >= 0) && !object.original;
    field.holder = isInSlot ? object : this.compute(Op.Move, object);
    field.field = slot;
    return field;
  }

  /** The wrapper of an unboxed member. It is made only if code needs more of it than its value. */
  wrapper(object: Operand, slot: number, box: Action): Operand {
    const holder = object.isStable ? object : this.compute(Op.Move, object);
    const unboxed = this.field(holder, slot);
    const wrapper = this.compute(Op.Box, holder, undefined, box);
    wrapper.unboxed = unboxed;
    return wrapper;
  }

  /** What a field holds, if the struct is new and nothing can have changed it. A struct used only so is never made. */
  part(object: Operand, slot: number): Operand | undefined {
    return object.madeAt === this.effects ? object.parts?.[slot] : undefined;
  }

  emit(op?: Op, to?: Operand, a?: Operand, b?: Operand, detail?: Draft["detail"], list?: Draft["list"]): Draft {
    const { loop, pendingCost: cost } = this;
    const draft: Draft = { op, to, a, b, list, detail, loop, cost, yes: undefined, no: undefined };
    this.pendingCost = 0;
    this.drafts.push(draft);
    return draft;
  }

  /** Emits an instruction, and gives its result. */
  compute(op: Op, a?: Operand, b?: Operand, detail?: Draft["detail"], list?: Draft["list"]): Operand {
    return this.emit(op, this.temporary(), a, b, detail, list).to!;
  }

  gather(items: readonly Operand[]): Operand {
    return this.compute(Op.Gather, undefined, undefined, undefined, items);
  }

  /** `parts` are its class and its fields. */
  struct(parts: readonly Operand[]): Operand {
    const struct = this.gather(parts);
    struct.parts = parts;
    struct.madeAt = this.effects;
    return struct;
  }

  move(to: Operand, value: Operand): void {
    this.emit(Op.Move, to, value);
    if (!to.isTemporary) this.noteEffect();
  }

  noteEffect(): void {
    this.effects++;
  }

  /** Keeps the present value of `operand` until `release`. */
  hold(operand: Operand): Operand {
    if (operand.isStable) return operand;
    const held = this.compute(Op.Move, operand);
    held.original = operand;
    held.madeAt = this.effects;
    return held;
  }

  /** Ends the hold that gave `held` for `operand`. The copy is kept only if something may have changed meanwhile. */
  release(held: Operand, operand: Operand): void {
    if (held === operand) return;
    if (held.madeAt === this.effects) held.isStable = false;
    else held.original = undefined;
  }

  /** The values that `compile` gives for `items`, each as it is before the next one runs. */
  inOrder<Item>(items: readonly Item[], compile: (item: Item) => Operand): Operand[] {
    const values: Operand[] = [];
    const held = items.map((item, index) => {
      const value = values[index] = compile(item);
      return index === items.length - 1 ? value : this.hold(value);
    });
    held.forEach((value, index) => this.release(value, values[index]));
    return held;
  }

  charge(steps: number): void {
    this.pendingCost += steps;
  }

  mark(label: Label): void {
    this.emit().yes = label;
  }

  jump(label: Label): void {
    this.emit(Op.Jump).yes = label;
  }

  branch(op: Op, a: Operand, b: Operand | undefined, whenTrue: Label, whenFalse: Label): void {
    const draft = this.emit(op, undefined, a, b);
    draft.yes = whenTrue;
    draft.no = whenFalse;
  }

  /** `write` emits code that may run many times. */
  repeating(write: () => void): void {
    const outer = this.loop;
    this.loop = ++this.effects;
    write();
    this.loop = outer;
  }
}

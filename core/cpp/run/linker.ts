/**
 * Turns a function's drafts into words. It drops the copies and structs that nothing reads, shares slots among
 * temporaries, and takes jumps straight to where they end.
 */
import type { Slots, Value } from "../values.ts";
import type { Assembler, Draft, Operand } from "./assembler.ts";
import { IMMEDIATE, Op, type Routine, Word } from "./interpreter.ts";

const COMMUTING: ReadonlySet<Op> = new Set([Op.AddInt, Op.MultiplyInt, Op.And, Op.Or, Op.Xor]);

function isInteger(op: Op): boolean {
  return op >= Op.AddInt && op <= Op.ToUnsigned;
}

function resolve(operand: Operand): Operand {
  while (operand.original) operand = operand.original;
  return operand;
}

function countRead(operand: Operand | undefined): void {
  if (!operand) return;
  const { holder } = operand = resolve(operand);
  (holder ?? operand).reads++;
}

function isNeeded({ op, to }: Draft): boolean {
  return (op !== Op.Move && op !== Op.Gather && op !== Op.Box) || !to!.isTemporary || to!.reads > 0;
}

/** A temporary is written before it is read, so one pass from the end finds all that are needed. */
function findNeeded(drafts: readonly Draft[]): boolean[] {
  const needed: boolean[] = new Array(drafts.length);
  for (let index = drafts.length - 1; index >= 0; index--) {
    const draft = drafts[index];
    if (!(needed[index] = isNeeded(draft))) continue;
    countRead(draft.a);
    countRead(draft.b);
    countRead(draft.to?.holder);
    draft.list?.forEach(countRead);
  }
  return needed;
}

class Linker {
  private readonly words: number[] = [];
  /** It starts with `undefined`, which a missing operand reads. */
  private readonly constants: Slots = [undefined];
  private readonly constantIndexes = new Map<Value, number>();
  private readonly freeSlots: number[] = [];
  /** The instructions that jump, with where each is and where the one before it is. */
  private readonly jumps: { at: number; before: number; draft: Draft }[] = [];
  private last = -1;
  /** The temporary that the last instruction writes, unless a label has come since. */
  private lastResult: Operand | undefined;
  /** The steps of the straight run so far. */
  private cost = 0;

  constructor(private readonly code: Assembler) {}

  link(): Routine {
    const { code, words, jumps } = this;
    const needed = findNeeded(code.drafts);
    code.drafts.forEach((draft, index) => {
      this.cost += draft.cost;
      if (draft.op === undefined) this.mark(draft);
      else if (needed[index]) this.add(draft.op, draft);
    });
    for (const { at, draft } of jumps) words[at + Word.Yes] = draft.yes!.at;
    for (const { at, before, draft: { yes, no = yes } } of jumps) {
      words[at + Word.Yes] = this.pastJumps(yes!.at);
      words[at + Word.No] = this.pastJumps(no!.at);
      if (words[at] === Op.IfLess) this.joinCount(before, at);
    }
    return { words: new Int32Array(words), constants: this.constants, slotCount: code.slotCount };
  }

  /** Steps that are yet to be charged take a jump to the label, as other code goes there too. */
  private mark(draft: Draft): void {
    if (this.cost > 0) this.add(Op.Jump, draft);
    draft.yes!.at = this.words.length;
    this.lastResult = undefined;
  }

  private add(op: Op, draft: Draft): void {
    const { words } = this;
    const { to, a, b, list, detail, loop } = draft;
    if (op === Op.Move && this.isPassedOn(a)) {
      // A result that is only moved on is written straight to where it goes.
      this.release(this.lastResult!, loop);
    } else if (
      isInteger(op) && isInteger(words[this.last]) && (this.isPassedOn(a) || (COMMUTING.has(op) && this.isPassedOn(b)))
    ) {
      words[this.last + Word.Links]++;
      words.push(op);
      this.pushLinkOperand(this.isPassedOn(a) ? b : a, loop);
      this.release(this.lastResult!, loop);
    } else {
      if (draft.yes) this.jumps.push({ at: words.length, before: this.last, draft });
      this.last = words.length;
      words.push(op);
      this.pushOperand(a, loop);
      this.pushOperand(b, loop);
      words.push(0, -1, op >= Op.If ? this.cost : 0, detail ? this.constants.push(detail) - 1 : 0);
      if (op >= Op.If) this.cost = 0;
      if (list) words.push(list.length);
      if (list) { for (const item of list) this.pushOperand(item, loop); }
    }
    this.lastResult = to?.isTemporary ? to : undefined;
    if (!to) return;
    words[this.last + Word.To] = to.holder ? this.release(to.holder, loop) : this.claim(to);
    words[this.last + Word.To + 1] = to.field;
  }

  /** Whether `operand` is the last instruction's result, and nothing else reads it. */
  private isPassedOn(operand: Operand | undefined): boolean {
    return operand !== undefined && resolve(operand) === this.lastResult && this.lastResult.reads === 1;
  }

  private pushOperand(given: Operand | undefined, loop: number): void {
    const operand = given && resolve(given);
    const base = operand?.holder ?? operand;
    const slot = base && base.slot >= 0 ? this.release(base, loop) : ~this.indexOf(base?.constant);
    this.words.push(slot, operand?.field ?? -1);
  }

  private pushLinkOperand(given: Operand | undefined, loop: number): void {
    const operand = given && resolve(given);
    if (operand && (operand.holder ?? operand).slot >= 0) this.pushOperand(operand, loop);
    else this.words.push((operand?.constant as number) | 0, IMMEDIATE);
  }

  private indexOf(constant: Value): number {
    if (constant === undefined) return 0;
    let index = this.constantIndexes.get(constant);
    // A `Map` takes -0 for 0.
    if (index === undefined || !Object.is(this.constants[index], constant)) {
      this.constantIndexes.set(constant, index = this.constants.push(constant) - 1);
    }
    return index;
  }

  /** The slot of an operand that is read. A temporary's is free after its last read, unless a loop may repeat that. */
  private release(operand: Operand, loop: number): number {
    if (operand.isTemporary && operand.loop === loop && --operand.reads === 0) this.freeSlots.push(operand.slot);
    return operand.slot;
  }

  /** The slot of an operand that is written. */
  private claim(operand: Operand): number {
    if (operand.slot >= 0) return operand.slot;
    operand.slot = this.freeSlots.pop() ?? this.code.slotCount++;
    if (operand.reads === 0) this.freeSlots.push(operand.slot);
    return operand.slot;
  }

  /** The first instruction from `start` that does more than jump. Every loop has a `Turn`, so there is one. */
  private pastJumps(start: number): number {
    const { words } = this;
    let at = start;
    while (words[at] === Op.Jump && words[at + Word.Cost] === 0) at = words[at + Word.Yes];
    return at;
  }

  /** Makes a `Count` of an instruction that adds one to a local, if the next tests that local. */
  private joinCount(step: number, test: number): void {
    const { words } = this;
    if (words[step] !== Op.AddInt || words[step + Word.Links] > 0) return;
    const slot = words[step + Word.To];
    const isCounter = (at: number): boolean => words[at] === slot && words[at + 1] < 0;
    const addsOne = isCounter(step + Word.To) && isCounter(step + Word.A) &&
      this.constants[~words[step + Word.B]] === 1;
    if (!addsOne || !isCounter(test + Word.A) || isCounter(test + Word.B)) return;
    words.copyWithin(step, test, test + Word.Size);
    words[step] = Op.Count;
  }
}

export function link(code: Assembler): Routine {
  return new Linker(code).link();
}

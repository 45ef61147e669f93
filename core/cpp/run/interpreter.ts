/**
 * The instructions that functions are compiled to, and the loop that runs them. Common work is done in the loop itself,
 * as a call costs several times what an operator does. Rare work, and every fault, is left to an `Action`.
 */
import { type FunctionEntity, functionName } from "../check/entities.ts";
import type { RecordType } from "../check/record_type.ts";
import { CppError, type Location } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { type Evaluate, newFrame, type Reference, type Slots, type Value } from "../values.ts";
import type { Runtime } from "./runtime.ts";

/** What an instruction does with its operands, `a` and `b`. `execute` defines each. */
export const enum Op {
  Move,
  Member,
  Pointer,
  ScalarPointer,
  Load,
  Store,
  Element,
  SetElement,
  Length,
  Gather,
  Call,
  Apply,
  /** An `Apply` that is dropped if nothing reads its result. */
  Box,
  Add,
  Subtract,
  Multiply,
  Divide,
  Negate,
  AddFloat,
  SubtractFloat,
  MultiplyFloat,
  DivideFloat,
  ToFloat,
  Watch,
  // The operators on 32-bit integers.
  AddInt,
  SubtractInt,
  MultiplyInt,
  DivideInt,
  RemainderInt,
  DivideUnsigned,
  RemainderUnsigned,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  ToUnsigned,
  // Each of the rest ends a straight run of instructions.
  If,
  IfNull,
  IfSame,
  IfEqual,
  IfLess,
  IfLessOrEqual,
  Switch,
  Jump,
  Turn,
  /** The end of a turn of `for (...; Index < Bound; ++Index)`, and the `Turn` that it goes back to. */
  Count,
  Return,
}

/**
 * The words of an instruction. An operand is a slot and a field, which is -1 unless the slot holds a struct to look in. A
 * slot below zero is a constant, at `~slot`. A list may follow the words: its length, and then that many operands.
 */
export const enum Word {
  Op = 0,
  A = 1,
  B = 3,
  /** The operand that takes the result. */
  To = 5,
  /** An instruction that jumps has no result, but two places to go. */
  Yes = 5,
  No = 6,
  /** The steps of the straight run that it ends. Only `Turn` and the start of a function test the budget. */
  Cost = 7,
  /** For an integer operator, how many more follow the words and work on its result, each an `Op` and an operand. */
  Links = 7,
  /** The index among the constants of its `Action` or `CallSite`. */
  Detail = 8,
  Size = 9,
}

/** In place of a link's field, it says that the slot's word is the integer itself. Every constant of a link is held so. */
export const IMMEDIATE = -2;

export type Apply = (a: Value, b: Value, frame: Slots) => Value | void;

export interface Action {
  readonly apply: Apply;
  /** The call in game code that the instruction was inlined into, which is blamed for its faults. */
  readonly site: Location | undefined;
}

/** Stands between a call and its callee. It must call `run` with `inner`, and return the result. */
export type CallObserver = (outer: Slots, inner: Slots, run: Evaluate) => Value;

export interface CallSite {
  /** Set for a call from game code. */
  readonly site: Location | undefined;
  readonly observe: CallObserver | undefined;
  readonly isVirtual: boolean;
  /** The code to run. A virtual call passes the class of its object. */
  readonly find: (record: RecordType | undefined) => Code;
  /** The last answer of `find`, as most calls only ever see one class. */
  code: Code | undefined;
  record: RecordType | undefined;
}

/** Instructions are packed in one array, because a game runs more code in a frame than would fit the cache as objects. */
export interface Routine {
  words: Int32Array;
  constants: Slots;
  slotCount: number;
}

/** A function that is ready to be called. A native has no words. */
export interface Code extends Routine {
  readonly native: Evaluate | undefined;
  readonly cost: number;
  readonly isGameCode: boolean;
  /** If set, it is told of each call that returns. */
  afterCall: (() => void) | undefined;
  readonly entity: FunctionEntity;
}

function read(words: Int32Array, at: number, constants: Slots, frame: Slots): Value {
  const slot = words[at];
  const field = words[at + 1];
  return slot < 0 ? constants[~slot] : field < 0 ? frame[slot] : (frame[slot] as Slots)[field];
}

/**
 * It stands in for an array literal. V8, having seen a literal make the members of many actors, would put all that it
 * makes later straight into its old space, temporary vectors included.
 */
function slotsOf(...items: Slots): Slots {
  return items;
}

/** The list at `at`. A fixed number of items is several times faster than a loop, and most structs are that small. */
function gather(words: Int32Array, at: number, constants: Slots, frame: Slots): Slots {
  const length = words[at];
  if (length < 2 || length > 5) {
    const items: Slots = [];
    for (let index = 0; index < length; index++) items.push(read(words, at + 1 + 2 * index, constants, frame));
    // The copy has no room to grow.
    return items.slice();
  }
  const first = read(words, at + 1, constants, frame);
  const second = read(words, at + 3, constants, frame);
  if (length === 2) return slotsOf(first, second);
  const third = read(words, at + 5, constants, frame);
  if (length === 3) return slotsOf(first, second, third);
  const fourth = read(words, at + 7, constants, frame);
  if (length === 4) return slotsOf(first, second, third, fourth);
  return slotsOf(first, second, third, fourth, read(words, at + 9, constants, frame));
}

/** Runs the chain of integer operators at `at`, such as `(Hash * 31 + Byte) % Size`, without storing between them. */
function runIntegers(words: Int32Array, at: number, frame: Slots, a: number, b: number): number {
  const end = at + Word.Size + 3 * words[at + Word.Links];
  let op: Op = words[at];
  let x = a | 0;
  let y = b | 0;
  for (let link = at + Word.Size;; link += 3) {
    switch (op) {
      case Op.AddInt:
        x = x + y | 0;
        break;
      case Op.SubtractInt:
        x = x - y | 0;
        break;
      case Op.MultiplyInt:
        x = Math.imul(x, y);
        break;
      case Op.DivideInt:
        x = x / y | 0;
        break;
      case Op.RemainderInt:
        x = x % y | 0;
        break;
      case Op.DivideUnsigned:
        x = (x >>> 0) / (y >>> 0) | 0;
        break;
      case Op.RemainderUnsigned:
        x = (x >>> 0) % (y >>> 0) | 0;
        break;
      case Op.And:
        x = x & y;
        break;
      case Op.Or:
        x = x | y;
        break;
      case Op.Xor:
        x = x ^ y;
        break;
      case Op.ShiftLeft:
        x = x << y;
        break;
      case Op.ShiftRight:
        x = x >> y;
        break;
      case Op.ShiftRightUnsigned:
        x = x >>> y | 0;
        break;
    }
    if (link === end) return op === Op.ToUnsigned ? x >>> 0 : x;
    op = words[link];
    const slot = words[link + 1];
    const field = words[link + 2];
    y = field === IMMEDIATE ? slot : ((field < 0 ? frame[slot] : (frame[slot] as Slots)[field]) as number) | 0;
  }
}

function act(runtime: Runtime, action: Value, a: Value, b: Value, frame: Slots): Value {
  const { apply, site } = action as Action;
  if (site === undefined) return apply(a, b, frame) as Value;
  const outerSite = runtime.site;
  runtime.site = site;
  const result = apply(a, b, frame);
  runtime.site = outerSite;
  return result as Value;
}

function call(runtime: Runtime, words: Int32Array, at: number, constants: Slots, self: Value, frame: Slots): Value {
  const target = constants[words[at + Word.Detail]] as CallSite;
  const record = target.isVirtual ? (self as Slots)[0] as RecordType : undefined;
  if (target.code === undefined || target.record !== record) {
    target.code = target.find(record);
    target.record = record;
  }
  const { code, site, observe } = target;
  const inner = newFrame(code.slotCount, self);
  const count = words[at + Word.Size];
  for (let slot = 1; slot <= count; slot++) inner[slot] = read(words, at + Word.Size + 2 * slot - 1, constants, frame);
  const outerSite = runtime.site;
  if (site !== undefined) runtime.site = site;
  const result = observe === undefined ? enter(runtime, code, inner) : observe(frame, inner, entryOf(runtime, code));
  if (site !== undefined) runtime.site = outerSite;
  return result;
}

function entryOf(runtime: Runtime, code: Code): Evaluate {
  return (frame) => enter(runtime, code, frame);
}

function tooDeep(runtime: Runtime, entity: FunctionEntity): CppError {
  const message = `Calls go more than ${LIMITS.callDepth} deep. Does ${functionName(entity)} call itself without end?`;
  return new CppError("limit", message, runtime.site);
}

/** Runs a function. Unless it is a native, it is charged against the step budget and counted against the depth limit. */
export function enter(runtime: Runtime, code: Code, frame: Slots): Value {
  if (code.native !== undefined) return code.native(frame);
  if (code.isGameCode) {
    runtime.gameCodeCalls++;
    runtime.watchCall?.(code.entity, frame[0]);
  }
  if ((runtime.stepsLeft -= code.cost) < 0) throw runtime.outOfSteps();
  if (++runtime.depth > LIMITS.callDepth) throw tooDeep(runtime, code.entity);
  const result = execute(runtime, code, frame);
  runtime.depth--;
  code.afterCall?.();
  return result;
}

/** Results are exact: a `float` is rounded after each operator, and integers wrap at 32 bits. */
export function execute(runtime: Runtime, routine: Routine, frame: Slots): Value {
  const { words, constants } = routine;
  for (let at = 0;;) {
    const op: Op = words[at];
    const aSlot = words[at + Word.A];
    const aField = words[at + Word.A + 1];
    const a = aSlot < 0 ? constants[~aSlot] : aField < 0 ? frame[aSlot] : (frame[aSlot] as Slots)[aField];
    const bSlot = words[at + Word.B];
    const bField = words[at + Word.B + 1];
    const b = bSlot < 0 ? constants[~bSlot] : bField < 0 ? frame[bSlot] : (frame[bSlot] as Slots)[bField];
    // The same two values, for the operators that take numbers.
    const x = a as number;
    const y = b as number;
    if (op >= Op.If) {
      runtime.stepsLeft -= words[at + Word.Cost];
      switch (op) {
        case Op.If:
          at = a ? words[at + Word.Yes] : words[at + Word.No];
          continue;
        case Op.IfNull:
          at = a === null ? words[at + Word.Yes] : words[at + Word.No];
          continue;
        case Op.IfSame:
          at = a === b ? words[at + Word.Yes] : words[at + Word.No];
          continue;
        case Op.IfEqual:
          at = x === y ? words[at + Word.Yes] : words[at + Word.No];
          continue;
        case Op.IfLess:
          at = x < y ? words[at + Word.Yes] : words[at + Word.No];
          continue;
        case Op.IfLessOrEqual:
          at = x <= y ? words[at + Word.Yes] : words[at + Word.No];
          continue;
        case Op.Switch:
          at = act(runtime, constants[words[at + Word.Detail]], a, b, frame) as number;
          continue;
        case Op.Jump:
          at = words[at + Word.Yes];
          continue;
        case Op.Turn:
          if (runtime.stepsLeft < 0) act(runtime, constants[words[at + Word.Detail]], a, b, frame);
          at += Word.Size;
          continue;
        case Op.Count:
          at = (frame[aSlot] = x + 1 | 0) < y ? words[at + Word.Yes] : words[at + Word.No];
          if (words[at] !== Op.Turn || runtime.stepsLeft < words[at + Word.Cost]) continue;
          runtime.stepsLeft -= words[at + Word.Cost];
          at += Word.Size;
          continue;
        case Op.Return:
          return a;
      }
    }
    let result: Value;
    let next = at + Word.Size;
    switch (op) {
      case Op.Move:
        result = a;
        break;
      case Op.Member:
        result = a !== null ? a : act(runtime, constants[words[at + Word.Detail]], a, b, frame);
        break;
      case Op.Pointer:
        if (a === null || runtime.deleted !== undefined) act(runtime, constants[words[at + Word.Detail]], a, b, frame);
        result = a;
        break;
      case Op.ScalarPointer:
        if (a === null || runtime.deleted !== undefined || (a as Reference).isPastEnd) {
          act(runtime, constants[words[at + Word.Detail]], a, b, frame);
        }
        result = a;
        break;
      case Op.Load:
        result = (a as Reference).get();
        break;
      case Op.Store:
        (a as Reference).set(b);
        at += Word.Size;
        continue;
      case Op.Element:
        result = y >= 0 && y < (a as Slots).length
          ? (a as Slots)[y]
          : act(runtime, constants[words[at + Word.Detail]], a, b, frame);
        break;
      case Op.SetElement:
        if (y >= 0 && y < (a as Slots).length) (a as Slots)[y] = read(words, at + Word.Size + 1, constants, frame);
        else act(runtime, constants[words[at + Word.Detail]], a, b, frame);
        at += Word.Size + 3;
        continue;
      case Op.Length:
        result = (a as Slots).length;
        break;
      case Op.Gather:
        result = gather(words, at + Word.Size, constants, frame);
        next += 1 + 2 * words[next];
        break;
      case Op.Call:
        result = call(runtime, words, at, constants, a, frame);
        next += 1 + 2 * words[next];
        break;
      case Op.Apply:
      case Op.Box:
        result = act(runtime, constants[words[at + Word.Detail]], a, b, frame);
        break;
      case Op.Add:
        result = x + y;
        break;
      case Op.Subtract:
        result = x - y;
        break;
      case Op.Multiply:
        result = x * y;
        break;
      case Op.Divide:
        result = x / y;
        break;
      case Op.Negate:
        result = -x;
        break;
      case Op.AddFloat:
        result = Math.fround(x + y);
        break;
      case Op.SubtractFloat:
        result = Math.fround(x - y);
        break;
      case Op.MultiplyFloat:
        result = Math.fround(x * y);
        break;
      case Op.DivideFloat:
        result = Math.fround(x / y);
        break;
      case Op.ToFloat:
        result = Math.fround(x);
        break;
      case Op.Watch:
        runtime.watchStatement?.(a as Location | undefined);
        at += Word.Size;
        continue;
      default:
        result = runIntegers(words, at, frame, x, y);
        next += 3 * words[at + Word.Links];
    }
    const toField = words[at + Word.To + 1];
    if (toField < 0) frame[words[at + Word.To]] = result;
    else (frame[words[at + Word.To]] as Slots)[toField] = result;
    at = next;
  }
}

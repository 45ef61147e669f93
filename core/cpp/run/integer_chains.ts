/**
 * A shortcut for 32-bit integer arithmetic: a run of operators becomes a list of opcodes, which one loop interprets.
 * That loop checks nothing, so a divisor or a shift count must be a valid constant, or be checked by the caller.
 */
import type { Expr } from "../check/ir.ts";
import { INT32, type Type, UINT32 } from "../check/types.ts";
import type { Slots } from "../values.ts";
import type { Compiler } from "./compiler.ts";
import { onlyReads } from "./expression_trees.ts";
import { compileOperand, type Operand, read } from "./operands.ts";
import { needsNoCheck } from "./scalar_operations.ts";

/**
 * One operator of a chain. Its right operand is the local in `slot` if that is above 0, or else `operand`, or else
 * `constant`.
 */
interface Link {
  readonly opcode: number;
  readonly slot: number;
  readonly operand: Operand | undefined;
  readonly constant: number;
}

/**
 * Operators on 32-bit integers that each work on the result so far, as in `(Hash * 31 + Byte) % Size`. One closure
 * runs them all, since a call for each would cost several times what the arithmetic does.
 */
export interface IntegerChain {
  /** The first link adds its operand to zero. */
  readonly links: readonly Link[];
  readonly isUnsigned: boolean;
}

// The opcodes. `runChain` finds a group by comparing with its first member, so their order matters.
const ADD = 0;
const SUBTRACT = 1;
const MULTIPLY = 2;
const AND = 3;
const OR = 4;
const XOR = 5;
const SHIFT_LEFT = 6;
const DIVIDE = 7;
const REMAINDER = 8;
const SHIFT_RIGHT = 9;
const DIVIDE_UNSIGNED = 10;
const REMAINDER_UNSIGNED = 11;
const SHIFT_RIGHT_UNSIGNED = 12;

/** An operator with no `unsigned` opcode gives the same bits for both types. */
const OPCODES: ReadonlyMap<string, { readonly signed: number; readonly unsigned?: number }> = new Map([
  ["+", { signed: ADD }],
  ["-", { signed: SUBTRACT }],
  ["*", { signed: MULTIPLY }],
  ["&", { signed: AND }],
  ["|", { signed: OR }],
  ["^", { signed: XOR }],
  ["<<", { signed: SHIFT_LEFT }],
  ["/", { signed: DIVIDE, unsigned: DIVIDE_UNSIGNED }],
  ["%", { signed: REMAINDER, unsigned: REMAINDER_UNSIGNED }],
  [">>", { signed: SHIFT_RIGHT, unsigned: SHIFT_RIGHT_UNSIGNED }],
]);

/** Dispatches by comparisons, since a switch's jump table is as slow as a call where such jumps are not predicted. */
export function runChain({ links, isUnsigned }: IntegerChain, frame: Slots): number {
  let a = 0;
  for (let index = 0; index < links.length; index++) {
    const link = links[index];
    const { opcode, slot } = link;
    const b =
      (slot > 0 ? frame[slot] as number : link.operand === undefined ? link.constant : read(link.operand, frame)) | 0;
    if (opcode < AND) {
      a = opcode === ADD ? a + b | 0 : opcode === SUBTRACT ? a - b | 0 : Math.imul(a, b);
    } else if (opcode < DIVIDE) {
      a = opcode < XOR ? (opcode === AND ? a & b : a | b) : opcode === XOR ? a ^ b : a << b;
    } else if (opcode < DIVIDE_UNSIGNED) {
      a = opcode === DIVIDE ? a / b | 0 : opcode === REMAINDER ? a % b | 0 : a >> b;
    } else if (opcode === DIVIDE_UNSIGNED) {
      a = (a >>> 0) / (b >>> 0) | 0;
    } else {
      a = (opcode === REMAINDER_UNSIGNED ? (a >>> 0) % (b >>> 0) : a >>> b) | 0;
    }
  }
  return isUnsigned ? a >>> 0 : a;
}

export function isChained(operator: string, type: Type): boolean {
  return (type === INT32 || type === UINT32) && OPCODES.has(operator);
}

function linkTo(opcode: number, operand: Operand): Link {
  const { evaluate, slot, field, value } = operand;
  if (evaluate || field > 0) return { opcode, slot: 0, operand, constant: 0 };
  return { opcode, slot, operand: undefined, constant: slot < 0 ? value as number | 0 : 0 };
}

/** `earlier` followed by one more operator. */
export function extendChain(
  earlier: Operand | IntegerChain,
  operator: string,
  type: Type,
  operand: Operand,
): IntegerChain {
  const isUnsigned = type === UINT32;
  const { signed, unsigned = signed } = OPCODES.get(operator)!;
  const link = linkTo(isUnsigned ? unsigned : signed, operand);
  return { links: [..."links" in earlier ? earlier.links : [linkTo(ADD, earlier)], link], isUnsigned };
}

/** The chain for `expr`, or `undefined` unless it is a 32-bit integer operator that needs no check. */
export function compileChain(compiler: Compiler, expr: Expr): IntegerChain | undefined {
  if (expr.kind === "convert" && expr.type === expr.operand.type) return compileChain(compiler, expr.operand);
  if (expr.kind !== "binary" || !isChained(expr.operator, expr.type) || expr.left.type !== expr.type) return undefined;
  if (!needsNoCheck(expr.operator, expr.type, expr.right)) return undefined;
  const swaps = expr.right.kind === "binary" && expr.left.kind !== "binary" && /^[+*&|^]$/.test(expr.operator) &&
    onlyReads(expr);
  const [left, right] = swaps ? [expr.right, expr.left] : [expr.left, expr.right];
  const earlier = compileChain(compiler, left) ?? compileOperand(compiler, left);
  return extendChain(earlier, expr.operator, expr.type, compileOperand(compiler, right));
}

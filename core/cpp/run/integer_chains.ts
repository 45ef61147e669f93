import type { Expr } from "../check/ir.ts";
import { INT32, type Type, UINT32 } from "../check/types.ts";
import type { Compiler } from "./compiler.ts";
import { onlyReads } from "./expression_trees.ts";
import { compileOperand, type Operand, read } from "./operands.ts";
import { needsNoCheck } from "./scalar_operations.ts";
import type { Slots } from "./values.ts";

/** The operand is the local in `slot`, or else `operand`, or else `constant`. */
interface Link {
  readonly code: number;
  readonly slot: number;
  readonly operand: Operand | undefined;
  readonly constant: number;
}

/**
 * Operators on 32-bit integers that each work on the result so far, as in `(Hash * 31 + Byte) % Size`. One closure
 * runs them all, since a call for each would cost several times what the arithmetic does.
 */
export interface IntegerChain {
  /** The first adds its operand to zero. */
  readonly links: readonly Link[];
  readonly isUnsigned: boolean;
}

/** An operator's code is its index. Those from `/` on depend on the sign, and have their unsigned forms 3 further on. */
const OPERATORS: readonly string[] = ["+", "-", "*", "&", "|", "^", "<<", "/", "%", ">>"];
const FIRST_SIGNED = OPERATORS.indexOf("/");

/** Comparisons, not a switch: a jump table is as slow as a call on processors that do not predict such jumps. */
export function runChain({ links, isUnsigned }: IntegerChain, frame: Slots): number {
  let a = 0;
  for (let index = 0; index < links.length; index++) {
    const link = links[index];
    const { code, slot } = link;
    const b =
      (slot > 0 ? frame[slot] as number : link.operand === undefined ? link.constant : read(link.operand, frame)) | 0;
    if (code < 3) a = code === 0 ? a + b | 0 : code === 1 ? a - b | 0 : Math.imul(a, b);
    else if (code < 7) a = code < 5 ? (code === 3 ? a & b : a | b) : code === 5 ? a ^ b : a << b;
    else if (code < 10) a = code === 7 ? a / b | 0 : code === 8 ? a % b | 0 : a >> b;
    else a = (code === 10 ? (a >>> 0) / (b >>> 0) : code === 11 ? (a >>> 0) % (b >>> 0) : a >>> b) | 0;
  }
  return isUnsigned ? a >>> 0 : a;
}

export function isChained(operator: string, type: Type): boolean {
  return (type === INT32 || type === UINT32) && OPERATORS.includes(operator);
}

function linkTo(code: number, operand: Operand): Link {
  const { evaluate, slot, field, value } = operand;
  if (evaluate || field > 0) return { code, slot: 0, operand, constant: 0 };
  return { code, slot, operand: undefined, constant: slot < 0 ? value as number | 0 : 0 };
}

/** `earlier` followed by one more operator. */
export function extendChain(
  earlier: Operand | IntegerChain,
  operator: string,
  type: Type,
  operand: Operand,
): IntegerChain {
  const isUnsigned = type === UINT32;
  const index = OPERATORS.indexOf(operator);
  const link = linkTo(isUnsigned && index >= FIRST_SIGNED ? index + 3 : index, operand);
  return { links: [..."links" in earlier ? earlier.links : [linkTo(0, earlier)], link], isUnsigned };
}

/** Nothing, unless `expr` is such an operator and needs no check. */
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

/**
 * Closures for arithmetic and comparisons on operands that are already promoted. Results are exact: a `float` is
 * rounded after each operator, and integers wrap at their width.
 */
import type { Type } from "../check/types.ts";
import { type Evaluate, newFrame, type Value } from "../values.ts";
import { extendChain, isChained, runChain } from "./integer_chains.ts";
import { type Operand, read, slotOperand } from "./operands.ts";

export type Operate = (left: Value, right: Value) => Value;

/** Each operator has a closure of its own for each type, so that the JavaScript engine specialises each. */
type Operators = Readonly<Record<string, (a: Operand, b: Operand) => Evaluate>>;

const { fround } = Math;

const COMPARISONS: Operators = {
  "==": (a, b) => (frame) => read(a, frame) === read(b, frame),
  "!=": (a, b) => (frame) => read(a, frame) !== read(b, frame),
  "<": (a, b) => (frame) => read(a, frame) < read(b, frame),
  ">": (a, b) => (frame) => read(a, frame) > read(b, frame),
  "<=": (a, b) => (frame) => read(a, frame) <= read(b, frame),
  ">=": (a, b) => (frame) => read(a, frame) >= read(b, frame),
};

const FLOAT: Operators = {
  "+": (a, b) => (frame) => fround(read(a, frame) + read(b, frame)),
  "-": (a, b) => (frame) => fround(read(a, frame) - read(b, frame)),
  "*": (a, b) => (frame) => fround(read(a, frame) * read(b, frame)),
  "/": (a, b) => (frame) => fround(read(a, frame) / read(b, frame)),
};

const DOUBLE: Operators = {
  "+": (a, b) => (frame) => read(a, frame) + read(b, frame),
  "-": (a, b) => (frame) => read(a, frame) - read(b, frame),
  "*": (a, b) => (frame) => read(a, frame) * read(b, frame),
  "/": (a, b) => (frame) => read(a, frame) / read(b, frame),
};

function wideOperators(wrap: (bits: number, value: bigint) => bigint): Operators {
  const operations: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => a / b,
    "%": (a, b) => a % b,
    "&": (a, b) => a & b,
    "|": (a, b) => a | b,
    "^": (a, b) => a ^ b,
    "<<": (a, b) => a << BigInt(b),
    ">>": (a, b) => a >> BigInt(b),
  };
  return Object.fromEntries(
    Object.entries(operations).map(([operator, operate]) => [
      operator,
      (a: Operand, b: Operand): Evaluate => (frame) => wrap(64, operate(read(a, frame), read(b, frame))),
    ]),
  );
}

const BY_TYPE_NAME: Readonly<Record<string, Operators>> = {
  int64: wideOperators(BigInt.asIntN),
  uint64: wideOperators(BigInt.asUintN),
  float: FLOAT,
  double: DOUBLE,
};

/** The operator on operands of a promoted `type`. The caller checks divisors and shift counts. */
export function compileOperator(operator: string, type: Type, left: Operand, right: Operand): Evaluate {
  if (isChained(operator, type)) {
    const chain = extendChain(left, operator, type, right);
    return (frame) => runChain(chain, frame);
  }
  return (COMPARISONS[operator] ?? BY_TYPE_NAME["name" in type ? type.name : ""][operator])(left, right);
}

/** Like `compileOperator`, but the result takes two values instead of a frame. */
export function operationFor(operator: string, type: Type): Operate {
  const evaluate = compileOperator(operator, type, slotOperand(1), slotOperand(2));
  const frame = newFrame(3);
  return (left, right) => {
    frame[1] = left;
    frame[2] = right;
    return evaluate(frame);
  };
}

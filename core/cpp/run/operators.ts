/**
 * Compiles arithmetic and conversions, on operands that are already promoted. `float`, `double` and 32-bit integers have
 * instructions of their own. The rest is left to `scalar_operations.ts`.
 */
import { identity, unaryOperationFor } from "../check/arithmetic.ts";
import { representation, type Type } from "../check/types.ts";
import type { Location } from "../diagnostics.ts";
import type { Operand } from "./assembler.ts";
import type { Context } from "./context.ts";
import { Op } from "./interpreter.ts";
import { operationFor, rightOperandCheck, scalarConversion } from "./scalar_operations.ts";

type Instructions = Readonly<Partial<Record<string, Op>>>;

const DOUBLE: Instructions = { "+": Op.Add, "-": Op.Subtract, "*": Op.Multiply, "/": Op.Divide };
const FLOAT: Instructions = { "+": Op.AddFloat, "-": Op.SubtractFloat, "*": Op.MultiplyFloat, "/": Op.DivideFloat };
const SIGNED: Instructions = {
  "+": Op.AddInt,
  "-": Op.SubtractInt,
  "*": Op.MultiplyInt,
  "/": Op.DivideInt,
  "%": Op.RemainderInt,
  "&": Op.And,
  "|": Op.Or,
  "^": Op.Xor,
  "<<": Op.ShiftLeft,
  ">>": Op.ShiftRight,
};
/** The other operators give the same bits as they do for a signed integer. */
const UNSIGNED: Instructions = { "/": Op.DivideUnsigned, "%": Op.RemainderUnsigned, ">>": Op.ShiftRightUnsigned };

export function compileOperator(
  context: Context,
  operator: string,
  [type, rightType]: readonly [Type, Type],
  left: Operand,
  given: Operand,
  at: Location,
): Operand {
  const { code, runtime } = context;
  if (type.kind === "float") return code.compute((type.bits === 32 ? FLOAT : DOUBLE)[operator]!, left, given);
  const check = type.kind === "integer" && rightOperandCheck(runtime, operator, type, given.constant, at);
  const right = check ? context.compute(check, left, given) : given;
  if (type.kind !== "integer" || type.bits === 64) {
    return context.compute(operationFor(runtime, operator, type, rightType, at), left, right);
  }
  const unsigned = type.signed ? undefined : UNSIGNED[operator];
  const result = code.compute(unsigned ?? SIGNED[operator]!, left, right);
  return type.signed ? result : code.compute(Op.ToUnsigned, result, code.constant(0));
}

export function compileUnary(context: Context, operator: string, type: Type, value: Operand): Operand {
  const { code } = context;
  const operate = unaryOperationFor(operator, type);
  const known = value.constant;
  if (known !== undefined) return code.constant(operate(known));
  return type.kind === "float" ? code.compute(Op.Negate, value) : context.compute(operate, value);
}

export function compileConversion(context: Context, value: Operand, from: Type, to: Type, at: Location): Operand {
  const { code } = context;
  const convert = scalarConversion(context.runtime, from, to, at);
  if (convert === identity) return value;
  const known = value.constant;
  const mayWarn = from.kind === "float" && to.kind !== "float";
  if (known === null || (known !== undefined && from.kind !== "pointer" && !mayWarn)) {
    return code.constant(convert(known));
  }
  const source = representation(from);
  const onlyRounds = to.kind === "float" &&
    (source.kind === "float" || (source.kind === "integer" && source.bits < 64));
  return onlyRounds ? code.compute(Op.ToFloat, value) : context.compute(convert, value);
}

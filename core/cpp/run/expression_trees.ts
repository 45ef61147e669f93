/**
 * Questions about checked expressions, and a way to rebuild them, for inlining and other shortcuts. The answers are
 * cautious: a kind of expression that is not listed gets "no".
 */
import type { Expr } from "../check/ir.ts";

/** `expr` with `change` applied to each of its parts. Gives nothing for a kind that uses slots of its own. */
export function withParts(expr: Expr, change: (part: Expr) => Expr): Expr | undefined {
  switch (expr.kind) {
    case "constant":
    case "local":
    case "global":
      return expr;
    case "field":
      return { ...expr, object: change(expr.object) };
    case "element":
      return { ...expr, array: change(expr.array), index: change(expr.index) };
    case "dereference":
    case "address":
    case "convert":
    case "unary":
    case "copy":
      return { ...expr, operand: change(expr.operand) };
    case "binary":
      return { ...expr, left: change(expr.left), right: change(expr.right) };
    case "conditional":
      return {
        ...expr,
        condition: change(expr.condition),
        whenTrue: change(expr.whenTrue),
        whenFalse: change(expr.whenFalse),
      };
    case "assign":
      return { ...expr, target: change(expr.target), value: change(expr.value) };
    case "call":
    case "construct":
      return { ...expr, self: expr.self && change(expr.self), arguments: expr.arguments.map(change) };
    case "aggregate":
      return expr.filler || expr.selfSlot !== undefined ? undefined : { ...expr, items: expr.items.map(change) };
    case "length":
      return { ...expr, list: change(expr.list) };
    default:
      return undefined;
  }
}

/** Whether `expr` only reads. It may still fault. */
export function onlyReads(expr: Expr): boolean {
  switch (expr.kind) {
    case "constant":
    case "local":
      return true;
    case "field":
      return onlyReads(expr.object);
    case "element":
      return onlyReads(expr.array) && onlyReads(expr.index);
    case "dereference":
    case "address":
    case "convert":
    case "unary":
      return onlyReads(expr.operand);
    case "binary":
      return onlyReads(expr.left) && onlyReads(expr.right);
    case "conditional":
      return onlyReads(expr.condition) && onlyReads(expr.whenTrue) && onlyReads(expr.whenFalse);
    case "aggregate":
      return !expr.filler && expr.items.every(onlyReads);
    case "length":
      return onlyReads(expr.list);
    default:
      return false;
  }
}

/** A local, or a part of one: the same storage however often it is named, and found without any effect. */
export function isFixedPlace(expr: Expr): boolean {
  return expr.kind === "local" || (expr.kind === "field" && isFixedPlace(expr.object));
}

/**
 * Writes the body of `bool operator==(const T&) const = default;`. It compares the bases and then the members, each
 * with its own `==`, and an array element by element.
 */
import type { Location } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { checkIncrement } from "./assignments.ts";
import { bodyOf } from "./body.ts";
import { convertToBool } from "./conversions.ts";
import type { FunctionEntity } from "./entities.ts";
import { constant, type Expr, type Statement } from "./ir.ts";
import { fieldValue, localValue } from "./members.ts";
import { checkBinary, checkUnary, elementOf } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { BOOL, INT32 } from "./types.ts";

function differ(scope: Scope, left: Expr, right: Expr, at: Location): Expr {
  return checkUnary(scope, "!", convertToBool(scope, checkBinary(scope, "==", left, right, at)), at);
}

function returnIfDifferent(scope: Scope, left: Expr, right: Expr, at: Location): Statement {
  if (left.type.kind !== "array") {
    const whenTrue: Statement = { kind: "return", value: constant(BOOL, false, at) };
    return { kind: "if", condition: differ(scope, left, right, at), whenTrue };
  }
  const slot = bodyOf(scope).newSlot();
  const index = localValue({ slot, name: "", declared: { type: INT32 } }, at);
  const loop: Statement = {
    kind: "loop",
    condition: checkBinary(scope, "<", index, constant(INT32, left.type.length, at), at),
    step: checkIncrement(scope, "++", index, false, at),
    body: returnIfDifferent(scope, elementOf(left, index, at)!, elementOf(right, index, at)!, at),
    testsFirst: true,
    cost: 8,
    at,
  };
  return { kind: "block", statements: [{ kind: "declare", slot, value: constant(INT32, 0, at) }, loop] };
}

export function compareMembers(scope: Scope, entity: FunctionEntity, self: Expr | undefined): Statement[] {
  const { at } = entity.declaration;
  if (!/^operator[=!]=$/.test(entity.name)) throw unsupported(`a defaulted ${entity.name}`, at);
  const sides = entity.parameters.map((parameter, index) => localValue({ ...parameter, slot: index + 1 }, at));
  const [left, right] = self ? [self, ...sides] : sides;
  if (entity.name === "operator!=") return [{ kind: "return", value: differ(scope, left, right, at) }];
  const record = left.type.kind === "record" ? left.type : undefined;
  // The stand-in's own bases need no `==`.
  const bases = record?.isEngine ? [] : record?.bases ?? [];
  const fields = record?.isEngine ? record.fields : record?.ownFields ?? [];
  return [
    ...bases.map((type) => returnIfDifferent(scope, { ...left, type }, { ...right, type }, at)),
    ...fields.map((field) => returnIfDifferent(scope, fieldValue(left, field, at), fieldValue(right, field, at), at)),
    { kind: "return", value: constant(BOOL, true, at) },
  ];
}

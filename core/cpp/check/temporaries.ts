/**
 * Tracks the temporary objects that have destructors. Each is destroyed at the end of its full expression, unless a
 * variable adopts it or a reference extends its life.
 */
import { ENGINE_FILE, type Location } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { DESTRUCTOR } from "../syntax/tree.ts";
import { bodyOf } from "./body.ts";
import { type FunctionEntity, hasModifier } from "./entities.ts";
import { ownOverloads } from "./functions.ts";
import { type Expr, type Statement, type Temporary } from "./ir.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { type Type, typeName } from "./types.ts";

/** The class's own destructor, unless it is empty. */
export function destructorOf(record: RecordType): FunctionEntity | undefined {
  const [entity] = ownOverloads(record, DESTRUCTOR);
  if (entity?.kind !== "function" || hasModifier(entity, "default")) return undefined;
  const body = entity.definition?.body;
  return body && body.start === body.end ? undefined : entity;
}

export function needsDestruction(type: Type): boolean {
  if (type.kind === "array") return needsDestruction(type.element);
  if (type.kind !== "record") return false;
  return type.needsDestruction ??= type.lineage().some(destructorOf) ||
    type.fields.some(({ declared }) => !declared.reference && needsDestruction(declared.type));
}

/** Marks a new value to be destroyed at the end of its statement, unless something adopts it. */
export function temporary(scope: Scope, value: Expr): Expr {
  if (value.lvalue || !needsDestruction(value.type)) return value;
  const body = bodyOf(scope);
  if (body.owner?.declaration.at.file === ENGINE_FILE && body.owner.definition?.body) {
    const what = `${typeName(value.type)} inside engine containers and smart pointers, as it has a destructor`;
    throw unsupported(what, body.blame(value.at));
  }
  const slot = body.newSlot();
  body.temporaries.push({ slot, type: value.type });
  return { kind: "temporary", slot, value, type: value.type, at: value.at };
}

/** `value` without its mark as a temporary, because a variable, a member or a result now owns it. */
export function adopt(value: Expr): Expr {
  if (value.kind === "temporary") return value.value;
  if (value.kind === "assumed" && value.value) return { ...value, value: adopt(value.value) };
  if (value.kind === "binary" && value.operator === ",") return { ...value, right: adopt(value.right) };
  if (value.kind !== "conditional" || value.lvalue) return value;
  return { ...value, whenTrue: adopt(value.whenTrue), whenFalse: adopt(value.whenFalse) };
}

/** Checks an expression at whose end its temporaries die. */
export function fullExpression(scope: Scope, check: () => Expr): Expr {
  const body = bodyOf(scope);
  const first = body.temporaries.length;
  const value = check();
  const temporaries = body.temporaries.splice(first);
  return temporaries.length === 0 ? value : { kind: "cleanup", value, temporaries, type: value.type, at: value.at };
}

/** Makes the enclosing block destroy temporaries that an earlier statement of it made. */
export function keepToEndOfBlock(temporaries: readonly Temporary[], at: Location): Statement[] {
  return temporaries.map(({ slot, type }) => ({
    kind: "declare",
    slot,
    value: { kind: "local", slot, name: "", type, at },
    destroys: type,
  }));
}

function enclosingObject(part: Expr): Expr {
  if (part.kind === "address") return enclosingObject(part.operand);
  if (part.kind === "element") return enclosingObject(part.array);
  return part.kind === "field" && !part.field.declared.reference ? enclosingObject(part.object) : part;
}

/** Declares a reference, which keeps alive a temporary that it refers to, or to a part of. */
export function declareReference(slot: number, value: Expr): Statement[] {
  const bound = value.kind === "cleanup" ? value.value : value;
  if (!bound.lvalue && needsDestruction(bound.type)) return [{ kind: "declare", slot, value, destroys: bound.type }];
  const whole = enclosingObject(bound);
  if (value.kind !== "cleanup" || whole.kind !== "temporary") return [{ kind: "declare", slot, value }];
  const temporaries = value.temporaries.filter((other) => other.slot !== whole.slot);
  return [{ kind: "declare", slot, value: { ...value, temporaries } }, ...keepToEndOfBlock([whole], value.at)];
}

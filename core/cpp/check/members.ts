/**
 * Turns a resolved name into an expression, and checks the object on the left of `.` and `->`. A reference is followed
 * here, so that the expression stands for what it refers to.
 */
import { CppError, type Location, mismatch } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { type ExpressionSyntax, type NamePart, type NameSyntax, spell } from "../syntax/tree.ts";
import { isExempt, requireAccess, requireAccessibleBase } from "./access.ts";
import { withoutGivenValue } from "./assumptions.ts";
import { bodyOf } from "./body.ts";
import { callMethod, overloadsOf } from "./calls.ts";
import { decay } from "./conversions.ts";
import type { Entity, Field, Local, Overload } from "./entities.ts";
import { checkExpression } from "./expressions.ts";
import { instantiateFunction } from "./function_templates.ts";
import { constant, dereference, type Expr, referent } from "./ir.ts";
import { lookupIn } from "./lookup.ts";
import { requireUsable } from "./opaque.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { resolveTemplateArguments } from "./templates.ts";
import { type Declared, isOpenEnded, typeName } from "./types.ts";

function variable(holder: Expr, declared: Declared): Expr {
  return declared.reference ? referent({ ...holder, isConst: declared.isConst }) : holder;
}

export function localValue({ slot, name, declared, boundTo }: Omit<Local, "kind" | "body">, at: Location): Expr {
  return variable({
    kind: "local",
    slot,
    name,
    boundTo,
    type: declared.type,
    isConst: declared.isConst,
    lvalue: true,
    at,
  }, declared);
}

export function fieldValue(object: Expr, field: Field, at: Location): Expr {
  const isConst = field.declared.isConst || (object.isConst && !field.declaration.modifiers.has("mutable"));
  const isExpiring = object.isExpiring && !field.declared.reference;
  return variable(
    { kind: "field", object, field, type: field.wrapper ?? field.declared.type, isConst, isExpiring, lvalue: true, at },
    field.declared,
  );
}

/** The object whose method is running: for a lambda, the lambda itself. */
export function frameObject(record: RecordType, isConst: boolean, at: Location): Expr {
  return { kind: "local", slot: 0, name: "this", type: record, isConst, lvalue: true, at };
}

const functionIds = new WeakMap<Overload, number>();

/** The value that a name stands for. `object` is given for `Object.Name`. */
export function entityValue(scope: Scope, entity: Entity, name: NameSyntax, object?: Expr): Expr {
  const { at } = name.last;
  const body = bodyOf(scope);
  const notCaptured = (): CppError =>
    new CppError("type", `'${spell(name)}' belongs to the enclosing function. Capture it in the lambda's [].`, at);
  switch (entity.kind) {
    case "constant":
      return entity.storage ? { ...entity, lvalue: true, isConst: true, at } : constant(entity.type, entity.value, at);
    case "local":
      if (entity.body !== body) throw notCaptured();
      return body.blankSlots.delete(entity.slot)
        ? { kind: "local", ...entity.declared, slot: entity.slot, name: entity.name, lvalue: true, isBlank: true, at }
        : localValue(entity, at);
    case "capture":
      if (entity.field.owner !== body.owner?.owner) throw notCaptured();
      return fieldValue(
        frameObject(entity.field.owner, !body.owner.declaration.modifiers.has("mutable"), at),
        entity.field,
        at,
      );
    case "global": {
      const { type, isConst } = entity.declared;
      scope.checker.statics.noteUsed(entity);
      return variable({ kind: "global", variable: entity, type, isConst, lvalue: true, at }, entity.declared);
    }
    case "field": {
      const holder = object ?? body.self;
      if (holder?.type.kind !== "record" || !holder.type.derivesFrom(entity.owner)) {
        throw new CppError(
          "type",
          `'${entity.name}' is a member of ${entity.owner.name}, and there is no such object here.`,
          at,
        );
      }
      requireAccess(scope, entity.owner, entity.declaration.access, entity.name, at);
      requireAccessibleBase(scope, holder.type, entity.owner, at, entity.name);
      if (entity.owner.isEngine && !isExempt(scope, at)) scope.checker.host.noteEngineFieldUse?.(entity, at);
      return fieldValue(holder, entity, at);
    }
    case "functions": {
      if (object) throw new CppError("type", `'${spell(name)}' is a function. Add () to call it.`, at);
      const overloads = withTemplateArguments(scope, entity.overloads, name.last);
      const id = functionIds.get(overloads[0]) ?? scope.checker.newId();
      functionIds.set(overloads[0], id);
      return constant({ kind: "function", name: `the function ${spell(name)}`, id, overloads }, id, at);
    }
    case "pack":
      throw new CppError("type", `'${spell(name)}' is a parameter pack. Expand it with '...'.`, at);
    default:
      throw new CppError("type", `'${spell(name)}' is a ${entity.kind}, but a value is needed here.`, at);
  }
}

/** `&AHero::UseSlot<2>` names one instance of a template. */
function withTemplateArguments(
  scope: Scope,
  overloads: readonly Overload[],
  { templateArguments, at }: NamePart,
): readonly Overload[] {
  if (!templateArguments) return overloads;
  const given = resolveTemplateArguments(scope, templateArguments);
  const instances = overloads.flatMap((overload) =>
    overload.kind === "functionTemplate" ? instantiateFunction(overload, given, [], at) ?? [] : []
  );
  if (instances.length === 0) throw unsupported("naming a function template without all of its arguments", at);
  return instances;
}

/** `Object.Name`, where the engine's class has no such member but works it out in a function `__Member_Name`. */
export function computedMember(scope: Scope, object: Expr, { last: { text, at } }: NameSyntax): Expr | undefined {
  if (object.type.kind !== "record" || lookupIn(object.type.scope, text)) return undefined;
  const getter = `__Member_${text}`;
  return lookupIn(object.type.scope, getter) && callMethod(scope, object, getter, [], at);
}

/** The object on the left of a `.` or a `->`. */
export function checkObject(
  scope: Scope,
  syntax: { readonly object: ExpressionSyntax; readonly arrow: boolean; readonly at: Location },
): Expr {
  const { at } = syntax;
  let object = checkExpression(scope, syntax.object);
  if (object.type.kind !== "record" && object.type.kind !== "pointer") object = withoutGivenValue(object);
  if (syntax.arrow) {
    for (let hops = 0; object.type.kind === "record"; hops++) {
      const hasArrow = hops < 8 && overloadsOf(lookupIn(object.type.scope, "operator->")).length > 0;
      if (!hasArrow) {
        throw mismatch(
          isOpenEnded(object.type) && !scope.checker.host.isObjectClass(object.type),
          `${object.type.name} is not a pointer. Use '.' instead of '->'.`,
          at,
        );
      }
      object = callMethod(scope, object, "operator->", [], at)!;
    }
    object = decay(object);
    if (object.type.kind === "pointer") object = dereference(object, at);
  } else if (object.type.kind === "pointer") {
    throw new CppError("type", `${typeName(object.type)} is a pointer. Use '->' instead of '.'.`, at);
  }
  const type = requireUsable(scope, object.type);
  if (type.kind === "record" || type.kind === "unknown") return object;
  throw new CppError("type", `${typeName(type)} has no members.`, at);
}

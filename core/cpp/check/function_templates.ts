/**
 * Instantiates a function template for a call, from the arguments that are written and those that are deduced. Each
 * list of template arguments has one instance, whose body is an explicit specialisation's if one matches.
 */
import type { Location } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import type { FunctionDeclaration } from "../syntax/tree.ts";
import { type Bindings, deduceFromValue, mentionedNames } from "./deduction.ts";
import { type FunctionEntity, type FunctionTemplate, type TemplateArgument, typeEntity } from "./entities.ts";
import { createFunction } from "./functions.ts";
import type { Argument } from "./ir.ts";
import { isOpaque } from "./opaque.ts";
import { ownTemplateParameters, signatureOf } from "./signatures.ts";
import { argumentsKey, bindInOrder, completeBindings, resolveTemplateArguments } from "./templates.ts";
import { DOUBLE, typeKey } from "./types.ts";

function isSpecializedBy(instance: FunctionEntity, declaration: FunctionDeclaration): boolean {
  const { name, owner, scope, result } = instance;
  const written = resolveTemplateArguments(scope, declaration.name.last.templateArguments ?? []);
  if (argumentsKey(written) !== argumentsKey(instance.templateArguments!.slice(0, written.length))) return false;
  const special = createFunction({ name, declaration, scope, owner });
  if (signatureOf(special) !== signatureOf(instance)) return false;
  if (instance.declaration.parameters.some(({ isPack }) => isPack)) {
    throw unsupported("specialising a function that takes a parameter pack", declaration.at);
  }
  return !result || !special.result || typeKey(result.type) === typeKey(special.result.type);
}

/** The instance of `template` that a call asks for, or `undefined` if its parameters cannot be deduced. */
export function instantiateFunction(
  template: FunctionTemplate,
  explicit: readonly TemplateArgument[],
  values: readonly Argument[],
  at: Location,
): FunctionEntity | undefined {
  const all = ownTemplateParameters(template.declaration);
  const bindings = bindInOrder(all, explicit);
  if (!bindings) return undefined;
  const parameters = all.filter(({ name }) => !bindings.has(name));
  const leftOpen: Bindings = new Map();
  for (const [index, { type, isPack }] of template.declaration.parameters.entries()) {
    const pack = isPack
      ? parameters.find(({ name, isPack }) => isPack && mentionedNames(type).includes(name))
      : undefined;
    const items: TemplateArgument[] = [];
    for (const value of values.slice(index, isPack ? undefined : index + 1)) {
      // An opaque value decides only what the known ones leave open.
      if (isOpaque(value)) {
        const opaqueType = typeEntity(value.type);
        if (pack) items.push(opaqueType);
        else for (const name of mentionedNames(type)) leftOpen.set(name, leftOpen.get(name) ?? opaqueType);
        continue;
      }
      const found: Bindings = pack ? new Map() : bindings;
      if (value.kind !== "braced" && !deduceFromValue(type, value, { parameters, bindings: found })) return undefined;
      const item = pack && found.get(pack.name);
      if (item && item.kind !== "pack") items.push(item);
    }
    if (pack && !bindings.has(pack.name)) bindings.set(pack.name, { kind: "pack", items });
  }
  for (const { name, valueType } of parameters) {
    const open = leftOpen.get(name);
    if (!open || bindings.has(name)) continue;
    // A parameter that takes only numbers, or only enums, cannot be opaque.
    bindings.set(name, valueType ? typeEntity(DOUBLE) : open);
  }
  const complete = completeBindings(template.scope, all, bindings);
  if (!complete) return undefined;
  const key = argumentsKey(complete.list);
  const instances = template.scope.checker.instancesOf(template, complete.scope);
  let instance = instances.get(key);
  if (!instance) {
    template.scope.checker.budget.countInstance(key, complete.scope, at);
    const { name, declaration, definition, owner } = template;
    const { scope, list } = complete;
    instance = scope.layer.definingIn(
      scope,
      () => createFunction({ name, declaration, definition, owner, scope }, list),
    );
    const special = template.specializations?.findLast((candidate) => isSpecializedBy(instance!, candidate));
    if (special) instance = createFunction({ ...instance, definition: special.body && special }, complete.list);
    instances.set(key, instance);
  }
  return instance;
}

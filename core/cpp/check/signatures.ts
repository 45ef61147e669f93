/**
 * Spells a function's signature as a string, to match definitions with declarations and overrides with virtual
 * functions. Two declarations of one function get the same string, whatever they call their parameters.
 */
import { ENGINE_FILE } from "../diagnostics.ts";
import { CONVERSION, type FunctionDeclaration } from "../syntax/tree.ts";
import { patternKey } from "./deduction.ts";
import type { Overload } from "./entities.ts";
import { declaredName, type Type, typeKey } from "./types.ts";

/** How many of a definition's template parameters belong to its class template. They are listed first. */
export function classParameterCount(declaration: FunctionDeclaration): number {
  return declaration.name.qualifiers.at(-1)?.templateArguments?.length ?? 0;
}

export function ownTemplateParameters(declaration: FunctionDeclaration): NonNullable<FunctionDeclaration["template"]> {
  return declaration.template?.slice(classParameterCount(declaration)) ?? [];
}

/** A string that is equal for two declarations of one function. */
export function signatureOf(overload: Overload): string {
  return overload.signature ??= spellSignature(overload);
}

/** Cache of the engine's template signatures, which depend on syntax alone and so hold for every program. */
const templateSignatures = new WeakMap<FunctionDeclaration, string>();

/**
 * The type's key without qualifiers, since an undeclared type may be written `FOuter::FInner` in one place and `FInner`
 * in another.
 */
export function signatureKey(type: Type): string {
  return typeKey(type).replace(/\w+::/g, "");
}

function spellSignature(overload: Overload): string {
  const { declaration } = overload;
  const { modifiers } = declaration;
  const suffix = (modifiers.has("const") ? "const" : "") + (modifiers.has("&") ? "&" : modifiers.has("&&") ? "&&" : "");
  if (overload.kind === "function") {
    let types = "";
    for (const { declared } of overload.parameters) {
      types += `${declared.reference ? declaredName(declared, signatureKey) : signatureKey(declared.type)},`;
      if (declared.type.kind === "unknown") types += declared.type.lastArgument ?? "";
    }
    const result = overload.name === CONVERSION && overload.result ? typeKey(overload.result.type) : "";
    return `${result}(${types})${suffix}`;
  }
  const known = templateSignatures.get(declaration);
  if (known) return known;
  const shapes = declaration.parameters.map(({ type, isPack }) =>
    patternKey({ ...type, isConst: false }, ownTemplateParameters(declaration)) + (isPack ? "..." : "")
  );
  const kinds = ownTemplateParameters(declaration).map(({ valueType }) => valueType?.at.text ?? "class");
  const signature = `<${kinds.join()}>(${shapes.join()})${suffix}`;
  if (declaration.at.file === ENGINE_FILE) templateSignatures.set(declaration, signature);
  return signature;
}

import { ENGINE_FILE } from "../diagnostics.ts";
import { CONVERSION, type FunctionDeclaration } from "../syntax/tree.ts";
import { patternKey } from "./deduction.ts";
import type { Overload } from "./entities.ts";
import { declaredName, type Type, typeKey } from "./types.ts";

/** A definition outside a class template lists the class's parameters first. */
export function classParameterCount(declaration: FunctionDeclaration): number {
  return declaration.name.qualifiers.at(-1)?.templateArguments?.length ?? 0;
}

export function ownTemplateParameters(declaration: FunctionDeclaration): NonNullable<FunctionDeclaration["template"]> {
  return declaration.template?.slice(classParameterCount(declaration)) ?? [];
}

/** Equal for two declarations of one function. */
export function signatureOf(overload: Overload): string {
  return overload.signature ??= spellSignature(overload);
}

/** A template's signature is a matter of syntax, so the engine's are kept from one edit to the next. */
const templateSignatures = new WeakMap<FunctionDeclaration, string>();

/** An undeclared type may be written with its class outside that class, and without it inside. */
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

/**
 * Rejects specifiers, default arguments and initialisers that stand where C++ does not allow them. Running such code
 * would be possible, but the user's compiler would not build it.
 */
import { CppError, ENGINE_FILE } from "../diagnostics.ts";
import type { FunctionDeclaration, VariableDeclaration } from "../syntax/tree.ts";
import type { Scope } from "./scope.ts";
import type { Declared } from "./types.ts";

function reject(declaration: FunctionDeclaration | VariableDeclaration, words: string[], reason: string): void {
  const word = words.find((each) => declaration.modifiers.has(each));
  if (word) throw new CppError("type", `'${word}' ${reason}. Remove it here.`, declaration.at);
}

const INSIDE_ONLY = "belongs only on the declaration inside the class";

export function checkFunctionSpecifiers(scope: Scope, declaration: FunctionDeclaration): void {
  if (declaration.at.file === ENGINE_FILE) return;
  if (!scope.record) reject(declaration, ["virtual", "override", "final", "const"], "is only for member functions");
  else if (declaration.name.qualifiers.length > 0) {
    reject(declaration, ["virtual", "static", "explicit", "override", "final"], INSIDE_ONLY);
  } else if (declaration.modifiers.has("static")) {
    reject(declaration, ["virtual", "override", "const"], "cannot go with 'static'");
  }
}

/** Throws if `later` gives a default argument that `earlier`, a declaration of the same function, has given. */
export function checkDefaultArguments(earlier: FunctionDeclaration, later: FunctionDeclaration): void {
  // Two files may each declare a free function for themselves, and Visual C++ lets a template repeat its defaults.
  const seesEarlier = earlier.at.file === later.at.file || later.name.qualifiers.length > 0;
  if (!seesEarlier || later.template || earlier.at.file === ENGINE_FILE) return;
  const repeated = later.parameters.find(({ fallback }, index) => fallback && earlier.parameters[index]?.fallback);
  if (!repeated) return;
  const message = `This parameter already has a default, at ${earlier.at.file}:${earlier.at.line}. Remove it here.`;
  throw new CppError("type", message, repeated.at);
}

export function checkStaticMember(declaration: VariableDeclaration, declared: Declared | undefined): void {
  const { at, name, modifiers, initializer } = declaration;
  if (at.file === ENGINE_FILE) return;
  if (name.qualifiers.length > 0) return reject(declaration, ["static"], INSIDE_ONLY);
  if (!initializer || !declared || modifiers.has("inline") || modifiers.has("constexpr")) return;
  if (declared.isConst && ["integer", "bool", "enum", "unknown"].includes(declared.type.kind)) return;
  const message = `'${name.last.text}' is static and not a const integer, so it can be given a value inside its ` +
    "class only if it is 'inline' or 'constexpr'.";
  throw new CppError("type", message, at);
}

/**
 * The one pass that the checker makes over all of a program's declarations, before anything is reached. It records what
 * lookup by name would not find: qualified definitions, unreadable declarations, assertions and static variables.
 */
import { CppError, diagnostic } from "../diagnostics.ts";
import type { Declaration } from "../syntax/tree.ts";
import type { QualifiedDeclaration } from "./checker_host.ts";
import { indexDeclarations } from "./declaration_index.ts";
import { checkSpecializedTypes } from "./declaration_order.ts";
import { lookupOwn } from "./lookup.ts";
import type { Scope } from "./scope.ts";

export function surveyDeclarations(scope: Scope, declarations: readonly Declaration[]): void {
  const { checker } = scope;
  const index = indexDeclarations(declarations);
  for (const declaration of index.outOfLine) {
    const owner = declaration.name.qualifiers.at(-1)!.text;
    const members = checker.qualified.get(owner) ?? new Map<string, QualifiedDeclaration[]>();
    const { text } = declaration.name.last;
    if (!members.get(text)?.push({ declaration, scope })) members.set(text, [{ declaration, scope }]);
    checker.qualified.set(owner, members);
  }
  for (const declaration of index.unreadable) {
    checker.unreadable.push(declaration);
    const message = `This declaration was skipped, as RepLab could not read it. ${declaration.error.message}`;
    checker.files.reportWhenNeeded(diagnostic("warning", "skipped-declaration", message, declaration.error.at));
  }
  for (const declaration of declarations) {
    if (declaration.kind === "record" && declaration.template?.length === 0) {
      checker.files.whenNeeded(
        declaration.at,
        () => checker.queueCheck(() => checkSpecializedTypes(scope, declaration)),
      );
    }
    if (declaration.kind === "staticAssert") {
      checker.files.whenNeeded(declaration.at, () => checker.queueAssertion(scope, declaration));
    }
    if (declaration.kind === "variable" && !declaration.template) {
      checker.statics.noteDeclared(scope, declaration.name);
    }
    if (declaration.kind !== "namespace") continue;
    const rivals = scope.known(declaration.name) ? [] : scope.indexes[0].byName.get(declaration.name) ?? [];
    const rival = rivals.find(({ kind, at }) => kind !== "namespace" && at.file === declaration.at.file);
    if (rival) {
      const message =
        `'${declaration.name}' cannot name both a namespace and what is at ${rival.at.file}:${rival.at.line}.`;
      checker.files.addFault(declaration.at.file, new CppError("type", message, declaration.at));
      continue;
    }
    const inner = lookupOwn(scope, declaration.name, declaration.at);
    if (inner?.kind === "namespace") surveyDeclarations(inner.scope, declaration.members);
  }
}

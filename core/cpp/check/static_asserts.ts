/**
 * Checks `static_assert`.
 * Outside a function, one that RepLab cannot evaluate gives a note and does not stop the run.
 */
import { CppError, diagnostic } from "../diagnostics.ts";
import type { StaticAssert } from "../syntax/tree.ts";
import { enterBody } from "./body.ts";
import { requireConstant } from "./constants.ts";
import { convertToBool } from "./conversions.ts";
import { checkList } from "./expressions.ts";
import type { Scope } from "./scope.ts";

class FailedAssertion extends CppError {}

export function checkStaticAssert(scope: Scope, declaration: StaticAssert): void {
  const [condition, text] = checkList(scope, declaration.arguments).items;
  if (!condition || condition.kind === "braced") {
    throw new CppError("syntax", "static_assert needs a condition.", declaration.at);
  }
  if (requireConstant(scope, convertToBool(scope, condition)).value) return;
  const message = `This static_assert fails.${text?.kind === "constant" ? ` ${text.value}` : ""}`;
  throw new FailedAssertion("type", message, declaration.at);
}

/**
 * Checks an assertion in a namespace or a class. Headers assert things that RepLab cannot know, such as a struct's
 * size.
 */
export function checkOuterAssertion(scope: Scope, declaration: StaticAssert): void {
  try {
    checkStaticAssert(enterBody(scope), declaration);
  } catch (error) {
    if (!(error instanceof CppError) || error.code === "limit") throw error;
    // A project's folder is known to compile, so an assertion that fails there points to a gap in the engine's
    // stand-in.
    if (error instanceof FailedAssertion && !scope.checker.files.tree.isFromFolder(declaration.at.file)) throw error;
    const message = `This static_assert was not checked. ${error.message}`;
    scope.checker.report(diagnostic("note", "skipped-declaration", message, declaration.at));
  }
}

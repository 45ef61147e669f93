/**
 * Handles code that RepLab refuses. Where the host allows it, a refused statement becomes a trap, which stops the run
 * only if it is reached.
 */
import { CppError, diagnostic, ENGINE_FILE, MayBeValidError, UnknownNameError } from "../diagnostics.ts";
import type { StatementSyntax } from "../syntax/tree.ts";
import { bodyOf, type Leniency } from "./body.ts";
import type { Checker } from "./checker.ts";
import type { Statement } from "./ir.ts";
import type { Scope } from "./scope.ts";

/** `error` as a refusal, if the code may be valid and RepLab may be what falls short. */
export function asRefusal(error: CppError): CppError | undefined {
  if (error.code === "unsupported") return error;
  if (error instanceof MayBeValidError) return new CppError("unsupported", `${error.message}${error.doubt}`, error.at);
  return error instanceof UnknownNameError ? new CppError("unsupported", error.message, error.at) : undefined;
}

/**
 * The trap for an error in code that is checked for `file`, or nothing if the error must be reported now. In a folder
 * even a mistake waits, so that one file's fault stops only the runs that need it.
 */
export function trapFor(checker: Checker, leniency: Leniency, error: unknown, file: string): Statement | undefined {
  if (!(error instanceof CppError) || error.code === "limit" || leniency === "refuse") return undefined;
  const mayWait = checker.files.tree.isFromFolder(file);
  const isMisspelling = error instanceof UnknownNameError && error.code === "type" && leniency === "trap";
  const trapped = asRefusal(error) ?? (mayWait ? error : undefined);
  if (!trapped || (isMisspelling && !mayWait)) return undefined;
  // A trap's message may depend on the program, so a body with a trap is not kept for the next program.
  checker.layer.gameContacts++;
  if (trapped.at.file !== ENGINE_FILE) {
    const severity = trapped.code === "unsupported" ? "note" : "warning";
    checker.report(diagnostic(severity, "trap", `${trapped.message} The run stops if it gets here.`, trapped.at));
  }
  return { kind: "trap", error: trapped };
}

/** Checks one statement. Strict code gets no traps, but its refusals are gathered, so that one run lists them all. */
export function trapping(scope: Scope, syntax: StatementSyntax, check: () => Statement[]): Statement[] {
  const body = bodyOf(scope);
  const { loopDepth, switchDepth } = body;
  const temporaryCount = body.temporaries.length;
  const outerMetOpaque = body.hasMetOpaque;
  body.hasMetOpaque = false;
  try {
    const statements = check();
    body.hasMetOpaque = outerMetOpaque;
    return statements;
  } catch (caught) {
    if (!(caught instanceof CppError)) throw caught;
    // With the real type of an opaque value, the statement may be right.
    const isInDoubt = body.hasMetOpaque && body.leniency === "assume" && caught.code === "type" && !asRefusal(caught);
    const doubt = " It may be right with the real types, of which RepLab lacks one.";
    const error = isInDoubt ? new MayBeValidError(caught.message, caught.at, doubt) : caught;
    const trap = trapFor(scope.checker, body.leniency, error, body.blame(syntax.at).file);
    if (!trap && (error.code !== "unsupported" || !body.owner)) throw error;
    if (!trap) body.refusals.push(error);
    // The statement was abandoned half way, so undo what it did to the body's state.
    body.loopDepth = loopDepth;
    body.switchDepth = switchDepth;
    body.hasMetOpaque = outerMetOpaque;
    body.temporaries.length = temporaryCount;
    for (const declaration of syntax.kind === "declarations" ? syntax.declarations : []) {
      const name = declaration.kind === "variable" && declaration.name.last.text;
      const refusal = trap?.kind === "trap" ? trap.error : error;
      // The name must not pass for an undeclared one, which would be assumed.
      const poison = new CppError(refusal.code, refusal.message, refusal.at);
      if (name && !scope.known(name)) scope.entities.set(name, { kind: "error", error: () => poison });
    }
    if (syntax.kind === "return" && body.owner) {
      body.owner.result ??= { type: { kind: "unknown", name: "auto", error } };
    }
    const hasBranches = syntax.kind !== "expression" && syntax.kind !== "declarations";
    return [{ kind: "trap", error: trap?.kind === "trap" ? trap.error : error, hasBranches }];
  }
}

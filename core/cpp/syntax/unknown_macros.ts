/**
 * Recognises macros whose headers were not given, the engine's above all, by their spelling and by standing where no
 * plain name could. A syntax error that such a macro may explain is reported as unsupported code, not as a mistake.
 */
import { CppError } from "../diagnostics.ts";
import { ANNOTATION_MACROS } from "./annotation_parser.ts";
import { type Cursor, isIdentifier } from "./cursor.ts";
import { isInvalid, type Token } from "./lexer.ts";

const IN_CAPITALS = /^_*[A-Z][A-Z\d_]{2,}$/;
/** Matches names such as `DECLARE_DELEGATE_OneParam`. */
const STARTS_IN_CAPITALS = /^_*[A-Z][A-Z\d]*_\w*$|^[A-Z]{5,}$/;
const ENDS_IN_CAPITALS = /_[A-Z]{3,}$/;

export function isInCapitals(token: Token): boolean {
  return token.kind === "name" && IN_CAPITALS.test(token.text) && !ANNOTATION_MACROS.includes(token.text);
}

export function looksLikeMacro(token: Token): boolean {
  return isIdentifier(token) && (STARTS_IN_CAPITALS.test(token.text) || ENDS_IN_CAPITALS.test(token.text)) &&
    !ANNOTATION_MACROS.includes(token.text);
}

/** Passes a macro and its arguments, if `fits` then holds. */
export function skipMacroIf(cursor: Cursor, fits: () => boolean): boolean {
  if (!isInCapitals(cursor.peek())) return false;
  return cursor.attempt(() => {
    cursor.next();
    if (cursor.is("(")) cursor.group();
    return fits() || undefined;
  }) ?? false;
}

/** Skips a macro that stands for whole declarations, such as `DECLARE_CYCLE_STAT(...)`, with any body that it heads. */
export function skipDeclaringMacro(cursor: Cursor, recordName: string | undefined): boolean {
  const name = cursor.peek();
  const next = cursor.peek(1);
  if (!isIdentifier(name) || name.text === recordName) return false;
  const isMacro = looksLikeMacro(name);
  if (next.text !== "(") {
    const standsAlone = (next.line > name.line && next.text !== "::") || next.kind === "end" || next.text === ";";
    if (!isMacro || !standsAlone || !name.text.includes("_")) return false;
    cursor.next();
    return true;
  }
  // No function lacks a return type, but `Size_t (*Measure)(int32)` has one.
  if (!isMacro && !name.text.includes("_")) return false;
  return cursor.attempt(() => {
    cursor.next();
    cursor.group();
    if (cursor.is("(")) return undefined;
    // As in `SLATE_BEGIN_ARGS(SBar) : _Width(1) {}`.
    if (cursor.is(":")) cursor.until("{", ";");
    if (cursor.is("{")) cursor.group();
    return true;
  }) ?? false;
}

function isSuspect(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (token.kind !== "name") return false;
  const before = tokens[index - 1];
  const after = tokens[index + 1];
  if (after?.text === "(") return looksLikeMacro(token) || isInCapitals(token);
  const adjoins = (other: Token | undefined): boolean =>
    other?.line === token.line && (other.kind === "string" || (other === after && isIdentifier(other)));
  const standsAlone = before?.line !== token.line && after?.line !== token.line;
  const followsName = before?.line === token.line && (isIdentifier(before) || before.text === ")") &&
    !/^[=[]$/.test(after?.text);
  return isInCapitals(token) && (adjoins(before) || adjoins(after) || standsAlone || followsName);
}

/** `error`, or a refusal if the tokens from `start` to `end` use a macro that may make them valid. */
export function blamingMacro(error: CppError, tokens: readonly Token[], start: number, end: number): CppError {
  if (error.code !== "syntax") return error;
  let suspect: Token | undefined;
  for (let index = start; index < end; index++) {
    if (tokens[index].line > error.at.line) continue;
    if (isInvalid(tokens[index])) return error;
    if (isSuspect(tokens, index)) suspect = tokens[index];
  }
  if (!suspect) return error;
  const message = `RepLab cannot read this without the definition of ${suspect.text}, which seems to be a macro. ` +
    `If it is your project's, add its header. ${error.message}`;
  return new CppError("unsupported", message, suspect);
}

/**
 * Parses a function's body into statements, telling declarations from expressions by their shape alone. Expressions
 * stay as tokens, since parsing one needs to know which names are types.
 */
import { CppError } from "../diagnostics.ts";
import { closestName } from "../suggestions.ts";
import { Cursor, isIdentifier, type TokenRange, unsupported } from "./cursor.ts";
import { MODIFIERS, parseDeclaration } from "./declaration_parser.ts";
import { parseBindings } from "./declarator_parser.ts";
import { parseBracketedInitializer, skipAttributes } from "./function_parser.ts";
import type { Token } from "./lexer.ts";
import { withoutRedeclarations } from "./redeclarations.ts";
import {
  type ConditionSyntax,
  type Declaration,
  simpleName,
  type StatementSyntax,
  type VariableDeclaration,
} from "./tree.ts";
import { parseType, startsBracketedDeclarator, startsType } from "./type_parser.ts";
import { blamingMacro, looksLikeMacro } from "./unknown_macros.ts";

const DECLARATION_WORDS = /^(alignas|namespace|using|static_assert|struct|class|enum|union|const|auto)$/;

export function parseStatements(range: TokenRange): StatementSyntax[] {
  const cursor = new Cursor(range);
  const statements: StatementSyntax[] = [];
  while (!cursor.atEnd) {
    const start = cursor.position;
    try {
      statements.push(parseStatement(cursor));
    } catch (error) {
      if (!(error instanceof CppError)) throw error;
      // A nested block has already looked for a macro to blame in its own statement.
      const isBlamed = cursor.is("}", -1) && cursor.peek(-1).line >= error.at.line;
      throw isBlamed ? error : blamingMacro(error, range.tokens, start, Math.min(cursor.position + 1, range.end));
    }
  }
  return statements;
}

/** A macro that brings its own `;`, and so counts as a call of an unknown function. */
function parseMacroStatement(cursor: Cursor): StatementSyntax | undefined {
  const start = cursor.position;
  const at = cursor.next();
  const isCall = cursor.is("(");
  if (isCall) cursor.group();
  const next = cursor.peek();
  // It may be a loop or a condition.
  if (next.text === "{") throw unsupported(`the macro ${at.text}, which it has no definition of`, at);
  const endsHere = next.kind === "end" || (next.kind === "name" && next.line > cursor.peek(-1).line);
  if (!endsHere || !(isCall || at.text.includes("_"))) return undefined;
  return { kind: "expression", tokens: { ...cursor.range, start, end: cursor.position, at: next }, at };
}

function parseStatement(cursor: Cursor): StatementSyntax {
  skipAttributes(cursor);
  const at = cursor.peek();
  if (cursor.atEnd) throw cursor.missing("a statement");
  if (cursor.accept(";")) return { kind: "block", statements: [], at };
  if (cursor.is("{")) return { kind: "block", statements: parseStatements(cursor.group()), at };
  const start = cursor.position;
  const controlled = cursor.nested(() => parseControlStatement(cursor, cursor.next()));
  if (controlled) return controlled;
  cursor.position = start;
  const macro = looksLikeMacro(at) && cursor.attempt(() => parseMacroStatement(cursor));
  if (macro) return macro;
  if (!startsDeclaration(cursor)) return { kind: "expression", tokens: upToSemicolon(cursor), at };
  const declare = (): Declaration[] => parseDeclaration(cursor, { kind: "block", access: "public" });
  const mayBeProduct = isIdentifier(at) && /^[&*]$/.test(cursor.peek(1).text) && cursor.is("(", 3);
  if (!mayBeProduct) return { kind: "declarations", declarations: declare(), at };
  const declarations = cursor.attempt(declare);
  cursor.position = start;
  const tokens = upToSemicolon(cursor);
  return declarations
    ? { kind: "declarations", declarations, asExpression: tokens, at }
    : { kind: "expression", tokens, at };
}

function upToSemicolon(cursor: Cursor): TokenRange {
  const tokens = cursor.until(";", "if", "else", "for", "while", "return", "switch", "break", "continue", "case");
  cursor.expect(";");
  return tokens;
}

/**
 * Whether a declaration comes next. That needs no meanings of names, since a type followed by a name is no useful
 * expression.
 */
function startsDeclaration(cursor: Cursor): boolean {
  const start = cursor.position;
  const first = cursor.peek();
  if (MODIFIERS.has(first.text) || DECLARATION_WORDS.test(first.text)) return true;
  const declares = startsType(first) && cursor.attempt(() => {
    const type = parseType(cursor);
    // `int32 (*Name)(...)`, which as an expression would call what a call returns.
    if (startsBracketedDeclarator(cursor)) {
      const namesClass = cursor.is("::", 2);
      cursor.group();
      cursor.group();
      return namesClass || type.kind !== "named" || (cursor.is("=") && /^(u?int\d+$|[AEFTU][A-Z])/.test(first.text));
    }
    if (!isIdentifier(cursor.next())) return false;
    if (type.kind === "reference" && type.rvalue) return cursor.is("=") || cursor.is("{");
    return (type.kind !== "pointer" && type.kind !== "reference") || /^[=;({,[]$/.test(cursor.peek().text);
  });
  cursor.position = start;
  return declares === true;
}

/** Reads `Type Name` if one of `followers` comes next. */
function parseBoundVariable(cursor: Cursor, ...followers: string[]): VariableDeclaration | undefined {
  if (!startsType(cursor.peek())) return undefined;
  return cursor.attempt((): VariableDeclaration | undefined => {
    const type = parseType(cursor);
    const at = cursor.peek();
    const binds = cursor.is("[") && (type.kind === "reference" ? type.target : type).kind === "auto";
    const named = binds ? parseBindings(cursor) : isIdentifier(at) && { at, name: simpleName(cursor.next()) };
    if (!named || !followers.includes(cursor.peek().text)) return undefined;
    return { kind: "variable", ...named, access: "public", type, modifiers: new Set() };
  });
}

function parseCondition(cursor: Cursor): ConditionSyntax {
  const start = cursor.position;
  let variable = parseBoundVariable(cursor, "=", "{");
  // In `bAny && FRange{1, 2}.Has(N)`, the braces belong to an expression.
  if (variable && cursor.is("{")) {
    const initializer = parseBracketedInitializer(cursor);
    if (cursor.atEnd || cursor.is(";")) return { ...variable, initializer };
    variable = undefined;
    cursor.position = start;
  } else if (variable) cursor.next();
  const tokens = cursor.until(";");
  return variable ? { ...variable, initializer: { style: "equals", tokens } } : tokens;
}

/** Parses `(init; condition)`, and puts the statement that `build` makes in a block with its `init`. */
function withCondition(
  cursor: Cursor,
  at: Token,
  build: (condition: ConditionSyntax) => StatementSyntax,
): StatementSyntax {
  const range = cursor.group("(");
  const probe = new Cursor(range);
  const head = new Cursor(range);
  probe.until(";");
  const statements = probe.atEnd ? [] : [parseStatement(head)];
  const condition = parseCondition(head);
  if (!head.atEnd) throw head.missing("')'");
  return { kind: "block", statements: [...statements, withoutRedeclarations(build(condition), statements[0])], at };
}

function parseFor(cursor: Cursor, at: Token): StatementSyntax {
  const head = new Cursor(cursor.group("("));
  const parseRangeFor = (): StatementSyntax | undefined => {
    const variable = parseBoundVariable(head, ":");
    if (!variable) return undefined;
    head.next();
    return { kind: "rangeFor", variable, range: head.until(), body: parseStatement(cursor), at };
  };
  const plain = parseRangeFor();
  if (plain) return withoutRedeclarations(plain);
  const probe = new Cursor(head.range);
  probe.until(";");
  if (probe.atEnd) throw new CppError("syntax", "A for loop has three parts, with ';' between them.", at);
  const start = parseStatement(head);
  const ranged = parseRangeFor();
  if (ranged) return { kind: "block", statements: [start, withoutRedeclarations(ranged, start)], at };
  const condition = head.is(";") ? undefined : parseCondition(head);
  head.expect(";");
  const step = head.atEnd ? undefined : head.until();
  const loop: StatementSyntax = { kind: "loop", condition, step, body: parseStatement(cursor), testsFirst: true, at };
  return { kind: "block", statements: [start, withoutRedeclarations(loop, start)], at };
}

function isNumberOrString({ kind }: Token): boolean {
  return kind === "number" || kind === "string";
}

function parseControlStatement(cursor: Cursor, at: Token): StatementSyntax | undefined {
  switch (at.text) {
    case "if": {
      const isConstexpr = cursor.accept("constexpr");
      return withCondition(cursor, at, (condition) => {
        const whenTrue = parseStatement(cursor);
        const whenFalse = cursor.accept("else") ? parseStatement(cursor) : undefined;
        return { kind: "if", isConstexpr, condition, whenTrue, whenFalse, at };
      });
    }
    case "switch":
      return withCondition(cursor, at, (condition) => {
        if (cursor.is("case") || cursor.is("default")) throw unsupported("a switch without braces", cursor.peek());
        return { kind: "switch", condition, statements: parseStatements(cursor.group("{")), at };
      });
    case "while":
      return withCondition(cursor, at, (condition) => {
        return { kind: "loop", condition, body: parseStatement(cursor), testsFirst: true, at };
      });
    case "do": {
      const body = parseStatement(cursor);
      cursor.expect("while");
      const condition = cursor.group("(");
      cursor.expect(";");
      return { kind: "loop", condition, body, testsFirst: false, at };
    }
    case "for":
      return parseFor(cursor, at);
    case "return":
      return { kind: "return", tokens: upToSemicolon(cursor), at };
    case "break":
    case "continue":
      cursor.expect(";");
      return { kind: at.text, at };
    case "case": {
      const tokens = cursor.until(":", ";");
      cursor.expect(":");
      return { kind: "case", tokens, at };
    }
    case "default":
      cursor.expect(":");
      return { kind: "default", at };
    case "else":
      throw new CppError("syntax", "This 'else' has no 'if' before it.", at);
    case "try": {
      // `throw` is refused, so no handler could ever run.
      const statements = parseStatements(cursor.group("{"));
      do {
        cursor.expect("catch");
        cursor.group("(");
        cursor.group("{");
      } while (cursor.is("catch"));
      return { kind: "block", statements, at };
    }
    default:
      // `goto` is refused, so a label does nothing.
      if (isIdentifier(at) && cursor.accept(":")) return parseStatement(cursor);
      if (isIdentifier(at) && isNumberOrString(cursor.peek()) && closestName(at.text, ["return"])) {
        throw new CppError("syntax", `'${at.text}' is not a statement. Did you mean 'return'?`, at);
      }
      return undefined;
  }
}

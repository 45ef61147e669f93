/**
 * Parses expressions by precedence climbing, with casts, lambdas and folds. C++ cannot be parsed without knowing which
 * names are types, so the caller supplies that as `Classify`.
 */
import { CppError } from "../diagnostics.ts";
import { Cursor, isIdentifier, unsupported } from "./cursor.ts";
import { parseFunction } from "./function_parser.ts";
import type { Token } from "./lexer.ts";
import { parseText } from "./literals.ts";
import {
  type Capture,
  type ExpressionSyntax,
  type NameSyntax,
  type PackPattern,
  simpleName,
  type TypeSyntax,
} from "./tree.ts";
import {
  BUILTIN_WORDS,
  parseBaseType,
  parseBracketedDeclarator,
  parseIndirections,
  parseName,
  parseType,
  parseTypeId,
  startsBracketedDeclarator,
  startsType,
} from "./type_parser.ts";

/** What a name means where the expression stands, which decides `(A) - B` and `A < B > (C)`. */
export type Classify = (name: NameSyntax) => "type" | "template" | "value" | "unknown";

const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<=>", "<< >>", "+ -", "* / %", "->* .*"]
    .flatMap((operators, level) => operators.split(" ").map((operator) => [operator, level + 1] as const)),
);
const ASSIGNMENT = /^([-+*/%^&|]|<<|>>)?=$/;
/** A chain such as `a + b + ...` nests to the left, and later phases recurse over it. */
const MAX_CHAIN_LENGTH = 1000;

const PREFIXES: ReadonlySet<string> = new Set("- + ! ~ * & ++ --".split(" "));
const LITERAL_WORDS: ReadonlySet<string> = new Set(["true", "false", "nullptr"]);
const CASTS: ReadonlySet<string> = new Set(["static_cast", "const_cast", "reinterpret_cast", "dynamic_cast"]);
const UNSUPPORTED_WORDS: ReadonlySet<string> = new Set(
  "throw typeid alignof noexcept co_await co_return co_yield asm goto".split(" "),
);

function chainError(at: Token): CppError {
  return new CppError("limit", "This expression chains more than 1,000 operators. Split it.", at);
}

/** Parses all that is left of `cursor` as one expression. */
export function parseWholeExpression(cursor: Cursor, classify: Classify): ExpressionSyntax {
  const expression = new ExpressionParser(cursor, classify).expression();
  if (!cursor.atEnd) throw cursor.missing(cursor.range.tokens[cursor.range.end]?.text === ")" ? "')'" : "';'");
  return expression;
}

/** Parses all that is left of `cursor` as the inside of a call's or an initialiser's brackets. */
export function parseArgumentList(cursor: Cursor, classify: Classify): ExpressionSyntax[] {
  const parser = new ExpressionParser(cursor, classify);
  const list: ExpressionSyntax[] = [];
  while (!cursor.atEnd) {
    list.push(parser.argument());
    if (!cursor.atEnd) cursor.expect(",");
    if (cursor.atEnd && cursor.is(",", -1) && cursor.range.tokens[cursor.range.end]?.text === ")") {
      throw cursor.missing("a value");
    }
  }
  return list;
}

class ExpressionParser {
  constructor(private readonly cursor: Cursor, private readonly classify: Classify) {}

  expression(): ExpressionSyntax {
    const left = this.assignment();
    if (!this.cursor.is(",")) return left;
    const at = this.cursor.next();
    return { kind: "binary", operator: ",", left, right: this.cursor.nested(() => this.expression()), at };
  }

  argument(): ExpressionSyntax {
    const { cursor } = this;
    if (cursor.accept(".")) {
      const at = cursor.expectIdentifier();
      cursor.accept("=");
      return { kind: "designated", value: this.assignment(), at };
    }
    const start = cursor.position;
    const operand = this.assignment();
    return cursor.accept("...") ? { kind: "expansion", ...this.pattern(start, operand), at: operand.at } : operand;
  }

  /** The pattern for `operand`, whose tokens run from `start` to the cursor. */
  private pattern(start: number, operand: ExpressionSyntax): PackPattern {
    const tokens = this.cursor.range.tokens.slice(start, this.cursor.position);
    const names = tokens.filter((token, index) => isIdentifier(token) && tokens[index - 2]?.text !== "...");
    return { operand, names: names.map(({ text }) => text) };
  }

  private fold(): ExpressionSyntax {
    const { cursor } = this;
    const at = cursor.peek();
    let operator = "";
    const takeOperator = (): void => {
      const [text, width] = this.peekOperator();
      if (!PRECEDENCE.has(text) && text !== ",") throw unsupported(`a fold over '${text}'`, cursor.peek());
      operator = text;
      cursor.position += width;
    };
    const before = cursor.is("...") ? undefined : this.pattern(cursor.position, this.unary());
    if (before) takeOperator();
    cursor.expect("...");
    if (before && cursor.atEnd) return { kind: "fold", operator, before, at };
    takeOperator();
    const after = this.pattern(cursor.position, this.unary());
    if (!cursor.atEnd) throw cursor.missing("')'");
    return { kind: "fold", operator, before, after, at };
  }

  private assignment(): ExpressionSyntax {
    const { cursor } = this;
    const at = cursor.peek();
    if (cursor.is("{")) return { kind: "braced", items: this.arguments(), at };
    const left = this.binary(1);
    const [operator, width] = this.peekOperator();
    if (operator !== "?" && !ASSIGNMENT.test(operator)) return left;
    const operatorAt = cursor.peek();
    cursor.position += width;
    return cursor.nested((): ExpressionSyntax => {
      if (operator !== "?") return { kind: "assignment", operator, left, right: this.assignment(), at: operatorAt };
      const whenTrue = this.expression();
      cursor.expect(":");
      return { kind: "conditional", condition: left, whenTrue, whenFalse: this.assignment(), at: operatorAt };
    });
  }

  private peekOperator(): [operator: string, tokenCount: number] {
    const first = this.cursor.peek();
    const second = this.cursor.peek(1);
    const joins = first.text === ">" && !second.spaceBefore && (second.text === ">" || second.text === ">=");
    return joins ? [first.text + second.text, 2] : [first.text, 1];
  }

  private binary(lowest: number): ExpressionSyntax {
    let left = this.unary();
    for (let chained = 0;; chained++) {
      const at = this.cursor.peek();
      const [operator, width] = this.peekOperator();
      const precedence = PRECEDENCE.get(operator) ?? 0;
      if (precedence < lowest) return left;
      if (chained > MAX_CHAIN_LENGTH) throw chainError(at);
      if (operator === "<=>") throw unsupported("the <=> operator", at);
      this.cursor.position += width;
      left = { kind: "binary", operator, left, right: this.binary(precedence + 1), at };
    }
  }

  private operand(): ExpressionSyntax {
    return this.cursor.nested(() => this.unary());
  }

  private unary(): ExpressionSyntax {
    const { cursor } = this;
    const at = cursor.peek();
    if (PREFIXES.has(at.text)) {
      return { kind: "unary", operator: cursor.next().text, operand: this.operand(), at };
    }
    if (cursor.accept("sizeof")) {
      if (cursor.accept("...")) return { kind: "packSize", name: parseName(new Cursor(cursor.group("("))), at };
      const type = this.bracketedType();
      return { kind: "sizeof", type, operand: type ? undefined : this.operand(), at };
    }
    if (cursor.is("new", 1) || cursor.is("delete", 1)) cursor.accept("::");
    if (cursor.accept("new")) {
      if (cursor.is("(")) throw unsupported("placement new", at);
      const type = parseIndirections(cursor, parseBaseType(cursor));
      if (cursor.is("[")) throw unsupported("new[]; a TArray works", at);
      const braced = cursor.is("{");
      return { kind: "new", type, braced, arguments: braced || cursor.is("(") ? this.arguments() : [], at };
    }
    if (cursor.accept("delete")) {
      if (cursor.is("[")) throw unsupported("delete[]", at);
      return { kind: "delete", operand: this.operand(), at };
    }
    const type = this.bracketedType();
    return type ? { kind: "cast", style: "C", type, operand: this.operand(), at } : this.postfix(this.primary());
  }

  /** Reads `(Type)`, unless the brackets hold an expression. */
  private bracketedType(): TypeSyntax | undefined {
    const { cursor } = this;
    if (!cursor.is("(") || !startsType(cursor.peek(1))) return undefined;
    if (isIdentifier(cursor.peek(1)) && this.classify(simpleName(cursor.peek(1))) === "value") return undefined;
    return cursor.attempt(() => {
      cursor.next();
      const startsWithName = isIdentifier(cursor.peek()) || cursor.is("::");
      const written = parseType(cursor);
      const type = startsBracketedDeclarator(cursor) && (cursor.is(")", 2) || cursor.is("::", 2))
        ? parseBracketedDeclarator(cursor, written).type
        : written;
      if (!cursor.accept(")")) return undefined;
      if (type.kind !== "named" || type.isConst || type !== written || !startsWithName) return type;
      const meaning = this.classify(type.name);
      return meaning === "type" || (meaning !== "value" && this.operandFollows()) ? type : undefined;
    });
  }

  /** Whether what comes next can only start an operand, which makes the `(Name)` before it a cast. */
  private operandFollows(): boolean {
    const { cursor } = this;
    if (!cursor.is("(")) {
      return /^[!~]$/.test(cursor.peek().text) || (cursor.peek().kind !== "punctuation" && !cursor.atEnd);
    }
    const start = cursor.position;
    const isCast = cursor.nested(() => this.bracketedType()) !== undefined;
    cursor.position = start;
    return isCast;
  }

  /**
   * Parses a call's arguments. An undeclared callee that is given a type or statements must be a macro, and is refused.
   */
  private callArguments(callee: ExpressionSyntax): ExpressionSyntax[] {
    const range = this.cursor.group();
    try {
      return parseArgumentList(new Cursor(range), this.classify);
    } catch (error) {
      const isUndeclared = callee.kind === "name" && this.classify(callee.name) === "unknown";
      if (!(error instanceof CppError) || error.code !== "syntax" || !isUndeclared) throw error;
      const refusal = unsupported(`the macro ${callee.at.text}, which it has no definition of`, callee.at);
      if (new Cursor(range).until(";").end < range.end) throw refusal;
      for (const list = new Cursor(range); !list.atEnd; list.until(","), list.next()) {
        const type = list.attempt(() => parseTypeId(list));
        if (type && (type.kind !== "named" || type.isConst) && type.kind !== "array" && (list.atEnd || list.is(","))) {
          throw refusal;
        }
      }
      throw error;
    }
  }

  private arguments(): ExpressionSyntax[] {
    return parseArgumentList(new Cursor(this.cursor.group()), this.classify);
  }

  private enclosed(): ExpressionSyntax {
    const range = this.cursor.group();
    const probe = new Cursor(range);
    const inner = new Cursor(range);
    probe.until("...");
    const isFold = !probe.atEnd && !probe.is("sizeof", -1);
    return isFold ? new ExpressionParser(inner, this.classify).fold() : parseWholeExpression(inner, this.classify);
  }

  private name(isMember: boolean): NameSyntax {
    return parseName(this.cursor, (token, isQualified) => {
      const meaning = isMember || isQualified ? "unknown" : this.classify(simpleName(token));
      return meaning === "unknown" ? this.cursor.apparentTemplateArguments() > 0 : meaning !== "value";
    });
  }

  private postfix(start: ExpressionSyntax): ExpressionSyntax {
    const { cursor } = this;
    for (let object = start, chained = 0;; chained++) {
      const at = cursor.peek();
      if (chained > MAX_CHAIN_LENGTH) throw chainError(at);
      if (cursor.is("(")) {
        object = { kind: "call", callee: object, arguments: this.callArguments(object), at: object.at };
      } else if (cursor.is("[")) object = { kind: "index", object, index: this.enclosed(), at };
      else if (cursor.accept("++") || cursor.accept("--")) {
        object = { kind: "postfix", operator: at.text, operand: object, at };
      } else if (cursor.accept(".") || cursor.accept("->")) {
        const name = this.name(true);
        object = { kind: "member", object, name, arrow: at.text === "->", at: name.last.at };
      } else return object;
    }
  }

  private primary(): ExpressionSyntax {
    const { cursor } = this;
    const at = cursor.peek();
    if (at.kind === "number" || at.kind === "character" || LITERAL_WORDS.has(at.text)) {
      return { kind: "literal", at: cursor.next() };
    }
    if (at.kind === "string") {
      let value = "";
      while (cursor.peek().kind === "string") value += parseText(cursor.next());
      return { kind: "text", value, at };
    }
    if (cursor.accept("this")) return { kind: "this", at };
    if (cursor.is("(")) return this.enclosed();
    if (cursor.is("[")) return this.lambda(at);
    if (CASTS.has(at.text)) {
      cursor.next();
      cursor.expect("<");
      const type = parseTypeId(cursor);
      cursor.expect(">");
      if (!cursor.is("(")) throw cursor.missing("'('");
      return { kind: "cast", style: at.text, type, operand: this.enclosed(), at };
    }
    if (UNSUPPORTED_WORDS.has(at.text)) {
      throw unsupported(`'${at.text}'`, at);
    }
    if (at.text === "requires" && this.classify(simpleName(at)) === "unknown") throw unsupported("concepts", at);
    if (BUILTIN_WORDS.has(at.text) || at.text === "decltype" || at.text === "typename") {
      return this.construction(parseBaseType(cursor));
    }
    // Microsoft's compiler takes `struct FThing()` for a value.
    if (at.text === "struct" && cursor.is("(", 2)) return this.construction(parseBaseType(cursor));
    if (!isIdentifier(at) && at.text !== "::" && at.text !== "operator") throw cursor.missing("a value");
    const name = this.name(false);
    if (cursor.is("{") && this.classify(name) !== "value") return this.construction({ kind: "named", name, at });
    return { kind: "name", name, at: name.last.at };
  }

  private construction(type: TypeSyntax): ExpressionSyntax {
    const braced = this.cursor.is("{");
    if (this.cursor.is("::")) throw unsupported("a member of decltype(...); an alias works", type.at);
    if (!braced && !this.cursor.is("(")) throw this.cursor.missing("'('");
    return { kind: "construct", type, arguments: this.arguments(), braced, at: type.at };
  }

  private captureValue(): ExpressionSyntax {
    return this.cursor.is("{") ? this.enclosed() : this.assignment();
  }

  private lambda(at: Token): ExpressionSyntax {
    const list = new Cursor(this.cursor.group());
    const captures: Capture[] = [];
    let defaultCapture: string | undefined;
    while (!list.atEnd) {
      if (list.is("=") || (list.is("&") && !isIdentifier(list.peek(1)))) defaultCapture = list.next().text;
      else if (list.is("*")) throw unsupported("capturing *this", list.peek());
      else {
        const byReference = list.accept("&");
        const name = list.is("this") ? list.next() : list.expectIdentifier();
        if (list.is("...")) throw unsupported("capturing a pack by name; [=] and [&] work", name);
        const initializer = list.accept("=") || list.is("(") || list.is("{")
          ? new ExpressionParser(list, this.classify).captureValue()
          : undefined;
        captures.push({ at: name, byReference, initializer });
      }
      if (!list.atEnd) list.expect(",");
    }
    if (this.cursor.is("<")) throw unsupported("template parameters on a lambda; an auto parameter works", at);
    const call = parseFunction(this.cursor, {
      common: { at, access: "public" },
      name: simpleName(at, "operator()"),
      returnType: { kind: "auto", at },
      modifiers: new Set(["const"]),
    });
    if (!call.body) throw this.cursor.missing("'{'");
    return { kind: "lambda", defaultCapture, captures, call, at };
  }
}

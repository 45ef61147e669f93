/** What the compiler needs to know of a checked body before it starts: its size, its calls, and which locals change. */
import type { CallExpr, CheckedBody, Expr, Statement } from "../check/ir.ts";
import { isAggregate } from "../check/types.ts";

export class BodyFacts {
  /** How many expressions it has. */
  size = 0;
  returns = 0;
  /** How often it names `this`. */
  selfUses = 0;
  /** Whether it has a local or a temporary with a destructor. */
  destroys = false;
  readonly calls: CallExpr[] = [];
  /** The slots that may change after they are first set. */
  readonly changing: Set<number> = new Set();
  private readonly declared = new Set<number>();

  constructor({ statement }: CheckedBody) {
    this.visitStatement(statement);
  }

  private noteDeclared(slot: number): void {
    (this.declared.has(slot) ? this.changing : this.declared).add(slot);
  }

  private noteChange(place: Expr): void {
    if (place.kind === "local" && !isAggregate(place.type)) this.changing.add(place.slot);
  }

  private visitStatement(statement: Statement | undefined): void {
    if (!statement) return;
    if ("value" in statement) this.visit(statement.value);
    if ("condition" in statement) this.visit(statement.condition);
    switch (statement.kind) {
      case "declare":
        this.destroys ||= statement.destroys !== undefined;
        return this.noteDeclared(statement.slot);
      case "block":
      case "switch":
        return statement.statements.forEach((inner) => this.visitStatement(inner));
      case "if":
        this.visitStatement(statement.whenTrue);
        return this.visitStatement(statement.whenFalse);
      case "loop":
        this.visit(statement.step);
        return this.visitStatement(statement.body);
      case "return":
        this.returns++;
    }
  }

  private visit(given: Expr | undefined, isPlace = false): void {
    if (!given) return;
    const expr = isPlace ? given : asRead(given);
    this.size++;
    if (expr.kind === "local" && expr.slot === 0) this.selfUses++;
    else if (expr.kind === "address") this.noteChange(expr.operand);
    else if (expr.kind === "assign" || expr.kind === "update") this.noteChange(expr.target);
    else if (expr.kind === "call" || expr.kind === "construct") this.calls.push(expr);
    else if (expr.kind === "aggregate" && expr.selfSlot !== undefined) this.noteDeclared(expr.selfSlot);
    else if (expr.kind === "temporary" || expr.kind === "cleanup") this.destroys = true;
    const place = expr.kind === "address" ? expr.operand : "target" in expr ? expr.target : undefined;
    for (const part of partsOf(expr)) this.visit(part, part === place);
  }
}

/** `expr`, where only its value is wanted. The checker makes `A < B ? A : B` a choice of addresses, which needs none. */
export function asRead(expr: Expr): Expr {
  if (expr.kind !== "dereference" || expr.operand.kind !== "conditional") return expr;
  const { whenTrue, whenFalse } = expr.operand;
  if (whenTrue.kind !== "address" || whenFalse.kind !== "address") return expr;
  return { ...expr.operand, whenTrue: whenTrue.operand, whenFalse: whenFalse.operand, type: expr.type };
}

function partsOf(expr: Expr): readonly (Expr | undefined)[] {
  switch (expr.kind) {
    case "constant":
    case "local":
    case "global":
      return [];
    case "field":
      return [expr.object];
    case "element":
      return [expr.array, expr.index];
    case "dereference":
    case "address":
    case "convert":
    case "reinterpret":
    case "unary":
    case "copy":
    case "delete":
      return [expr.operand];
    case "binary":
      return [expr.left, expr.right];
    case "conditional":
      return [expr.condition, expr.whenTrue, expr.whenFalse];
    case "assign":
      return [expr.target, expr.value];
    case "update":
      return [expr.target, expr.operand];
    case "call":
    case "construct":
      return [expr.self, ...expr.arguments];
    case "aggregate":
      return [expr.filler, ...expr.items];
    case "variadic":
      return expr.items;
    case "length":
      return [expr.list];
    case "temporary":
    case "cleanup":
      return [expr.value];
    case "assumed":
      return [expr.receiver, ...expr.effects, expr.value];
  }
}

const known = new WeakMap<CheckedBody, BodyFacts>();

export function factsOf(body: CheckedBody): BodyFacts {
  let facts = known.get(body);
  if (!facts) known.set(body, facts = new BodyFacts(body));
  return facts;
}

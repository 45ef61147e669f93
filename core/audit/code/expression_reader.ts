/** Turns the checker's typed expressions into terms, and notes the events that happen in them. */
import {
  type Argument,
  type CallExpr,
  CAPTURED_THIS,
  type Expr,
  type ExprOf,
  type FunctionEntity,
  type Location,
  type RecordType,
  type Type,
} from "../../cpp/mod.ts";
import {
  changesItsObject,
  compare,
  isValidityTest,
  isWrapper,
  neverReturns,
  simplified,
  takesIndex,
} from "./engine_calls.ts";
import {
  and,
  type Call,
  choicesOf,
  type Event,
  FALSE,
  not,
  operation,
  or,
  product,
  SELF,
  type Term,
  TRUE,
} from "./terms.ts";

/** What reading one function needs to know of the others. */
export interface OtherFunctions {
  lambdaBody(lambda: RecordType): FunctionEntity | undefined;
  /** The member that a call gives, if it calls a plain getter. */
  gottenBy(call: Call): Term | undefined;
}

const COMPARISONS = /^([<>]=?|[=!]=)$/;

function isClass(type: Type): boolean {
  return type.kind === "record" &&
    (type.isInterface || type.lineage().some(({ plainName }) => plainName === "UObject"));
}

export class ExpressionReader {
  readonly events: Event[] = [];
  /** What must hold for the code that is being read to run. */
  when: Term = TRUE;
  /** By slot: what a local holds, and the condition under which it was declared. */
  private readonly locals = new Map<number, { readonly value: Term; readonly declaredWhen: Term }>();
  private readonly statics = new Map<object, Term>();

  constructor(entity: FunctionEntity, private readonly others: OtherFunctions) {
    this.declare(0, SELF);
    for (const [index, { name, declared: { type } }] of entity.parameters.entries()) {
      this.declare(index + 1, { kind: "parameter", index, name: name || `argument ${index + 1}`, type });
    }
  }

  declare(slot: number, value: Term): void {
    this.locals.set(slot, { value, declaredWhen: this.when });
  }

  /** Only a constant is known by its initialiser, since another static keeps its value from the call before. */
  declareConstant(variable: object, value: Term): void {
    this.statics.set(variable, value);
  }

  write(target: Term, value: Term, at: Location, method?: string): void {
    for (const { place, when } of choicesOf(target)) {
      this.events.push({ kind: "write", place, value, method, when: and(this.when, when), at });
    }
  }

  read(expr: Argument): Term {
    switch (expr.kind) {
      case "constant":
        return expr.type.kind === "function" && expr.type.overloads[0].kind === "function"
          ? { kind: "function", entity: expr.type.overloads[0] }
          : { kind: "constant", value: expr.value };
      case "local":
        return this.locals.get(expr.slot)?.value ?? operation("?");
      case "global":
        return this.statics.get(expr.variable) ?? operation("?");
      case "field":
        return this.readField(expr);
      case "element":
        this.note("index", this.read(expr.index), expr.at);
        return { kind: "element", array: this.read(expr.array) };
      case "dereference": {
        const pointer = this.read(expr.operand);
        if (isClass(expr.type)) this.note("dereference", pointer, expr.at);
        return pointer;
      }
      case "convert":
      case "reinterpret":
      case "address":
        return this.read(expr.operand);
      case "copy":
        return isWrapper(expr.type) ? this.read(expr.operand) : this.copyOf(this.read(expr.operand));
      case "delete":
        return this.unknownFrom([expr.operand]);
      case "unary":
        return expr.operator === "!" ? not(this.read(expr.operand)) : this.unknownFrom([expr.operand]);
      case "binary":
        return this.readBinary(expr);
      case "conditional":
        return this.readConditional(expr);
      case "assign":
        return this.assign(expr.target, this.read(expr.value));
      case "update":
        return this.assign(expr.target, this.unknownFrom([expr.operand]));
      case "call":
      case "construct":
        return this.readCall(expr);
      case "assumed":
        return this.readOpaque(expr);
      case "aggregate":
        return this.readAggregate(expr);
      case "braced":
      case "variadic":
        return this.unknownFrom(expr.items);
      case "length":
        return operation("length", this.read(expr.list));
      case "temporary":
      case "cleanup":
        return this.read(expr.value);
    }
  }

  private note(kind: "dereference" | "index", given: Term, at: Location): void {
    const value = given.kind === "operation" && given.operator === "offset" ? given.operands[0] : given;
    if (value.kind !== "self" && value.kind !== "constant") this.events.push({ kind, value, when: this.when, at });
  }

  private unknownFrom(parts: readonly Argument[]): Term {
    return operation("?", ...parts.map((part) => this.read(part)));
  }

  /** A change to a copy is no change to the original. */
  private copyOf(term: Term): Term {
    return term.kind === "struct" || term.kind === "function" ? term : operation("?", term);
  }

  private readUnder(condition: Term, expr: Expr): Term {
    const outer = this.when;
    this.when = and(outer, condition);
    const term = this.read(expr);
    this.when = outer;
    return term;
  }

  private readField({ object, field }: ExprOf<"field">): Term {
    if (field.owner.plainName === "(lambda)") return field.name === CAPTURED_THIS ? SELF : operation("?");
    return { kind: "member", object: this.read(object), name: field.name, field };
  }

  private readBinary({ operator, left, right }: ExprOf<"binary">): Term {
    const first = this.read(left);
    if (operator === "&&") return and(first, this.readUnder(first, right));
    if (operator === "||") return or(first, this.readUnder(not(first), right));
    const second = this.read(right);
    if (operator === ",") return second;
    if ((operator === "+" || operator === "-") && second.kind === "constant") return operation("offset", first);
    if (operator === "*") return product(first, second);
    return COMPARISONS.test(operator) ? compare(operator, first, second) : operation("?", first, second);
  }

  private readConditional({ condition, whenTrue, whenFalse, type }: ExprOf<"conditional">): Term {
    const test = this.read(condition);
    const first = this.readUnder(test, whenTrue);
    const second = this.readUnder(not(test), whenFalse);
    const isCondition = type.kind === "bool" || type.kind === "pointer";
    return isCondition ? or(and(test, first), and(not(test), second)) : operation("?", test, first, second);
  }

  private assign(target: Expr, value: Term): Term {
    if (target.kind === "local" && !target.boundTo) return this.rebind(target.slot, value);
    const holder = target.kind === "field" && target.object.kind === "local" ? target.object : undefined;
    const held = holder && this.read(holder);
    if (target.kind === "field" && held?.kind === "struct") {
      const { declaredWhen } = this.locals.get(holder!.slot)!;
      const members = new Map(held.members).set(target.field.name, this.when === declaredWhen ? value : operation("?"));
      this.locals.set(holder!.slot, { value: { kind: "struct", members }, declaredWhen });
    } else this.write(this.read(target), value, target.at);
    return value;
  }

  /** After an assignment in a branch, a local holds its new value if that branch was taken, and else its old one. */
  private rebind(slot: number, value: Term): Term {
    const { value: old = operation("?"), declaredWhen = TRUE } = this.locals.get(slot) ?? {};
    const merged = this.when === declaredWhen ? value : or(and(this.when, value), and(not(this.when), old));
    this.locals.set(slot, { value: merged, declaredWhen });
    return value;
  }

  private readAggregate({ type, items }: ExprOf<"aggregate">): Term {
    const values = items.map((item) => this.read(item));
    if (type.kind !== "record") return operation("?", ...values);
    const lambda = this.others.lambdaBody(type);
    if (lambda) return { kind: "function", entity: lambda };
    return { kind: "struct", members: new Map(values.map((value, index) => [type.fields[index]?.name ?? "", value])) };
  }

  /** The object of a call. A test of validity may be called on null, so there it is no dereference. */
  private readObject(object: Argument, name: string): Term {
    return this.read(isValidityTest(name) && object.kind === "dereference" ? object.operand : object);
  }

  private readCall({ kind, callee, self, arguments: given, isVirtual, type, at }: CallExpr): Term {
    const { name } = callee;
    if (name === "operator=" && self && isWrapper(self.type)) return this.assign(self, this.read(given[0]));
    const object = self && this.readObject(self, name);
    const values = given.map((value) => this.read(value));
    if (kind === "construct" && !isWrapper(type)) {
      const held = values.find((value) => value.kind === "function");
      return held ?? (values.length === 0 ? { kind: "struct", members: new Map() } : operation("?", ...values));
    }
    // An interface's `Execute_Use(Object, ...)` is a call of `Use` on that object.
    if (name.startsWith("Execute_") && callee.owner?.isInterface) {
      return this.finishCall(
        { kind: "call", name, callee, object: values[0], arguments: values.slice(1), type },
        [],
        at,
      );
    }
    if (takesIndex(callee)) this.note("index", values[0], at);
    const call: Call = {
      kind: "call",
      name,
      callee,
      object,
      objectType: self?.type,
      arguments: values,
      isVirtual,
      type,
    };
    return this.finishCall(call, given, at);
  }

  private finishCall(call: Call, given: readonly Argument[], at: Location): Term {
    if (changesItsObject(call)) this.write(call.object!, operation("?", ...call.arguments), at, call.name);
    const simpler = simplified(call) ?? this.others.gottenBy(call);
    if (simpler) return simpler;
    this.events.push({ kind: "call", call, when: this.when, at });
    for (const value of given) {
      // The callee may fill in a local whose address it gets.
      const local = value.kind === "address" && !value.operand.isConst ? value.operand : undefined;
      const isConstParameter = call.callee?.parameters[given.indexOf(value)]?.declared.isConst;
      if (local?.kind === "local" && local.slot > 0 && !isConstParameter) this.declare(local.slot, operation("?"));
    }
    if (neverReturns(call)) this.when = FALSE;
    return call;
  }

  private readOpaque({ written, value, type, at }: ExprOf<"assumed">): Term {
    if (!written) return value ? this.read(value) : operation("?");
    const [first, ...rest] = written.parts;
    if (written.form === "operation") {
      return written.parts.length === 1 ? this.read(first) : this.unknownFrom(written.parts);
    }
    if (written.form === "assignment") {
      return this.assign(first as Expr, rest[0] ? this.read(rest[0]) : operation("?"));
    }
    if (written.form === "name") {
      return { kind: "member", object: first ? this.read(first) : SELF, name: written.name ?? "" };
    }
    const named = first.kind === "assumed" && first.written?.form === "name" ? first.written : undefined;
    const name = named?.name ?? "";
    const [receiver] = named ? named.parts : [first];
    const object = receiver && this.readObject(receiver, name);
    const objectType = receiver?.kind === "braced" ? undefined : receiver?.type;
    const values = rest.map((part) => this.read(part));
    return this.finishCall({ kind: "call", name, object, objectType, arguments: values, type }, rest, at);
  }
}

/**
 * Reads a function's statements once, in order, and works out the condition under which each runs. An early return adds
 * its opposite to the condition of all that follows, which is how a guard such as `HasAuthority()` is seen.
 */
import type { CheckedBody, CppError, FunctionEntity, Statement } from "../../cpp/mod.ts";
import { ExpressionReader, type OtherFunctions } from "./expression_reader.ts";
import { and, FALSE, type FunctionCode, not, operation, or, SELF, type Term, TRUE, UNREAD } from "./terms.ts";

type StatementOf<Kind extends Statement["kind"]> = Statement & { readonly kind: Kind };

class FunctionReader extends ExpressionReader {
  readonly unread: CppError[] = [];
  readonly results: Term[] = [];
  returnsTrue: Term = FALSE;
  /** The conditions under which the function has returned so far. */
  private readonly returns: Term[] = [];
  /** The conditions under which the innermost loop or switch is left. */
  private breaks: Term[] = [];

  constructor(private readonly entity: FunctionEntity, others: OtherFunctions) {
    super(entity, others);
  }

  readStatement(statement: Statement): void {
    switch (statement.kind) {
      case "evaluate":
      case "initializeBase":
        return void this.read(statement.value);
      case "declare":
        return this.declare(statement.slot, this.read(statement.value));
      case "declareStatic": {
        const value = this.read(statement.value);
        return statement.variable.declared.isConst ? this.declareConstant(statement.variable, value) : undefined;
      }
      case "initializeField": {
        const field = this.entity.owner!.ownFields.find(({ slot }) => slot === statement.slot)!;
        const place: Term = { kind: "member", object: SELF, name: field.name, field };
        return this.write(place, this.read(statement.value), statement.value.at);
      }
      case "block":
        return statement.statements.forEach((inner) => this.readStatement(inner));
      case "if":
        return this.readIf(statement);
      case "loop":
        return this.readLoop(statement);
      case "switch":
        return this.readSwitch(statement);
      case "return":
        return this.readReturn(statement);
      case "break":
        this.breaks.push(this.when);
        this.when = FALSE;
        return;
      case "continue":
        this.when = FALSE;
        return;
      case "trap":
        this.unread.push(statement.error);
        if (statement.hasBranches) this.when = and(this.when, UNREAD);
        return;
      case "becomeClass":
      case "fault":
        return;
    }
  }

  private readReturn({ value }: StatementOf<"return">): void {
    if (value) {
      this.results.push(this.read(value));
      this.returnsTrue = or(this.returnsTrue, and(this.when, this.results.at(-1)!));
    }
    this.returns.push(this.when);
    this.when = FALSE;
  }

  private readIf({ condition, whenTrue, whenFalse }: StatementOf<"if">): void {
    const test = this.read(condition);
    const before = this.when;
    const starts = [and(before, test), and(before, not(test))];
    const ends = [whenTrue, whenFalse].map((branch, index) => {
      this.when = starts[index];
      if (branch) this.readStatement(branch);
      return this.when;
    });
    this.when = ends.every((end, index) => end === starts[index]) ? before : or(ends[0], ends[1]);
  }

  private readLoop({ condition, step, body }: StatementOf<"loop">): void {
    const { when: before, breaks: outerBreaks } = this;
    const returnCount = this.returns.length;
    this.breaks = [];
    // A counter's first value says nothing about later turns, so the step is read first.
    this.when = and(before, operation("?"));
    if (step) this.read(step);
    this.when = before;
    if (condition) this.when = and(before, this.read(condition));
    this.readStatement(body);
    this.breaks = outerBreaks;
    const returns = this.returns.slice(returnCount);
    this.when = returns.length === 0 ? before : and(before, operation("?", ...returns));
  }

  private readSwitch({ value, cases, defaultCase, statements }: StatementOf<"switch">): void {
    const subject = this.read(value);
    const { when: before, breaks: outerBreaks } = this;
    const returnCount = this.returns.length;
    const tests = [...cases].map(([label, start]) => ({
      start,
      test: operation("==", subject, { kind: "constant", value: label }),
    }));
    tests.push({ start: defaultCase, test: tests.reduce((none, { test }) => and(none, not(test)), TRUE) });
    this.breaks = [];
    this.when = FALSE;
    for (let index = 0; index <= statements.length; index++) {
      for (const { start, test } of tests) if (start === index) this.when = or(this.when, and(before, test));
      // A case for an undeclared enumerator has no label here.
      if (this.when === FALSE && index < statements.length && statements[index].kind !== "break") {
        this.when = and(before, operation("?", subject));
      }
      if (index < statements.length) this.readStatement(statements[index]);
    }
    this.when = this.returns.length === returnCount ? before : this.breaks.reduce(or, this.when);
    this.breaks = outerBreaks;
  }
}

export function readFunction(entity: FunctionEntity, body: CheckedBody, others: OtherFunctions): FunctionCode {
  const reader = new FunctionReader(entity, others);
  reader.readStatement(body.statement);
  const { events, returnsTrue, results, unread } = reader;
  return { events: events.filter(({ when }) => when !== FALSE), returnsTrue, results, unread };
}

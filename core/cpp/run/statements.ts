/**
 * Compiles statements to instructions. Locals are destroyed in reverse order however their block is left, and every turn
 * of a loop is charged against the step budget.
 */
import type { Expr, Statement } from "../check/ir.ts";
import { isAggregate } from "../check/types.ts";
import { ENGINE_FILE } from "../diagnostics.ts";
import type { Slots } from "../values.ts";
import { type Label, newLabel, type Operand } from "./assembler.ts";
import { compileTest } from "./conditions.ts";
import type { Context, Exit, Owner } from "./context.ts";
import { compileValue } from "./expressions.ts";
import { Op } from "./interpreter.ts";

type StatementOf<Kind extends Statement["kind"]> = Statement & { readonly kind: Kind };

/** Destroys the locals that have been declared since `kept`. */
function destroyOwners(context: Context, kept: Owner | undefined): void {
  const { owners, compiler: { lifecycle } } = context;
  if (owners === kept) return;
  context.perform((_a, _b, frame) => {
    for (let owner = owners!; owner !== kept; owner = owner.earlier!) {
      lifecycle.destroyLocal(owner.type, frame, owner.slot);
    }
  });
}

function leave(context: Context, { label, owners }: Exit): void {
  destroyOwners(context, owners);
  context.code.jump(label);
}

/** `labels` are those of a `switch`, by the index of their statement. */
function compileBlock(context: Context, statements: readonly Statement[], labels?: ReadonlyMap<number, Label>): void {
  const { owners } = context;
  for (let index = 0; index < statements.length; index++) {
    if (labels?.has(index)) context.code.mark(labels.get(index)!);
    compileStatement(context, statements[index]);
  }
  destroyOwners(context, owners);
  context.owners = owners;
}

/** An expression statement. One that only sets a local scalar changes nothing that the host can see. */
function compileEvaluation(context: Context, expr: Expr): void {
  const { code } = context;
  const setsLocal = (expr.kind === "assign" || expr.kind === "update") && expr.target.kind === "local" &&
    !isAggregate(expr.target.type);
  const isWatched = expr.at.file !== ENGINE_FILE && !setsLocal;
  if (isWatched) code.emit(Op.Watch, undefined, code.constant(undefined));
  compileValue(context, expr);
  if (isWatched) code.emit(Op.Watch, undefined, code.constant(expr.at));
}

function compileIf(context: Context, { condition, whenTrue, whenFalse }: StatementOf<"if">): void {
  const { code } = context;
  const [yes, no] = [newLabel(), newLabel()];
  const end = whenFalse ? newLabel() : no;
  compileTest(context, condition, yes, no);
  code.mark(yes);
  compileBlock(context, [whenTrue]);
  if (whenFalse) {
    code.jump(end);
    code.mark(no);
    compileBlock(context, [whenFalse]);
  }
  code.mark(end);
}

function compileLoop(context: Context, { condition, step, body, testsFirst, cost, at }: StatementOf<"loop">): void {
  const { code, runtime, owners, breaks, continues } = context;
  const [turn, next, test, end] = [newLabel(), newLabel(), newLabel(), newLabel()];
  const whenOutOfSteps = context.action(() => {
    throw runtime.outOfSteps(at);
  });
  context.breaks = { label: end, owners };
  context.continues = { label: next, owners };
  if (testsFirst) code.jump(test);
  code.repeating(() => {
    code.mark(turn);
    code.charge(cost);
    code.emit(Op.Turn, undefined, undefined, undefined, whenOutOfSteps);
    compileBlock(context, [body]);
    code.mark(next);
    if (step) compileValue(context, step);
    code.mark(test);
    if (condition) compileTest(context, condition, turn, end);
    else code.jump(turn);
  });
  code.mark(end);
  context.breaks = breaks;
  context.continues = continues;
}

function compileSwitch(context: Context, { value, cases, defaultCase, statements }: StatementOf<"switch">): void {
  const { code, owners, breaks } = context;
  const end = newLabel();
  const starts = [...cases.values(), defaultCase].filter((index) => index < statements.length);
  const labels = new Map(starts.map((index) => [index, newLabel()]));
  const choose = context.action((chosen) => (labels.get(cases.get(chosen) ?? defaultCase) ?? end).at);
  code.emit(Op.Switch, undefined, compileValue(context, value), undefined, choose);
  context.breaks = { label: end, owners };
  compileBlock(context, statements, labels);
  code.mark(end);
  context.breaks = breaks;
}

function compileReturn(context: Context, { value, releases }: StatementOf<"return">): void {
  const { code } = context;
  if (context.returns) return context.returns(value);
  let result = value ? compileValue(context, value) : code.constant(undefined);
  if (context.owners) {
    result = code.compute(Op.Move, result);
    if (releases !== undefined) code.move(context.local(releases) as Operand, code.constant(undefined));
    destroyOwners(context, undefined);
  }
  code.emit(Op.Return, undefined, result);
}

function compileStatic(context: Context, { variable: { index }, value }: StatementOf<"declareStatic">): void {
  const { code, runtime, compiler } = context;
  const [start, end] = [newLabel(), newLabel()];
  const isUnset = context.perform(() => {
    if (runtime.globals[index] === undefined) compiler.globals.startAll();
    return runtime.globals[index] === undefined;
  });
  code.branch(Op.If, isUnset, undefined, start, end);
  code.mark(start);
  context.perform((first) => runtime.globals[index] = first, compileValue(context, value));
  code.mark(end);
}

export function compileStatement(context: Context, statement: Statement): void {
  const { code, runtime } = context;
  const self = (): Operand => context.local(0) as Operand;
  switch (statement.kind) {
    case "evaluate":
      return compileEvaluation(context, statement.value);
    case "declare": {
      const { slot, value, destroys } = statement;
      context.declare(slot, compileValue(context, value));
      if (destroys) context.owners = { slot, type: destroys, earlier: context.owners };
      return;
    }
    case "declareStatic":
      return compileStatic(context, statement);
    case "initializeField": {
      const value = compileValue(context, statement.value);
      return code.move(code.field(self(), statement.slot), value);
    }
    case "initializeBase":
      context.perform(
        (object, base) => Object.assign(object as Slots, base),
        self(),
        compileValue(context, statement.value),
      );
      return;
    case "becomeClass":
      return code.move(code.field(self(), 0), code.constant(statement.record));
    case "block":
      return compileBlock(context, statement.statements);
    case "if":
      return compileIf(context, statement);
    case "loop":
      return compileLoop(context, statement);
    case "switch":
      return compileSwitch(context, statement);
    case "return":
      return compileReturn(context, statement);
    case "break":
      return leave(context, context.breaks!);
    case "continue":
      return leave(context, context.continues!);
    case "trap":
    case "fault":
      context.compute(() => {
        throw statement.kind === "trap"
          ? runtime.refusal(statement.error)
          : runtime.fault(statement.message, statement.at);
      });
  }
}

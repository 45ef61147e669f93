/**
 * Compiles statements to closures that return how they ended. Locals are destroyed in reverse order however their block
 * is left, and every turn of a loop is charged against the step budget.
 */
import type { Expr, Statement } from "../check/ir.ts";
import { INT32, isAggregate, VOID } from "../check/types.ts";
import { ENGINE_FILE } from "../diagnostics.ts";
import type { Evaluate, Slots, Value } from "../values.ts";
import type { Compiler } from "./compiler.ts";
import { compileChain, runChain } from "./integer_chains.ts";
import { compileOperand, constantOperand, read } from "./operands.ts";
import { storedValue } from "./writes.ts";

/**
 * How a statement ended. `NEXT` must be 0, as blocks chain with `||`. A returned value is left in slot 0, over the
 * object.
 */
const NEXT = 0;
const BREAK = 1;
const CONTINUE = 2;
const RETURN = 3;
export type Execute = Evaluate<number>;

type StatementOf<Kind extends Statement["kind"]> = Statement & { readonly kind: Kind };

/** Runs `statements` from a given index, then destroys the locals that were declared on the way. */
function compileSequence(
  compiler: Compiler,
  statements: readonly Statement[],
): (frame: Slots, start: number) => number {
  const steps = statements.map((statement) => compileStatement(compiler, statement));
  const owners = statements.flatMap((statement, index) =>
    statement.kind === "declare" && statement.destroys
      ? [{ index, slot: statement.slot, type: statement.destroys }]
      : []
  ).reverse();
  return (frame, start) => {
    let index = start;
    let ending = NEXT;
    while (ending === NEXT && index < steps.length) ending = steps[index++](frame);
    for (const owner of owners) {
      if (owner.index < start || owner.index >= index || !frame[owner.slot]) continue;
      compiler.lifecycle.destroy(owner.type, frame[owner.slot]);
      frame[owner.slot] = undefined;
    }
    return ending;
  };
}

function compileBlock(compiler: Compiler, statements: readonly Statement[]): Execute {
  if (statements.some((statement) => statement.kind === "declare" && statement.destroys)) {
    const sequence = compileSequence(compiler, statements);
    return (frame) => sequence(frame, 0);
  }
  const steps = statements.map((statement) => compileStatement(compiler, statement));
  const [first, second, third] = steps;
  if (steps.length === 1) return first;
  if (steps.length === 2) return (frame) => first(frame) || second(frame);
  if (steps.length === 3) return (frame) => first(frame) || second(frame) || third(frame);
  return (frame) => {
    for (let index = 0; index < steps.length; index++) {
      const ending = steps[index](frame);
      if (ending !== NEXT) return ending;
    }
    return NEXT;
  };
}

function compileStore(compiler: Compiler, slot: number, value: Expr, holder?: Expr): Execute {
  const chain = holder ? undefined : compileChain(compiler, value);
  if (chain) {
    return (frame) => {
      frame[slot] = runChain(chain, frame);
      return NEXT;
    };
  }
  const stored = compileOperand(compiler, value);
  if (!holder) {
    return (frame) => {
      frame[slot] = read<Value>(stored, frame);
      return NEXT;
    };
  }
  const object = compileOperand(compiler, holder);
  return (frame) => {
    const result = read<Value>(stored, frame);
    read<Slots>(object, frame)[slot] = result;
    return NEXT;
  };
}

/** An expression whose value nothing uses. */
function compileEffect(compiler: Compiler, expr: Expr): Execute {
  if (expr.kind === "assign" || expr.kind === "update") {
    const { target } = expr;
    const value = storedValue(expr);
    if (value && target.kind === "local") return compileStore(compiler, target.slot, value);
    if (value && target.kind === "field") return compileStore(compiler, target.field.slot, value, target.object);
  }
  const evaluate = compiler.expression(expr);
  return (frame) => {
    evaluate(frame);
    return NEXT;
  };
}

/** An expression statement. One that only sets a local scalar changes nothing that the host can see. */
function compileEvaluation(compiler: Compiler, expr: Expr): Execute {
  const { runtime } = compiler;
  const { at } = expr;
  const execute = compileEffect(compiler, expr);
  const setsLocal = (expr.kind === "assign" || expr.kind === "update") && expr.target.kind === "local" &&
    !isAggregate(expr.target.type);
  if (at.file === ENGINE_FILE || setsLocal) return execute;
  return (frame) => {
    runtime.watchStatement?.();
    execute(frame);
    runtime.watchStatement?.(at);
    return NEXT;
  };
}

/** The counter's slot and the bound of `for (...; Index < Bound; ++Index)`, which needs no closure for its head. */
function countedForm({ condition, step, testsFirst }: StatementOf<"loop">): { slot: number; bound: Expr } | undefined {
  if (!testsFirst || condition?.kind !== "binary" || condition.operator !== "<" || step?.kind !== "update") {
    return undefined;
  }
  const { left, right: bound } = condition;
  const { target, operand } = step;
  const addsOne = step.operator === "+" && operand.kind === "constant" && operand.value === 1 &&
    step.computedAs === INT32;
  const isCounter = left.kind === "local" && left.type === INT32 && target.kind === "local" &&
    target.slot === left.slot;
  return addsOne && isCounter ? { slot: left.slot, bound } : undefined;
}

function compileLoop(compiler: Compiler, loop: StatementOf<"loop">): Execute {
  const { runtime, inlinedCost } = compiler;
  const { at, testsFirst } = loop;
  const counted = countedForm(loop);
  const tested = counted?.bound ?? loop.condition;
  const test = tested ? compileOperand(compiler, tested) : constantOperand(true);
  const step = counted ? undefined : loop.step && compileEffect(compiler, loop.step);
  const body = compileStatement(compiler, loop.body);
  const cost = loop.cost + compiler.inlinedCost - inlinedCost;
  if (counted) {
    const { slot } = counted;
    return (frame) => {
      for (; frame[slot] as number < read(test, frame); frame[slot] = frame[slot] as number + 1 | 0) {
        if ((runtime.stepsLeft -= cost) < 0) throw runtime.outOfSteps(at);
        const ending = body(frame);
        if (ending === BREAK) break;
        if (ending === RETURN) return RETURN;
      }
      return NEXT;
    };
  }
  return (frame) => {
    if (testsFirst && !read<boolean>(test, frame)) return NEXT;
    do {
      if ((runtime.stepsLeft -= cost) < 0) throw runtime.outOfSteps(at);
      const ending = body(frame);
      if (ending === BREAK) break;
      if (ending === RETURN) return RETURN;
      step?.(frame);
    } while (read<boolean>(test, frame));
    return NEXT;
  };
}

function compileReturn(compiler: Compiler, { value, releases }: StatementOf<"return">): Execute {
  const result = value ? compileOperand(compiler, value) : constantOperand(undefined);
  return (frame) => {
    frame[0] = read<Value>(result, frame);
    if (releases !== undefined) frame[releases] = undefined;
    return RETURN;
  };
}

export function compileStatement(compiler: Compiler, statement: Statement): Execute {
  switch (statement.kind) {
    case "evaluate":
      return compileEvaluation(compiler, statement.value);
    case "declare":
      return compileStore(compiler, statement.slot, statement.value);
    case "declareStatic": {
      const { index } = statement.variable;
      const value = compiler.expression(statement.value);
      return (frame) => {
        const { globals } = compiler.runtime;
        if (globals[index] === undefined) compiler.globals.startAll();
        if (globals[index] === undefined) globals[index] = value(frame);
        return NEXT;
      };
    }
    case "initializeField": {
      const { slot, value } = statement;
      return compileStore(compiler, slot, value, { kind: "local", slot: 0, name: "this", type: VOID, at: value.at });
    }
    case "initializeBase": {
      const value = compiler.expression(statement.value);
      return (frame) => {
        Object.assign(frame[0] as Slots, value(frame));
        return NEXT;
      };
    }
    case "becomeClass":
      return (frame) => {
        (frame[0] as Slots)[0] = statement.record;
        return NEXT;
      };
    case "block":
      return compileBlock(compiler, statement.statements);
    case "if": {
      const condition = compileOperand(compiler, statement.condition);
      const whenTrue = compileStatement(compiler, statement.whenTrue);
      if (!statement.whenFalse) return (frame) => read<boolean>(condition, frame) ? whenTrue(frame) : NEXT;
      const whenFalse = compileStatement(compiler, statement.whenFalse);
      return (frame) => read<boolean>(condition, frame) ? whenTrue(frame) : whenFalse(frame);
    }
    case "loop":
      return compileLoop(compiler, statement);
    case "switch": {
      const value = compiler.expression(statement.value);
      const sequence = compileSequence(compiler, statement.statements);
      return (frame) => {
        const ending = sequence(frame, statement.cases.get(value(frame)) ?? statement.defaultCase);
        return ending === BREAK ? NEXT : ending;
      };
    }
    case "return":
      return compileReturn(compiler, statement);
    case "break":
      return () => BREAK;
    case "continue":
      return () => CONTINUE;
    case "trap":
      return () => {
        throw compiler.runtime.refusal(statement.error);
      };
    case "fault":
      return () => {
        throw compiler.runtime.fault(statement.message, statement.at);
      };
  }
}

import type { Statement } from "../check/ir.ts";
import type { Compiler } from "./compiler.ts";
import type { Evaluate, Slots } from "./values.ts";

/** How a statement ended. A returned value is left in slot 0, as the object is no longer needed then. */
const [NEXT, BREAK, CONTINUE, RETURN] = [0, 1, 2, 3];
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
    let [index, ending] = [start, NEXT];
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
  const [first, second] = steps;
  if (steps.length === 1) return first;
  if (steps.length === 2) return (frame) => first(frame) || second(frame);
  return (frame) => {
    for (let index = 0; index < steps.length; index++) {
      const ending = steps[index](frame);
      if (ending !== NEXT) return ending;
    }
    return NEXT;
  };
}

function compileLoop(compiler: Compiler, loop: StatementOf<"loop">): Execute {
  const { runtime } = compiler;
  const { cost, at, testsFirst } = loop;
  const condition = loop.condition ? compiler.expression(loop.condition) : (): boolean => true;
  const step = loop.step && compiler.expression(loop.step);
  const body = compileStatement(compiler, loop.body);
  return (frame) => {
    if (testsFirst && !condition(frame)) return NEXT;
    do {
      if ((runtime.stepsLeft -= cost) < 0) throw runtime.outOfSteps(at);
      const ending = body(frame);
      if (ending === BREAK) break;
      if (ending === RETURN) return RETURN;
      step?.(frame);
    } while (condition(frame));
    return NEXT;
  };
}

export function compileStatement(compiler: Compiler, statement: Statement): Execute {
  const value = "value" in statement && statement.value
    ? compiler.expression(statement.value)
    : (): undefined => undefined;
  switch (statement.kind) {
    case "evaluate":
      return (frame) => (value(frame), NEXT);
    case "declare": {
      const { slot } = statement;
      return (frame) => (frame[slot] = value(frame), NEXT);
    }
    case "declareStatic": {
      const { index } = statement.variable;
      return (frame) => {
        const { globals } = compiler.runtime;
        if (globals[index] === undefined) globals[index] = value(frame);
        return NEXT;
      };
    }
    case "initializeField": {
      const { slot } = statement;
      return (frame) => ((frame[0] as Slots)[slot] = value(frame), NEXT);
    }
    case "initializeBase":
      return (frame) => (Object.assign(frame[0] as Slots, value(frame)), NEXT);
    case "becomeClass": {
      const { record } = statement;
      return (frame) => ((frame[0] as Slots)[0] = record, NEXT);
    }
    case "block":
      return compileBlock(compiler, statement.statements);
    case "if": {
      const condition = compiler.expression(statement.condition);
      const whenTrue = compileStatement(compiler, statement.whenTrue);
      if (!statement.whenFalse) return (frame) => condition(frame) ? whenTrue(frame) : NEXT;
      const whenFalse = compileStatement(compiler, statement.whenFalse);
      return (frame) => condition(frame) ? whenTrue(frame) : whenFalse(frame);
    }
    case "loop":
      return compileLoop(compiler, statement);
    case "switch": {
      const sequence = compileSequence(compiler, statement.statements);
      return (frame) => {
        const ending = sequence(frame, statement.cases.get(value(frame)) ?? statement.defaultCase);
        return ending === BREAK ? NEXT : ending;
      };
    }
    case "return":
      return (frame) => (frame[0] = value(frame), RETURN);
    case "break":
      return () => BREAK;
    case "continue":
      return () => CONTINUE;
    case "fault":
      return () => {
        throw compiler.runtime.fault(statement.message, statement.at);
      };
  }
}

/** Whether a condition, once it holds, goes on holding. Code behind a timer or a changed value is not steady. */
import type { Field } from "../../cpp/mod.ts";
import { isEngineFunction, isPointer } from "../code/engine_calls.ts";
import { judge, type Term, uncast } from "../code/terms.ts";
import type { Guards } from "./machines.ts";

/** `changes` tells which members may change. `isHeld` may vouch for further values, such as an axis that is held. */
export function steadinessJudge(
  guards: Guards,
  changes: (field: Field, isPointerThatIsSet: boolean) => boolean,
  isHeld: (term: Term) => boolean = () => false,
): (condition: Term) => boolean {
  const isFixed = (term: Term): boolean => {
    if (term.kind === "constant" || isHeld(term)) return true;
    if (term.kind === "operation") return term.operator === "length" && isFixed(term.operands[0]);
    const { kind } = term.kind === "member" ? term.field?.declared.type ?? {} : {};
    return term.kind === "member" && kind !== undefined && kind !== "float" && !changes(term.field!, false);
  };
  return judge((given, wanted) => {
    const term = uncast(given);
    if (guards.isAboutMachines(term)) return true;
    if (term.kind === "operation") {
      const isLoopOverAll = term.operator === "<" && term.operands[1].kind === "operation" && isFixed(term.operands[1]);
      return isLoopOverAll || (/^[=!]=$/.test(term.operator) && term.operands.every(isFixed));
    }
    if (term.kind === "member" && term.field && isPointer(term.field.declared.type)) {
      return !changes(term.field, wanted);
    }
    if (term.kind === "call") return wanted && isEngineFunction(term.callee) && isPointer(term.type);
    if (term.kind === "self" || term.kind === "element") return wanted;
    return term.kind === "parameter" && isPointer(term.type) ? wanted : isFixed(term);
  });
}

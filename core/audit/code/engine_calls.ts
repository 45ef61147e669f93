/** What the engine's pointer and container functions mean to the audit, which does not read their bodies. */
import { ENGINE_FILE, type FunctionEntity, type Type } from "../../cpp/mod.ts";
import { type Call, FALSE, not, operation, product, type Term } from "./terms.ts";

const POINTER_TEMPLATES = /^T(ObjectPtr|WeakObjectPtr|ScriptInterface|SubclassOf|EnumAsByte)$/;
/** These give the pointer itself, or whether it is set. */
const SAME_POINTER = /^(Get|GetObject|GetValue|IsValid|operator->|operator\*|\(conversion\).*|\(constructor\))$/;
const VALIDITY_TESTS = /^(IsValid|IsValidLowLevel|IsValidLowLevelFast|ToRawPtr|MoveTemp)$/;
const ELEMENT_GETTERS = /^(operator\[\]|Last|Top|FindByPredicate|FindByKey|GetData|\w+_GetRef)$/;
const CHANGERS =
  /^((Add|Emplace|Insert|Remove|SetNum)\w*|Append|Push|Pop|Empty|Reset|Init|Set|Swap|Sort|StableSort|Normalize|Set(Base|Current)Value|operator([-+*/%^&|]|<<|>>)?=)$/;

export function isEngineFunction(entity: FunctionEntity | undefined): boolean {
  return entity?.declaration.at.file === ENGINE_FILE;
}

/** Whether a value of `type` stands for the one value inside it. */
export function isWrapper(type: Type | undefined): boolean {
  return type?.kind === "record" && POINTER_TEMPLATES.test(type.plainName);
}

export function isPointer(type: Type): boolean {
  return type.kind === "pointer" || (type.kind === "record" && isWrapper(type) && type.plainName !== "TEnumAsByte");
}

/** A comparison with null is the pointer's own truth, and one with a bool the other side's. */
export function compare(operator: string, left: Term, right: Term): Term {
  const [constant, other] = left.kind === "constant" ? [left, right] : [right, left];
  const isTruthTest = constant.kind === "constant" && (constant.value === null || typeof constant.value === "boolean");
  if (!isTruthTest || !/^[=!]=$/.test(operator)) return operation(operator, left, right);
  return Boolean(constant.value) === (operator === "==") ? other : not(other);
}

/** Whether a method may be called on a null pointer, as a test of it. */
export function isValidityTest(name: string): boolean {
  return VALIDITY_TESTS.test(name);
}

/** The simpler term for a call that only converts, tests or reaches into a value. */
export function simplified({ name, callee, object, arguments: values }: Call): Term | undefined {
  if (callee && !isEngineFunction(callee)) return undefined;
  // `ensure(X)` is `X || __EnsureFailed()`.
  if (name === "__EnsureFailed") return FALSE;
  const operands = object ? [object, ...values] : values;
  if (operands.length === 0) return isWrapper(callee?.owner) ? { kind: "constant", value: null } : undefined;
  if (isWrapper(callee?.owner) ? SAME_POINTER.test(name) : isValidityTest(name)) return operands[0];
  if (/^Cast(Checked)?$/.test(name)) return operation("cast", operands[0]);
  if (/^operator[=!]=$/.test(name) && operands.length === 2) return compare(name.slice(-2), operands[0], operands[1]);
  if (name === "Square") return product(operands[0], operands[0]);
  if (name === "__Items") return object;
  return callee && object && ELEMENT_GETTERS.test(name) ? { kind: "element", array: object } : undefined;
}

/** Whether the call changes the engine's container or value that it is made on. */
export function changesItsObject({ name, callee, object }: Call): boolean {
  const isOnValue = callee?.owner?.lineage().every(({ plainName }) => plainName !== "UObject") === true;
  return object !== undefined && isOnValue && isEngineFunction(callee) && CHANGERS.test(name);
}

/** What `check()` and its kin call when they fail. */
export function neverReturns({ name }: Call): boolean {
  return name === "__Fail";
}

/** Whether the function crashes if its first argument is out of range. */
export function takesIndex(callee: FunctionEntity): boolean {
  return isEngineFunction(callee) && /^(operator\[\]|RemoveAt(Swap)?|FindChecked)$/.test(callee.name);
}

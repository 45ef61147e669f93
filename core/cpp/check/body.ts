import { ENGINE_FILE, type Location } from "../diagnostics.ts";
import type { Declaration } from "../syntax/tree.ts";
import type { FunctionEntity } from "./entities.ts";
import type { CheckedBody, Expr, Statement, Temporary } from "./ir.ts";
import type { Scope } from "./scope.ts";

/** The state of checking one function or initialiser. */
export class Body {
  slotCount = 1;
  /** How many expressions have been checked, which is what running them is charged. */
  size = 0;
  /** `*this`, where there is one. */
  self: Expr | undefined;
  /** Access rules do not apply. */
  privileged = false;
  /** The variable that every `return` names, which is built in the place of the result. */
  namedResult: Declaration | undefined;
  temporaries: Temporary[] = [];
  loopDepth = 0;
  switchDepth = 0;

  constructor(readonly owner?: FunctionEntity) {}

  newSlot(): number {
    return this.slotCount++;
  }

  /** `at`, or the reader's call that led here if `at` is inside the engine. */
  blame(at: Location): Location {
    return at.file === ENGINE_FILE ? this.owner?.origin ?? at : at;
  }

  finish(statement: Statement): CheckedBody {
    return { statement, slotCount: this.slotCount, cost: this.size };
  }
}

/** A scope for code that has a frame of its own. */
export function enterBody(outer: Scope, owner?: FunctionEntity): Scope {
  const scope = outer.child();
  scope.body = new Body(owner);
  return scope;
}

export function bodyOf(scope: Scope): Body {
  if (!scope.body) throw new Error("Code was checked outside any body");
  return scope.body;
}

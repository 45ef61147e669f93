/**
 * The state of checking one function or initialiser: its frame's slots, its temporaries, and how leniently it treats
 * unknown code. Slot 0 is `this`, and no slot is handed out twice.
 */
import { type CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import type { Declaration } from "../syntax/tree.ts";
import type { FunctionEntity } from "./entities.ts";
import type { CheckedBody, Expr, Notice, Statement, Temporary } from "./ir.ts";
import type { Scope } from "./scope.ts";

/**
 * What becomes of code that RepLab does not know:
 * - `assume`: undeclared names are opaque, and a refused statement is a trap;
 * - `trap`: a statement with either is a trap;
 * - `refuse`: either is an error before anything runs;
 * - `skip`, within one call that is left out: names are opaque, but none may meet a known type.
 */
export type Leniency = "assume" | "trap" | "refuse" | "skip";

/** The state of checking one function or initialiser. */
export class Body {
  slotCount = 1;
  /** How many expressions have been checked, which is what running them is charged. */
  size = 0;
  /** `*this`, where there is one. */
  self: Expr | undefined;
  /** Whether `private` and `protected` are ignored, as they are in a snippet. */
  privileged = false;
  /** The variable that every `return` names, which is built in the place of the result. */
  namedResult: Declaration | undefined;
  temporaries: Temporary[] = [];
  loopDepth = 0;
  switchDepth = 0;
  /** Whether the statement that is being checked has used an opaque value. */
  hasMetOpaque = false;
  readonly assumptions: Notice[] = [];
  /** The refusals met so far in strict code, which are reported together. */
  readonly refusals: CppError[] = [];
  /** The slots of variables that have no initialiser and have not been named yet. */
  readonly blankSlots: Set<number> = new Set();

  constructor(public leniency: Leniency, readonly owner?: FunctionEntity) {}

  checkingAs<Result>(leniency: Leniency, check: () => Result): Result {
    const outer = this.leniency;
    this.leniency = leniency;
    try {
      return check();
    } finally {
      this.leniency = outer;
    }
  }

  newSlot(): number {
    return this.slotCount++;
  }

  /** `at`, or the call in game code that led here if `at` is inside the engine. */
  blame(at: Location): Location {
    return at.file === ENGINE_FILE ? this.owner?.origin ?? at : at;
  }

  finish(statement: Statement): CheckedBody {
    return { statement, slotCount: this.slotCount, cost: this.size };
  }
}

/** A lambda or a local class is as lenient as the function around it. */
export function leniencyOf(outer: Scope, owner?: FunctionEntity): Leniency {
  let scope: Scope | undefined = outer;
  while (scope && !scope.body) scope = scope.parent;
  const own = outer.checker.host.leniencyOf(owner);
  const enclosing = scope?.body?.leniency;
  return own === "assume" && enclosing ? enclosing : own;
}

/** A scope for code that has a frame of its own. */
export function enterBody(outer: Scope, owner?: FunctionEntity): Scope {
  const scope = outer.child();
  scope.body = new Body(leniencyOf(outer, owner), owner);
  return scope;
}

export function bodyOf(scope: Scope): Body {
  if (!scope.body) throw new Error("Code was checked outside any body");
  return scope.body;
}

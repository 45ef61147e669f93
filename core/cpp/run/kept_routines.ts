/**
 * The instructions of the engine's functions, kept with the checked engine so that an edit compiles only game code. What
 * is inlined changes the steps that a call costs, so a routine is reused only by a program that would inline the same.
 */
import type { Checker } from "../check/checker.ts";
import type { FunctionEntity } from "../check/entities.ts";
import type { Assembler, Callees } from "./assembler.ts";
import { inlinableBody } from "./inlining.ts";
import { type CallSite, Op, type Routine } from "./interpreter.ts";

/** A routine, and what the compiler found of the functions that it might have inlined. */
export interface Compiled {
  readonly routine: Routine;
  readonly callees: Callees;
}

interface Kept extends Compiled {
  readonly callSites: readonly CallSite[];
}

/** A function is compiled at its first call and again when warm, and programs differ in what they have checked by then. */
const MAX_VARIANTS = 4;

export class KeptRoutines {
  private readonly variants = new Map<FunctionEntity, Kept[]>();
  private used: Kept[] = [];

  find(checker: Checker, entity: FunctionEntity): Compiled | undefined {
    const found = this.variants.get(entity)?.find(({ callees }) => {
      for (const [callee, body] of callees) if (inlinableBody(checker, callee) !== body) return false;
      return true;
    });
    if (found) this.used.push(found);
    return found;
  }

  /** Keeps the routine of `entity`, unless its body or one that it inlines depends on game code. */
  offer({ layer }: Checker, entity: FunctionEntity, routine: Routine, { callees, drafts }: Assembler): void {
    if (!layer.uses.has(entity)) return;
    for (const [callee, body] of callees) if (typeof body === "object" && !layer.uses.has(callee)) return;
    const callSites = drafts.filter(({ op }) => op === Op.Call).map(({ detail }) => detail as CallSite);
    const kept = { routine, callees, callSites };
    this.variants.set(entity, [kept, ...this.variants.get(entity)?.slice(0, MAX_VARIANTS - 1) ?? []]);
    this.used.push(kept);
  }

  /** Makes each call find its callee again, since natives and overrides belong to one program. */
  unlink(): void {
    for (const { callSites } of this.used) {
      for (const site of callSites) site.code = site.record = undefined;
    }
    this.used = [];
  }
}

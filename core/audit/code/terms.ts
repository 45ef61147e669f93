/**
 * The audit's view of a function: events, in terms of its object and its parameters. Local variables are replaced by
 * what they hold, and a pointer is the same term as its target, so that one value has one spelling.
 */
import type { CppError, Field, FunctionEntity, Location, Type, Value } from "../../cpp/mod.ts";

export type Term =
  | { readonly kind: "self" }
  | { readonly kind: "parameter"; readonly index: number; readonly name: string; readonly type: Type }
  | { readonly kind: "constant"; readonly value: Value }
  | { readonly kind: "function"; readonly entity: FunctionEntity }
  /** An undeclared member has no `field`. */
  | { readonly kind: "member"; readonly object: Term; readonly name: string; readonly field?: Field }
  | { readonly kind: "element"; readonly array: Term }
  /** A struct that is made here, with the members that are known to be set. */
  | { readonly kind: "struct"; readonly members: ReadonlyMap<string, Term> }
  /** `!`, `&&`, `||`, a comparison, `cast`, `length`, `offset` by a constant, or `?` for any other way of making a value from the operands. */
  | { readonly kind: "operation"; readonly operator: string; readonly operands: readonly Term[] }
  | Call;

/** A call of an undeclared function has no `callee`. */
export interface Call {
  readonly kind: "call";
  readonly name: string;
  readonly callee?: FunctionEntity;
  readonly object?: Term;
  readonly objectType?: Type;
  readonly arguments: readonly Term[];
  readonly isVirtual?: boolean;
  readonly type: Type;
}

/** Something that a function does, `when` its condition holds. */
export type Event =
  & { readonly when: Term; readonly at: Location }
  & (
    | { readonly kind: "call"; readonly call: Call }
    /** `method` names the container's function that makes the change, if one does. */
    | { readonly kind: "write"; readonly place: Term; readonly value: Term; readonly method?: string }
    /** A value that crashes the game if it is null, or out of range. */
    | { readonly kind: "dereference" | "index"; readonly value: Term }
  );

export type EventOf<Kind extends Event["kind"]> = Event & { readonly kind: Kind };

export interface FunctionCode {
  readonly events: readonly Event[];
  /** The function's result, as a condition. */
  readonly returnsTrue: Term;
  readonly results: readonly Term[];
  /** Why some statements are missing from the events. */
  readonly unread: readonly CppError[];
}

export const SELF: Term = { kind: "self" };
export const TRUE: Term = { kind: "constant", value: true };
export const FALSE: Term = { kind: "constant", value: false };
/** The condition for getting past a statement that could not be read. */
export const UNREAD: Term = { kind: "operation", operator: "?", operands: [] };

export function operation(operator: string, ...operands: Term[]): Term {
  return { kind: "operation", operator, operands };
}

export function not(term: Term): Term {
  if (term.kind === "constant") return term.value ? FALSE : TRUE;
  return term.kind === "operation" && term.operator === "!" ? term.operands[0] : operation("!", term);
}

export function and(left: Term, right: Term): Term {
  if (left.kind === "constant") return left.value ? right : FALSE;
  if (right.kind === "constant") return right.value ? left : FALSE;
  return operation("&&", left, right);
}

export function or(left: Term, right: Term): Term {
  if (left.kind === "constant") return left.value ? TRUE : right;
  if (right.kind === "constant") return right.value ? TRUE : left;
  return operation("||", left, right);
}

/** Constants are multiplied, since that is how a squared cull distance is written. */
export function product(left: Term, right: Term): Term {
  const isKnown = left.kind === "constant" && right.kind === "constant";
  return isKnown ? { kind: "constant", value: Number(left.value) * Number(right.value) } : operation("?", left, right);
}

/** The object behind any number of `Cast`s. */
export function uncast(term: Term): Term {
  return term.kind === "operation" && term.operator === "cast" ? uncast(term.operands[0]) : term;
}

export function partsOf(term: Term): readonly Term[] {
  switch (term.kind) {
    case "member":
      return [term.object];
    case "element":
      return [term.array];
    case "struct":
      return [...term.members.values()];
    case "operation":
      return term.operands;
    case "call":
      return term.object ? [term.object, ...term.arguments] : term.arguments;
    default:
      return [];
  }
}

/** `term` and all that it is made from, each once. */
export function allPartsOf(term: Term): Term[] {
  const found = new Set([term]);
  for (const part of found) for (const inner of partsOf(part)) found.add(inner);
  return [...found];
}

/** The conditions that `&&` joins in `term`. */
export function conjunctsOf(term: Term): Term[] {
  const found = new Set([term]);
  const isJoin = (part: Term): boolean => part.kind === "operation" && part.operator === "&&";
  for (const part of found) if (isJoin(part)) { for (const inner of partsOf(part)) found.add(inner); }
  return [...found].filter((part) => !isJoin(part) && part !== TRUE);
}

/** The most ways in which one place is followed, since each `if` that moves a pointer doubles them. */
const MAX_CHOICES = 4;

/** The places that `place` may be, if a pointer on the way to it was set in a branch, each with its condition. */
export function choicesOf(place: Term, depth = 0): { readonly place: Term; readonly when: Term }[] {
  const [first, second] = partsOf(place);
  if (place.kind === "member" || place.kind === "element") {
    return choicesOf(first, depth).map((choice) => ({
      place: choice.place === first
        ? place
        : place.kind === "member"
        ? { ...place, object: choice.place }
        : { ...place, array: choice.place },
      when: choice.when,
    }));
  }
  const operator = place.kind === "operation" && depth < MAX_CHOICES ? place.operator : "";
  if (operator === "||") return [first, second].flatMap((part) => choicesOf(part, depth + 1)).slice(0, MAX_CHOICES);
  if (operator !== "&&") return [{ place, when: TRUE }];
  return choicesOf(second, depth + 1).map((choice) => ({ ...choice, when: and(first, choice.when) }));
}

/** How code would name a term that is a chain of members, such as `Weapon.Owner`. Equal names mean the same place. */
export function pathOf(given: Term): string | undefined {
  const term = uncast(given);
  if (term.kind === "self") return "this";
  if (term.kind === "parameter") return term.name;
  const outer = term.kind === "member" ? pathOf(term.object) : term.kind === "element" ? pathOf(term.array) : undefined;
  return outer && (term.kind === "member" ? `${outer}.${term.name}` : `${outer}[]`);
}

/** A chain of members in a callee, as its caller would name it. */
export function seenByCaller(given: Term, call: Pick<Call, "object" | "arguments">): Term | undefined {
  const term = uncast(given);
  if (term.kind === "self") return call.object;
  if (term.kind === "parameter") return call.arguments[term.index];
  if (term.kind !== "member" && term.kind !== "element") return undefined;
  const outer = seenByCaller(partsOf(term)[0], call);
  return outer && (term.kind === "member" ? { ...term, object: outer } : { ...term, array: outer });
}

/**
 * Judges whether a condition can come out as `wanted`, from whether each of its simple conditions can. It remembers its
 * answers, since conditions share their parts.
 */
export function judge(
  canSimpleBe: (term: Term, wanted: boolean) => boolean,
): (term: Term, wanted?: boolean) => boolean {
  const answers = [new Map<Term, boolean>(), new Map<Term, boolean>()];
  const decide = (term: Term, wanted: boolean): boolean => {
    if (term.kind === "constant") return Boolean(term.value) === wanted;
    const operator = term.kind === "operation" ? term.operator : "";
    if (operator === "!") return canBe(partsOf(term)[0], !wanted);
    if (operator !== "&&" && operator !== "||") return canSimpleBe(term, wanted);
    const needsAll = (operator === "&&") === wanted;
    return partsOf(term)[needsAll ? "every" : "some"]((operand) => canBe(operand, wanted));
  };
  const canBe = (term: Term, wanted = true): boolean => {
    const known = answers[Number(wanted)];
    if (!known.has(term)) known.set(term, decide(term, wanted));
    return known.get(term)!;
  };
  return canBe;
}

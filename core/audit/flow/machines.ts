/**
 * The kinds of machine on which a condition can hold. This is where guards such as `HasAuthority()` get their meaning,
 * also when the game wraps one in a function or keeps its result in a member.
 */
import { CONSTRUCTOR, type Field, type FunctionEntity } from "../../cpp/mod.ts";
import { isMarkedReplicated } from "../../unreal/mod.ts";
import { isEngineFunction, isPointer } from "../code/engine_calls.ts";
import { hasSpecifier } from "../code/project.ts";
import { and, type Call, type EventOf, judge, type Term, uncast, UNREAD } from "../code/terms.ts";
import type { CallGraph } from "./call_graph.ts";

/** A set of the four kinds below, as bits. */
export type Machines = number;

export const DEDICATED_SERVER: Machines = 1;
export const LISTEN_SERVER: Machines = 2;
export const OWNING_CLIENT: Machines = 4;
export const OTHER_CLIENT: Machines = 8;
export const SERVERS: Machines = DEDICATED_SERVER | LISTEN_SERVER;
export const CLIENTS: Machines = OWNING_CLIENT | OTHER_CLIENT;
/** Where the actor's own player sits. */
export const LOCAL_PLAYER: Machines = LISTEN_SERVER | OWNING_CLIENT;
export const EVERY_MACHINE: Machines = SERVERS | CLIENTS;

const KINDS: readonly Machines[] = [DEDICATED_SERVER, LISTEN_SERVER, OWNING_CLIENT, OTHER_CLIENT];

/** By the engine's function or member: where it can be true or set, and where it can be false or null. */
const GUARDS: readonly (readonly [RegExp, Machines, Machines])[] = [
  [
    /^((K2_)?HasAuthority|HasAuthorityOrPredictionKey|IsOwnerActorAuthoritative|IsNetAuthority|IsServer)$/,
    SERVERS,
    CLIENTS,
  ],
  [/^Is(Running)?DedicatedServer$/, DEDICATED_SERVER, EVERY_MACHINE & ~DEDICATED_SERVER],
  [/^(IsNetSimulating|IsClient|IsRunningClientOnly|IsPredictingClient)$/, CLIENTS, SERVERS],
  [
    /^(IsLocallyControlled(Player)?|IsLocal(Player)?Controller|HasLocalNetOwner)$/,
    LOCAL_PLAYER,
    EVERY_MACHINE & ~OWNING_CLIENT,
  ],
  [/^(GetLocalPlayer|GetHUD)$/, LOCAL_PLAYER, EVERY_MACHINE],
  [/^(Get(Auth)?GameMode|AuthorityGameMode|GetAIController)$/, SERVERS, EVERY_MACHINE],
  [/^((Get)?Controller|GetInstigatorController)$/, EVERY_MACHINE & ~OTHER_CLIENT, EVERY_MACHINE],
];

/** By the engine's function or member: the values of `ENetRole` or `ENetMode` that it can have on each of `KINDS`. */
const ENUM_VALUES: readonly (readonly [RegExp, readonly (readonly number[])[]])[] = [
  [/^(Role|GetLocalRole|GetOwnerRole)$/, [[3], [3], [1, 2], [1]]],
  [/^(Get)?RemoteRole$/, [[1, 2], [1, 2], [3], [3]]],
  [/^GetNetMode$/, [[1], [2], [3], [3]]],
];

const COMPARE: Readonly<Record<string, (left: number, right: number) => boolean>> = {
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/** The name of an engine's or an undeclared function or member. The game's own names mean nothing. */
function engineNameOf(term: Term): string {
  if (term.kind === "call") return !term.callee || isEngineFunction(term.callee) ? term.name : "";
  return term.kind === "member" && (!term.field || term.field.owner.isEngine) ? term.name : "";
}

function valuesOf(term: Term, machine: Machines): readonly number[] | undefined {
  if (term.kind === "constant") return [Number(term.value)];
  return ENUM_VALUES.find(([names]) => names.test(engineNameOf(term)))?.[1][KINDS.indexOf(machine)];
}

function canCompare(
  operator: string,
  [left, right]: readonly (readonly number[] | undefined)[],
  wanted: boolean,
): boolean {
  return !left || !right || left.some((first) => right.some((second) => COMPARE[operator](first, second) === wanted));
}

/** Whether a client runs the code, and a dedicated server does not. */
export function isClientOnly(machines: Machines): boolean {
  return (machines & CLIENTS) !== 0 && (machines & DEDICATED_SERVER) === 0;
}

export class Guards {
  private readonly judges = KINDS.map((machine) => judge((term, wanted) => this.canBe(term, wanted, machine)));
  private readonly writes = new Map<Field, { readonly by: FunctionEntity; readonly event: EventOf<"write"> }[]>();
  /** The functions and members that are being judged, so that one that depends on itself ends. */
  private readonly underWay = new Set<FunctionEntity | Field>();

  constructor(private readonly graph: CallGraph) {
    for (const by of graph.functions) {
      for (const event of graph.eventsOf(by, "write")) {
        const field = event.place.kind === "member" ? event.place.field : undefined;
        if (field && !this.writes.get(field)?.push({ by, event })) this.writes.set(field, [{ by, event }]);
      }
    }
  }

  /** Where `condition` can come out as `wanted`. */
  machinesFor(condition: Term, wanted = true): Machines {
    return KINDS.reduce((all, machine, index) => this.judges[index](condition, wanted) ? all | machine : all, 0);
  }

  /** Whether a simple condition depends on nothing but the kind of machine. */
  isAboutMachines(term: Term): boolean {
    const name = engineNameOf(term);
    if (name === "IsNetMode" || GUARDS.some(([names]) => names.test(name))) return true;
    if (term.kind === "operation" && term.operator in COMPARE) return term.operands.every((it) => valuesOf(it, 1));
    return term.kind === "call" && (this.machinesFor(term, true) & this.machinesFor(term, false)) !== EVERY_MACHINE;
  }

  /** Whether any code but a constructor sets this member. */
  isChangedInPlay(field: Field): boolean {
    return this.writes.get(field)?.some(({ by }) => by.name !== CONSTRUCTOR) === true;
  }

  /** The values that constructors give this member. */
  firstValuesOf(field: Field): Term[] {
    return this.writes.get(field)?.flatMap(({ by, event }) => by.name === CONSTRUCTOR ? [event.value] : []) ?? [];
  }

  private canBe(given: Term, wanted: boolean, machine: Machines): boolean {
    // What follows an unread statement may be behind any guard, so nothing is claimed of it.
    if (given === UNREAD) return !wanted;
    const term = uncast(given);
    const canHold = this.judges[KINDS.indexOf(machine)];
    if (term !== given) return !wanted || canHold(term);
    if (term.kind === "operation" && term.operator in COMPARE) {
      return canCompare(term.operator, term.operands.map((operand) => valuesOf(operand, machine)), wanted);
    }
    const name = engineNameOf(term);
    if (term.kind === "call" && name === "IsNetMode") {
      return canCompare("==", [
        valuesOf({ ...term, name: "GetNetMode" }, machine),
        valuesOf(term.arguments[0], machine),
      ], wanted);
    }
    const guard = name && GUARDS.find(([names]) => names.test(name));
    if (guard) return (guard[wanted ? 1 : 2] & machine) !== 0;
    if (term.kind === "call") return this.canReturn(term, (result) => canHold(result, wanted));
    return !wanted || term.kind !== "member" || !term.field || this.canBeSet(term.field, canHold);
  }

  private canReturn({ callee, isVirtual }: Call, test: (result: Term) => boolean): boolean {
    const { project } = this.graph;
    if (!callee?.definition || isEngineFunction(callee)) return true;
    if (isVirtual && project.subclassesOf(callee.owner!).some((it) => project.methodNamed(it, callee.name))) {
      return true;
    }
    const { returnsTrue, unread } = project.codeOf(callee);
    return unread.length > 0 || this.once(callee, () => test(returnsTrue));
  }

  /** A flag or a pointer that only C++ sets is set only on the machines where that code runs. */
  private canBeSet(field: Field, canHold: (condition: Term) => boolean): boolean {
    const { type } = field.declared;
    const isOpen = field.owner.isEngine || isMarkedReplicated(field) ||
      hasSpecifier(field, "editanywhere", "editdefaultsonly", "editinstanceonly", "blueprintreadwrite", "config");
    if (isOpen || !this.isChangedInPlay(field) || !(type.kind === "bool" || isPointer(type))) return true;
    return this.once(field, () => this.writes.get(field)!.some(({ event }) => canHold(and(event.when, event.value))));
  }

  private once(subject: FunctionEntity | Field, decide: () => boolean): boolean {
    if (this.underWay.has(subject)) return true;
    this.underWay.add(subject);
    const answer = decide();
    this.underWay.delete(subject);
    return answer;
  }
}

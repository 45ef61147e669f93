/** The rules for a change on the server that is never sent: it is not marked, or its actor goes in the same frame. */
import { CONSTRUCTOR, type Field, type FunctionEntity } from "../../cpp/mod.ts";
import type { AuditDiagnostic, ChainLink, EntryKind } from "../audit_result.ts";
import { isEngineFunction } from "../code/engine_calls.ts";
import { isA } from "../code/class_kinds.ts";
import {
  type Call,
  conjunctsOf,
  type Event,
  type EventOf,
  not,
  partsOf,
  pathOf,
  SELF,
  type Term,
  uncast,
} from "../code/terms.ts";
import { isBlueprintEvent } from "../flow/call_graph.ts";
import { SERVERS } from "../flow/machines.ts";
import { areAllSent, enclosing, fieldName } from "../flow/properties.ts";
import { linkAt } from "../flow/reach.ts";
import { propertyNamedBy } from "../map/registrations.ts";
import { type Analysis, finding } from "./analysis.ts";

type Origin = Required<Pick<AuditDiagnostic, "chain" | "entry">>;

/** A write at the start goes with the first update, and every machine makes a multicast's write for itself. */
const SENDS_ANYWAY: readonly EntryKind[] = ["start", "multicast"];
/** The engine's further hooks for making an object and for tearing it down. */
const LIFE_HOOKS =
  /^(PostInitProperties|Post(Load|ActorCreated|EditChange\w*|Duplicate)|Serialize|On(Un)?[Rr]egister|OnComponent(Created|Destroyed)|EndPlay|Destroyed|(Begin|Finish)Destroy|UninitializeComponent|PreDestroyFromReplication|MarkComponentsAs\w+)$/;

function runsOnServer({ reach }: Analysis, entity: FunctionEntity, event: Event): boolean {
  return entity.name !== CONSTRUCTOR && (reach.at(event, reach.machinesOf(entity)) & SERVERS) !== 0;
}

/** Whether two events are on opposite sides of one `if`. */
function areExclusive(first: Event, second: Event): boolean {
  const [ours, theirs] = [first, second].map(({ when }) => new Set(conjunctsOf(when)));
  return [...ours].some((term) => theirs.has(not(term))) || [...theirs].some((term) => ours.has(not(term)));
}

/** A chain of calls to `event` on the server along which nothing calls a mark. */
function unmarkedOrigin(
  analysis: Analysis,
  start: FunctionEntity,
  event: Event,
  isMark: (call: Call) => boolean,
): Origin | undefined {
  const { graph, reach, project } = analysis;
  const mayMark = (call: Call): boolean => isMark(call) || isBlueprintEvent(call.callee);
  const marksBeside = (entity: FunctionEntity, beside: Event): boolean =>
    project.codeOf(entity).unread.length > 0 ||
    graph.eventsOf(entity, "call").some((other) => mayMark(other.call) && !areExclusive(other, beside)) ||
    graph.from(entity).some(({ kind, callee, event: other }) =>
      kind === "call" && (other !== beside || entity === start) && !areExclusive(other, beside) &&
      (graph.mayCall(callee, mayMark) || !graph.isFullyRead(callee))
    );
  const seen = new Set([start]);
  const ways: { entity: FunctionEntity; event: Event; rest: ChainLink[] }[] = [{ entity: start, event, rest: [] }];
  for (const { entity, event, rest } of ways) {
    if (!runsOnServer(analysis, entity, event) || marksBeside(entity, event)) continue;
    const chain = [linkAt(entity, event.at), ...rest];
    const callers = graph.to(entity).filter(({ kind }) => kind === "call");
    const entry = reach.entriesAt(entity).find(({ kind, machines }) =>
      !SENDS_ANYWAY.includes(kind) && !LIFE_HOOKS.test(entity.name) && (kind !== "unknown" || callers.length === 0) &&
      reach.at(event, machines & SERVERS) !== 0
    );
    const isDeferred = graph.to(entity).some(({ kind }) => kind === "timer" || kind === "overlap");
    if (entry || isDeferred) return { chain, entry: entry?.kind ?? "unknown" };
    for (const edge of callers.filter(({ caller }) => !seen.has(caller))) {
      seen.add(edge.caller);
      ways.push({ entity: edge.caller, event: edge.event, rest: chain });
    }
  }
  return undefined;
}

interface NeededMark {
  readonly field: Field;
  readonly event: Event;
  readonly isMark: (call: Call) => boolean;
  readonly problem: string;
  readonly fix: string;
  readonly lesson: string;
}

function isFastArray(field: Field): boolean {
  return field.declared.type.kind === "record" && isA(field.declared.type, "FFastArraySerializer");
}

function* propertyMarks({ writes, registrations, settings }: Analysis, entity: FunctionEntity): Iterable<NeededMark> {
  for (const { field, event } of writes.of(entity)) {
    const { owner, name } = field;
    // The ability system marks attributes, and a fast array marks itself.
    if (registrations.of(field).isPushBased && !isFastArray(field) && !isA(owner, "UAttributeSet")) {
      const isMark = (call: Call): boolean =>
        call.name === "__MarkDirty"
          ? propertyNamedBy(call) === field
          : call.name === "__Unsupported" || /^MarkPropertyDirty/.test(call.name);
      const fix = `Add MARK_PROPERTY_DIRTY_FROM_NAME(${owner.name}, ${name}, this).`;
      yield { field, event, isMark, problem: "is push-based, and is changed with no mark", fix, lesson: "push-model" };
    }
    if (settings.firstDormancyOf(owner) && !settings.isEverWoken(owner)) {
      const isMark = (call: Call): boolean => /^(FlushNetDormancy|ForceNetUpdate|SetNetDormancy)$/.test(call.name);
      const fix = "Call FlushNetDormancy() before the change.";
      yield {
        field,
        event,
        isMark,
        problem: "belongs to a dormant actor, and is changed with no flush",
        fix,
        lesson: "dormancy",
      };
    }
  }
}

function* fastArrayMarks({ graph }: Analysis, entity: FunctionEntity): Iterable<NeededMark> {
  const events = graph.eventsOf(entity, "write");
  const additions: Event[] = [];
  for (const event of events) {
    if (/^(Add|Emplace|Insert|Push)/.test(event.method ?? "")) additions.push(event);
    const places = enclosing(event.place);
    const index = places.findIndex((part) => part.kind === "member" && part.field && holdsItems(part.field));
    const items = places[index];
    if (
      items?.kind !== "member" || !areAllSent(places.slice(0, index)) ||
      /Sort|Swap$/.test(event.method ?? "") && !/Remove/.test(event.method!)
    ) continue;
    // An item that was just added has no id yet, so either mark sends it.
    const isItemChange = index > 0 && additions.every((addition) => areExclusive(addition, event));
    const isMark = ({ name }: Call): boolean =>
      name === "MarkItemDirty" || (!isItemChange && name === "MarkArrayDirty");
    const fix = /^(Remove|Empty|Reset|Pop)/.test(event.method ?? "") && index === 0
      ? "Call MarkArrayDirty()."
      : "Call MarkItemDirty() with the item.";
    yield {
      field: items.field!,
      event,
      isMark,
      problem: "holds a fast array's items, and is changed with no mark",
      fix,
      lesson: "fast-array",
    };
  }
}

function holdsItems({ owner, declared: { type } }: Field): boolean {
  const [element] = type.kind === "record" && !owner.isEngine && isA(owner, "FFastArraySerializer")
    ? type.templateArguments
    : [];
  return element?.kind === "type" && element.declared.type.kind === "record" &&
    isA(element.declared.type, "FFastArraySerializerItem");
}

export function* unmarkedWrites(analysis: Analysis): Iterable<AuditDiagnostic> {
  for (const entity of analysis.graph.functions) {
    const reported = new Set<string>();
    for (
      const { field, event, isMark, problem, fix, lesson } of [
        ...propertyMarks(analysis, entity),
        ...fastArrayMarks(analysis, entity),
      ]
    ) {
      const message = `${fieldName(field)} ${problem}.`;
      const origin = reported.has(message) ? undefined : unmarkedOrigin(analysis, entity, event, isMark);
      if (!origin) continue;
      reported.add(message);
      const effect = "The server does not notice the change, so clients keep the old value.";
      yield finding("unmarked-write", message, event.at, {
        effect,
        fix,
        lesson,
        class: entity.owner?.name,
        member: fieldName(field),
        ...origin,
      });
    }
  }
}

/** Something that a function does to an object, directly or through calls. */
interface Deed {
  readonly object: Term;
  readonly event: Event;
  readonly chain: readonly ChainLink[];
  /** The property that is written. Without one, the object is destroyed. */
  readonly field?: Field;
}

/** Clearing a pointer or an array is meant for the server, and no client waits for it. */
function isTidyingUp(event: Event): boolean {
  if (event.kind !== "write") return false;
  return /^(Empty|Reset)$/.test(event.method ?? "") || (event.value.kind === "constant" && event.value.value === null);
}

class Deeds {
  private readonly byFunction = new Map<FunctionEntity, readonly Deed[]>();

  constructor(private readonly analysis: Analysis) {}

  of(entity: FunctionEntity): readonly Deed[] {
    if (!this.byFunction.has(entity)) {
      this.byFunction.set(entity, []);
      this.byFunction.set(entity, this.find(entity));
    }
    return this.byFunction.get(entity)!;
  }

  /** Whether the server gets to `event` whenever it gets to `other`, or to the function's start. */
  follows(event: Event, other?: Event): boolean {
    const given = new Set(other ? conjunctsOf(other.when) : []);
    const { guards } = this.analysis;
    return (guards.machinesFor(event.when) & SERVERS) !== 0 &&
      conjunctsOf(event.when).every((term) =>
        given.has(term) ||
        guards.isAboutMachines(term.kind === "operation" && term.operator === "!" ? partsOf(term)[0] : term)
      );
  }

  private find(entity: FunctionEntity): Deed[] {
    const { graph, writes } = this.analysis;
    const own = (event: Event): ChainLink[] => [linkAt(entity, event.at)];
    const isDestroy = ({ call }: EventOf<"call">): boolean =>
      /^(Destroy|K2_DestroyActor)$/.test(call.name) && isEngineFunction(call.callee);
    const inCallees = graph.from(entity).filter(({ kind, event }) => kind === "call" && event.call.object).flatMap((
      { callee, event },
    ) =>
      this.of(callee).filter((deed) => deed.object === SELF && this.follows(deed.event))
        .map((deed) => ({ ...deed, object: uncast(event.call.object!), event, chain: [...own(event), ...deed.chain] }))
    );
    const all: Deed[] = [
      ...writes.of(entity).filter(({ event }) => !isTidyingUp(event)).map((write) => ({
        ...write,
        chain: own(write.event),
      })),
      ...graph.eventsOf(entity, "call").filter(isDestroy).map((event) => ({
        object: uncast(event.call.object!),
        event,
        chain: own(event),
      })),
      ...inCallees,
    ];
    const groups = Map.groupBy(
      all.filter(({ event }) => runsOnServer(this.analysis, entity, event)),
      ({ event }) => event,
    );
    return [...groups.values()].flatMap((deeds) => [...new Map(deeds.map((deed) => [deed.field, deed])).values()]);
  }
}

export function* writesBeforeDestroy(analysis: Analysis): Iterable<AuditDiagnostic> {
  const { graph, reach } = analysis;
  const deeds = new Deeds(analysis);
  for (const entity of graph.functions) {
    const all = deeds.of(entity);
    for (const destroy of all.filter(({ field }) => !field)) {
      const isSameObject = ({ object }: Deed): boolean =>
        object === destroy.object || (pathOf(object) !== undefined && pathOf(object) === pathOf(destroy.object));
      const write = all.find((deed) =>
        deed.field && deed.event !== destroy.event && isSameObject(deed) && deeds.follows(destroy.event, deed.event)
      );
      if (!write || graph.mayCall(entity, ({ name }) => name === "TearOff")) continue;
      const field = write.field!;
      yield finding(
        "write-then-destroy",
        `${fieldName(field)} is changed in the same frame as its actor is destroyed.`,
        write.event.at,
        {
          effect: "Clients only see the actor go. They never get the new value, and its RepNotify does not run.",
          fix: "Call SetLifeSpan with a short time in place of Destroy(), or have clients react in Destroyed().",
          lesson: "last-words",
          chain: write.chain,
          entry: reach.entriesAt(entity)[0]?.kind ?? "unknown",
          class: field.owner.name,
          member: fieldName(field),
        },
      );
    }
  }
}

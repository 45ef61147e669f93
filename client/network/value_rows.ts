import type {
  MachineSnapshot,
  MemberSnapshot,
  ObjectHistory,
  ObjectSnapshot,
  PropertyReport,
  Trace,
} from "../../core/net/trace/trace.ts";
import { lineOf, type SourceLine } from "../bits/selection.ts";

const MAX_CELL_CHARACTERS = 80;

/** The objects of one machine at one moment, by name. */
export type Holdings = ReadonlyMap<string, ObjectSnapshot>;

export function holdingsOf(machines: readonly MachineSnapshot[]): ReadonlyMap<string, Holdings> {
  return new Map(machines.map(({ name, objects }) => [name, new Map(objects.map((object) => [object.name, object]))]));
}

type Holder = Pick<ObjectSnapshot, "members"> | undefined;

function memberOf(object: Holder, member: string): MemberSnapshot | undefined {
  return object?.members.find(({ name }) => name === member);
}

export function valueOf(object: Holder, member: string): string | undefined {
  return memberOf(object, member)?.value;
}

/** The fullest text of a value that is too long for a cell, or `undefined` if the cell shows it all. */
export function longValueOf(object: Holder, member: string): string | undefined {
  const { value = "", whole } = memberOf(object, member) ?? {};
  return whole ?? (value.length > MAX_CELL_CHARACTERS ? value : undefined);
}

/** False if either lacks the member. Two long arrays can differ in elements that their text leaves out. */
export function differIn(first: Holder, second: Holder, member: string): boolean {
  const one = memberOf(first, member);
  const other = memberOf(second, member);
  return one !== undefined && other !== undefined && (one.value !== other.value || one.digest !== other.digest);
}

export function declarationOf({ classes }: Trace, className: string, member: string): SourceLine | undefined {
  return lineOf(classes.find(({ name }) => name === className)?.members.find(({ name }) => name === member) ?? {});
}

/** An object as a row of a table. It has a row all through the run, so that nothing moves as the cursor does. */
export interface ObjectRow {
  readonly name: string;
  readonly className: string;
  readonly members: ObjectSnapshot["members"];
}

/** The objects that something happened to: a value changed, was sent, or ends up different somewhere. */
function eventfulObjects({ machines, history, bandwidth, properties }: Trace): Set<string> {
  const originals = new Map(machines[0].objects.map((object) => [object.name, object]));
  const differing = machines.flatMap(({ objects }) => objects).filter((copy) =>
    copy.members.some(({ name }) => differIn(originals.get(copy.name), copy, name))
  );
  const changed = (history?.machines ?? []).flatMap(({ objects }) => objects).filter(({ states }) =>
    states.some(({ members }) => members.some(({ value }, index) => value !== states[0].members[index]?.value))
  );
  const own = new Set(properties.map(({ object, property }) => `${object} ${property}`));
  const sent = bandwidth.filter(({ object, member }) => own.has(`${object} ${member}`));
  return new Set([...[...differing, ...changed].map(({ name }) => name), ...sent.map(({ object }) => object)]);
}

/** Every object of the run. Idle ones go last, or idle pawns would bury the actor that matters. */
export function objectRows(trace: Trace): ObjectRow[] {
  const rows = new Map<string, ObjectRow>();
  const add = (row: ObjectRow): void => {
    if (!rows.get(row.name)?.members.length) rows.set(row.name, row);
  };
  trace.machines.forEach(({ objects }) => objects.forEach(add));
  for (const { objects } of trace.history?.machines ?? []) {
    objects.forEach(({ name, className, states }) => add({ name, className, members: states[0].members }));
  }
  const eventful = eventfulObjects(trace);
  const firsts = new Set([...Map.groupBy(rows.values(), ({ className }) => className).values()].map(([row]) => row));
  const lively = new Set([...eventful].map((name) => rows.get(name)?.className));
  const rank = (row: ObjectRow): number => {
    if (row.members.length === 0) return 3;
    if (eventful.has(row.name)) return 0;
    return firsts.has(row) && !lively.has(row.className) ? 1 : 2;
  };
  return [...rows.values()].sort((first, second) => rank(first) - rank(second));
}

/** The reports, in the order of their objects' rows. */
export function propertyRows(trace: Trace): PropertyReport[] {
  const byObject = Map.groupBy(trace.properties, ({ object }) => object);
  return objectRows(trace).flatMap(({ name }) => byObject.get(name) ?? []);
}

function copyAt(trace: Trace, machine: string, object: string, timeMs: number): ObjectHistory | undefined {
  return trace.history?.machines.findLast(({ name, fromMs }) => name === machine && fromMs <= timeMs)?.objects
    .findLast(({ name, fromMs }) => name === object && fromMs <= timeMs);
}

/** Since when a client's value has differed from the server's without a break, if the history can tell. */
export function differsSinceMs(
  trace: Trace,
  client: string,
  object: string,
  member: string,
  timeMs: number,
): number | undefined {
  if (timeMs > (trace.history?.membersUntilMs ?? Infinity)) return undefined;
  const original = copyAt(trace, "server", object, timeMs);
  const copy = copyAt(trace, client, object, timeMs);
  if (!original || !copy) return undefined;
  const stateAt = ({ states }: ObjectHistory, ms: number): Holder => states.findLast(({ fromMs }) => fromMs <= ms);
  const changes = [...original.states, ...copy.states].map(({ fromMs }) => fromMs)
    .filter((ms) => ms >= copy.fromMs && ms <= timeMs).sort((first, second) => second - first);
  const agreed = changes.findIndex((ms) => !differIn(stateAt(original, ms), stateAt(copy, ms), member));
  return agreed < 0 ? changes.at(-1) : changes[agreed - 1];
}

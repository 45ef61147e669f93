/** Follows the calls from each entry, past its guards, to find where each function runs and by which chain. */
import { type FunctionEntity, functionName, type Location, type RecordType } from "../../cpp/mod.ts";
import type { ChainLink } from "../audit_result.ts";
import type { Event } from "../code/terms.ts";
import type { CallGraph, Edge } from "./call_graph.ts";
import { type Entry, findEntries, machinesWith } from "./entries.ts";
import type { Guards, Machines } from "./machines.ts";

/** One way for a function to run. */
export interface Visit {
  readonly function: FunctionEntity;
  readonly machines: Machines;
  readonly entry: Entry;
  /** The most derived class that `this` is known to have. */
  readonly selfClass?: RecordType;
  readonly from?: { readonly visit: Visit; readonly edge: Edge };
}

export function linkAt(entity: FunctionEntity, { file, line, column }: Location): ChainLink {
  return { function: entity.owner?.plainName === "(lambda)" ? "a lambda" : functionName(entity), file, line, column };
}

/** `visit` and the visits that led to it, starting with the entry's. */
export function visitsUpTo(visit: Visit): Visit[] {
  const visits = [visit];
  while (visits.at(-1)!.from) visits.push(visits.at(-1)!.from!.visit);
  return visits.reverse();
}

export function chainTo(visit: Visit, at: Location): ChainLink[] {
  return visitsUpTo(visit).map((each, index, all) => linkAt(each.function, all[index + 1]?.from?.edge.event.at ?? at));
}

function staysOnMachine({ kind }: Edge): boolean {
  return kind === "call" || kind === "timer" || kind === "overlap";
}

export class Reach {
  readonly entries: readonly Entry[];
  private readonly byFunction: ReadonlyMap<FunctionEntity, Entry[]>;
  private readonly anywhere = new Map<FunctionEntity, Machines>();

  constructor(private readonly graph: CallGraph, private readonly guards: Guards) {
    this.entries = findEntries(graph);
    this.byFunction = Map.groupBy(this.entries, (entry) => entry.function);
    const waiting = this.entries.map((entry): [FunctionEntity, Machines] => [entry.function, entry.machines]);
    for (const [entity, machines] of waiting) {
      const known = this.machinesOf(entity);
      if ((known | machines) === known) continue;
      this.anywhere.set(entity, known | machines);
      for (const edge of graph.from(entity).filter(staysOnMachine)) {
        waiting.push([edge.callee, this.past(edge, machines)]);
      }
    }
  }

  entriesAt(entity: FunctionEntity): readonly Entry[] {
    return this.byFunction.get(entity) ?? [];
  }

  /** The machines that may run `entity`, by any chain. */
  machinesOf(entity: FunctionEntity): Machines {
    return this.anywhere.get(entity) ?? 0;
  }

  /** Those of `machines` that get past the guards before `event`. */
  at(event: Event, machines: Machines): Machines {
    return machines & this.guards.machinesFor(event.when);
  }

  /** Each way in which `entry` leads to a function on the same machine, shortest first, by the edges that `follows` allows. */
  visitsFrom(entry: Entry, follows: (edge: Edge) => boolean = () => true): Visit[] {
    const visits: Visit[] = [{
      function: entry.function,
      machines: entry.machines,
      entry,
      selfClass: entry.function.owner,
    }];
    const seen = new Map([[entry.function, new Set([entry.machines])]]);
    for (const visit of visits) {
      for (const edge of this.graph.from(visit.function)) {
        const { callee } = edge;
        const machines = staysOnMachine(edge) ? this.past(edge, visit.machines) : 0;
        if (machines === 0 || seen.get(callee)?.has(machines) || !follows(edge)) continue;
        const isOnSelf = edge.event.call.object?.kind === "self";
        if (isOnSelf && !this.canRunOn(edge, visit.selfClass)) continue;
        seen.set(callee, (seen.get(callee) ?? new Set<Machines>()).add(machines));
        const selfClass = isOnSelf && callee.owner && visit.selfClass?.derivesFrom(callee.owner)
          ? visit.selfClass
          : callee.owner;
        visits.push({ function: callee, machines, entry, selfClass, from: { visit, edge } });
      }
    }
    return visits;
  }

  private past({ event, callee }: Edge, machines: Machines): Machines {
    return this.at(event, machines) & machinesWith(callee.owner);
  }

  /** A virtual call on `this` runs no override from a sibling class, and none that `selfClass` replaces. */
  private canRunOn({ callee: { owner, name }, event }: Edge, selfClass: RecordType | undefined): boolean {
    if (!event.call.isVirtual || !owner || !selfClass || owner.derivesFrom(selfClass)) return true;
    return selfClass.lineage().find((record) => this.graph.project.methodNamed(record, name)) === owner;
  }
}

/** The rules for a value from the network that is used with no test: an RPC's argument, or a pointer in a RepNotify. */
import { type Field, type FunctionEntity, functionName, type Location } from "../../cpp/mod.ts";
import type { AuditDiagnostic, ChainLink } from "../audit_result.ts";
import { isEngineFunction } from "../code/engine_calls.ts";
import { isA } from "../code/class_kinds.ts";
import { hasSpecifier } from "../code/project.ts";
import { allPartsOf, type Call, judge, pathOf, seenByCaller, type Term, uncast, UNREAD } from "../code/terms.ts";
import { type Edge, rpcKindOf } from "../flow/call_graph.ts";
import { type Entry, stubOf } from "../flow/entries.ts";
import { CLIENTS, type Machines, SERVERS } from "../flow/machines.ts";
import { enclosing, fieldName, propertyAround } from "../flow/properties.ts";
import { linkAt } from "../flow/reach.ts";
import { type Analysis, finding } from "./analysis.ts";

/** A use of `value` that no test before it protects. */
interface Risk {
  readonly kind: "dereference" | "index";
  readonly value: Term;
  readonly at: Location;
  readonly chain: readonly ChainLink[];
}

/** How many calls deep a value is followed. */
const MAX_CHAIN_LENGTH = 6;
/** Further from a RepNotify, what the calls on the way have tested is too often a hidden guard. */
const MAX_NOTIFY_CHAIN_LENGTH = 3;

/** The parameter that `value` is, or is a part of. */
function parameterAround(value: Term): (Term & { kind: "parameter" }) | undefined {
  const outermost = uncast(enclosing(uncast(value)).at(-1)!);
  return outermost.kind === "parameter" ? outermost : undefined;
}

/** A multicast also runs where it is called. */
function runsAtOnce({ kind, event }: Edge): boolean {
  return kind === "call" || (kind === "rpc" && rpcKindOf(event.call.callee) === "NetMulticast");
}

function shown(value: Term): string {
  return pathOf(value)!.replace(/^this\./, "");
}

class Risks {
  private readonly byFunction = new Map<FunctionEntity, readonly Risk[]>();

  constructor(private readonly analysis: Analysis, private readonly machines: Machines) {}

  /** The first unprotected use of each parameter and replicated pointer, in `entity` or in what it calls. */
  of(entity: FunctionEntity): readonly Risk[] {
    if (!this.byFunction.has(entity)) {
      this.byFunction.set(entity, []);
      this.byFunction.set(entity, this.find(entity));
    }
    return this.byFunction.get(entity)!;
  }

  /** Whether `condition` can hold while the value at `path` is bad. Any other test that involves it counts as a check. */
  allows(condition: Term, path: string, kind: Risk["kind"]): boolean {
    return judge((term, wanted) => {
      if (kind === "dereference" && pathOf(term) === path) return !wanted;
      return term !== UNREAD &&
        !allPartsOf(term).some((part) => pathOf(part) === path || (part.kind === "call" && this.mayTest(part, path)));
    })(condition);
  }

  /** Whether a call looks at the value without being handed it, as `HasWeapon()` would. */
  private mayTest(call: Call, path: string): boolean {
    if (call.arguments.some((value) => path.startsWith(`${pathOf(value)}.`) && uncast(value).kind !== "self")) {
      return true;
    }
    if (!call.callee?.definition || isEngineFunction(call.callee)) return false;
    const { returnsTrue, unread } = this.analysis.project.codeOf(call.callee);
    return unread.length > 0 || allPartsOf(returnsTrue).some((part) => {
      const seen = part.kind === "member" ? seenByCaller(part, call) : undefined;
      return seen ? pathOf(seen) === path : part.kind === "call" && part.callee?.owner === call.callee!.owner;
    });
  }

  private find(entity: FunctionEntity): Risk[] {
    const { project, graph, reach } = this.analysis;
    const callees = Map.groupBy(graph.from(entity).filter(runsAtOnce), ({ event }) => event);
    const found = new Map<string, Risk>();
    const replaced = new Set<string | undefined>();
    for (const event of project.codeOf(entity).events) {
      if (reach.at(event, this.machines) === 0) continue;
      if (event.kind === "write") replaced.add(pathOf(event.place));
      const link = linkAt(entity, event.at);
      const uses: Risk[] = event.kind === "call"
        ? (callees.get(event) ?? []).flatMap(({ callee }) => this.of(callee)).flatMap((risk) => {
          const value = risk.chain.length < MAX_CHAIN_LENGTH ? seenByCaller(risk.value, event.call) : undefined;
          return value ? [{ ...risk, value, chain: [link, ...risk.chain] }] : [];
        })
        : event.kind === "write"
        ? []
        : [{ kind: event.kind, value: uncast(event.value), at: event.at, chain: [link] }];
      for (const risk of uses) {
        const path = pathOf(risk.value);
        if (!path || found.has(path) || replaced.has(path)) continue;
        if (!parameterAround(risk.value) && !propertyAround(uncast(risk.value))) continue;
        if (this.allows(event.when, path, risk.kind)) found.set(path, risk);
      }
    }
    return [...found.values()];
  }
}

function isValidated({ project, graph }: Analysis, risks: Risks, entry: Entry, { value, kind }: Risk): boolean {
  const stub = stubOf(graph, entry.function)!;
  if (!hasSpecifier(stub, "withvalidation") || entry.function.name.endsWith("_Validate")) return false;
  const validator = entry.function.owner!.lineage().map((record) =>
    project.methodNamed(record, `${stub.name}_Validate`)
  ).find(Boolean);
  if (!validator || project.codeOf(validator).unread.length > 0) return true;
  const parameters = validator.parameters.map(({ name, declared: { type } }, index): Term => ({
    kind: "parameter",
    index,
    name,
    type,
  }));
  const path = pathOf(seenByCaller(value, { arguments: parameters })!);
  return path !== undefined && !risks.allows(project.codeOf(validator).returnsTrue, path, kind);
}

export function* uncheckedArguments(analysis: Analysis): Iterable<AuditDiagnostic> {
  const risks = new Risks(analysis, SERVERS);
  for (const entry of analysis.reach.entries.filter(({ kind }) => kind === "serverRpc")) {
    const stub = stubOf(analysis.graph, entry.function)!;
    const { owner } = entry.function;
    // No client can call these, which `never-replicated` says.
    if (isA(owner, "AGameStateBase") || analysis.settings.replicates(owner!) === "no") continue;
    if (entry.function.name.endsWith("_Validate") && !hasSpecifier(stub, "withvalidation")) continue;
    for (const risk of risks.of(entry.function)) {
      const { kind, value, at, chain } = risk;
      const parameter = parameterAround(value);
      const isSmallSet = kind === "index" && (parameter?.type.kind === "enum" || parameter?.type.kind === "bool");
      if (!parameter || isSmallSet || isValidated(analysis, risks, entry, risk)) continue;
      const use = kind === "index" ? "is used as an index" : "is dereferenced";
      yield finding(
        "unchecked-argument",
        `${shown(value)} comes from a client through ${functionName(stub)}, and ${use} with no check.`,
        at,
        {
          effect: kind === "index"
            ? "A cheat, or a client whose array is out of date, crashes the server for everyone."
            : "It arrives null if its object was destroyed on the way or does not replicate, and then the server crashes for everyone.",
          fix: kind === "index" ? "Test it first, as with IsValidIndex." : `Return early if ${shown(value)} is null.`,
          lesson: "rpc-validation",
          chain,
          entry: "serverRpc",
          class: entry.function.owner!.name,
          member: functionName(stub),
        },
      );
    }
  }
}

/** A default subobject is there on every machine from the start. */
function isAlwaysSet({ guards }: Analysis, field: Field): boolean {
  return guards.firstValuesOf(field).some((value) => value.kind !== "constant" && value.kind !== "struct");
}

export function* nullsInNotifies(analysis: Analysis): Iterable<AuditDiagnostic> {
  const risks = new Risks(analysis, CLIENTS);
  for (const entry of analysis.reach.entries.filter(({ kind }) => kind === "notify")) {
    for (const { kind, value, at, chain } of risks.of(entry.function)) {
      const field = propertyAround(uncast(value))?.field;
      const isOldValue = uncast(value).kind === "parameter";
      if (chain.length > MAX_NOTIFY_CHAIN_LENGTH) continue;
      if (kind !== "dereference" || !(isOldValue || (field && !isAlwaysSet(analysis, field)))) continue;
      const notify = functionName(entry.function);
      yield finding("null-in-notify", `${notify} dereferences ${shown(value)}, which may be null on a client.`, at, {
        effect: isOldValue
          ? "The old value is null the first time, and the client crashes."
          : "A pointer is null until its object has arrived, and again if it goes. The client then crashes, most often on joining or under loss.",
        fix: `Test ${shown(value)} first, and do the work again in the RepNotify of that pointer.`,
        lesson: "ready-order",
        chain,
        entry: "notify",
        class: entry.function.owner!.name,
        member: field ? fieldName(field) : notify,
      });
    }
  }
}

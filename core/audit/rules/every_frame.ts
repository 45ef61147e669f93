/** `reliable-in-tick`: a reliable RPC that goes out on every frame, with nothing to pace it. */
import { type Field, type FunctionEntity, functionName, type Location } from "../../cpp/mod.ts";
import type { AuditDiagnostic } from "../audit_result.ts";
import { hasSpecifier } from "../code/project.ts";
import type { Term } from "../code/terms.ts";
import { functionsHandedTo, rpcKindOf } from "../flow/call_graph.ts";
import type { Entry } from "../flow/entries.ts";
import { OWNING_CLIENT, SERVERS } from "../flow/machines.ts";
import { enclosing } from "../flow/properties.ts";
import { linkAt } from "../flow/reach.ts";
import { steadinessJudge } from "../flow/steadiness.ts";
import { type Analysis, finding, reachedBy } from "./analysis.ts";

/** `ETriggerEvent::Triggered`. */
const TRIGGERED = 1;
const TICK_STOPPERS = /^(Set(Actor|Component)TickEnabled|Destroy(Component)?|Deactivate)$/;

function runsEveryFrame({ graph, settings }: Analysis, { kind, binding, function: entity }: Entry): boolean {
  if (kind === "tick") {
    const defaults = settings.defaultsOf(entity.owner!);
    const isPaced = (defaults.has("TickInterval") && defaults.get("TickInterval") !== 0) ||
      settings.laterValuesOf(entity.owner!, "TickInterval").length > 0;
    const isOff = defaults.get("bCanEverTick") === false;
    return !isPaced && !isOff &&
      !graph.mayCall(entity, ({ name, object }) => TICK_STOPPERS.test(name) && object?.kind === "self");
  }
  const { name = "", arguments: [, trigger] = [] } = binding?.event.call ?? {};
  // Whether an action triggers on every frame is set in its asset. One with two axes, as for moving and looking, does.
  const readsStick = graph.eventsOf(entity, "call").some(({ call }) =>
    call.name === "Get" && call.type.kind === "record"
  );
  return /Axis/.test(name) || (trigger?.kind === "constant" && Number(trigger.value) === TRIGGERED && readsStick);
}

/** Whether a condition can hold on one frame after another, though `entry` runs in between. */
function steadinessAfter({ graph, guards }: Analysis, entry: Entry): (condition: Term) => boolean {
  const written = new Set<Field>();
  const cleared = new Set<Field>();
  for (const { place, value } of [...graph.closureOf(entry.function)].flatMap((it) => graph.eventsOf(it, "write"))) {
    for (const part of enclosing(place)) {
      if (part.kind === "member" && part.field) written.add(part.field);
      if (part.kind === "member" && part.field && value.kind === "constant") cleared.add(part.field);
    }
  }
  const axis = entry.kind === "input" ? entry.function.parameters[0] : undefined;
  const isHeld = (term: Term): boolean => term.kind === "parameter" && term.name === axis?.name;
  return steadinessJudge(
    guards,
    (field, isPointerThatIsSet) => (isPointerThatIsSet ? cleared : written).has(field),
    isHeld,
  );
}

function report(stub: FunctionEntity, at: Location, origin: Partial<AuditDiagnostic>): AuditDiagnostic {
  return finding("reliable-in-tick", `The reliable RPC ${functionName(stub)} is called on every frame.`, at, {
    effect:
      "One lost packet holds up every later call. On a bad connection the reliable buffer fills, and the player is disconnected.",
    fix: "Make it Unreliable, call it only when something has changed, or replicate a property instead.",
    lesson: "reliable-unreliable",
    member: functionName(stub),
    ...origin,
  });
}

export function* reliableInTick(analysis: Analysis): Iterable<AuditDiagnostic> {
  const { graph, reach } = analysis;
  for (const entity of graph.functions) {
    for (const { call, at } of graph.eventsOf(entity, "call").filter(({ call }) => /^Bind\w*Axis/.test(call.name))) {
      const stub = functionsHandedTo(call).find((it) => rpcKindOf(it) === "Server" && hasSpecifier(it, "reliable"));
      if (stub) yield report(stub, at, { chain: [linkAt(entity, at)], entry: "clientHook", class: entity.owner?.name });
    }
  }
  for (const entry of reach.entries) {
    if ((entry.kind !== "tick" && entry.kind !== "input") || !runsEveryFrame(analysis, entry)) continue;
    const isSteady = steadinessAfter(analysis, entry);
    for (const visit of reach.visitsFrom(entry, ({ kind, event }) => kind === "call" && isSteady(event.when))) {
      for (const event of graph.eventsOf(visit.function, "call")) {
        const stub = event.call.callee;
        const kind = rpcKindOf(stub);
        if (!kind || !hasSpecifier(stub!, "reliable") || !isSteady(event.when)) continue;
        if ((reach.at(event, visit.machines) & (kind === "Server" ? OWNING_CLIENT : SERVERS)) === 0) continue;
        yield report(stub!, event.at, reachedBy(visit, event.at));
      }
    }
  }
}

/** The rules for code that runs on a client and does what only the server can. */
import { type Field, type FunctionEntity, functionName, type RecordType, type Type } from "../../cpp/mod.ts";
import { isMarkedReplicated } from "../../unreal/mod.ts";
import type { AuditDiagnostic, EntryKind } from "../audit_result.ts";
import { isEngineFunction } from "../code/engine_calls.ts";
import { isA } from "../code/class_kinds.ts";
import { allPartsOf, type Call, type Event, type Term, uncast } from "../code/terms.ts";
import { isBlueprintEvent, rpcKindOf } from "../flow/call_graph.ts";
import type { Entry } from "../flow/entries.ts";
import { CLIENTS, DEDICATED_SERVER, isClientOnly, OTHER_CLIENT } from "../flow/machines.ts";
import { fieldName, type PropertyWrite } from "../flow/properties.ts";
import { type Visit, visitsUpTo } from "../flow/reach.ts";
import { steadinessJudge } from "../flow/steadiness.ts";
import { type Analysis, asNote, finding, reachedBy } from "./analysis.ts";

const ORIGINS: Partial<Record<EntryKind, string>> = {
  input: "an input handler, which runs only on the player's own machine",
  interface: "interface code, which runs only on the player's own machine",
  notify: "a RepNotify, which runs only on clients",
  clientRpc: "a Client RPC, which runs only on the owning client",
  clientHook: "a function that the engine calls only on the player's own machine",
};

/** The engine's functions through which a client asks the server for something. */
const ENGINE_REQUESTS = /^(TryActivateAbilit\w+|AbilityLocalInput\w+|PressInputID|(Call)?Server[A-Z]\w+)$/;
/** Where the server takes over what a client's saved move holds. */
const MOVE_HOOKS = /^(UpdateFromCompressedFlags|MoveAutonomous|ServerMove_PerformMovement)$/;

function originOf({ entry }: Visit): string {
  return ORIGINS[entry.kind] ?? "code behind a guard that keeps a dedicated server out";
}

function isGameModeCall(term: Term): term is Call {
  return term.kind === "call" && /^Get(Auth)?GameMode$/.test(term.name) &&
    (!term.callee || isEngineFunction(term.callee));
}

/** The class of the actor that a call spawns, as far as its C++ tells. */
function spawnedClass({ name, type, callee, arguments: [first] }: Call): RecordType | undefined {
  if (!/^SpawnActor(Deferred)?$/.test(name) || !isEngineFunction(callee)) return undefined;
  const given = first?.kind === "member" ? first.field?.declared.type : undefined;
  const [bound] = given?.kind === "record" ? given.templateArguments : [];
  const candidates: (Type | undefined)[] = [
    first?.kind === "call" && first.name === "StaticClass" ? first.callee?.owner : undefined,
    bound?.kind === "type" ? bound.declared.type : undefined,
    type.kind === "pointer" ? type.target : undefined,
  ];
  return candidates.find((candidate): candidate is RecordType =>
    candidate?.kind === "record" && candidate.name !== "AActor"
  );
}

class ClientCode {
  /** The properties that the server writes too, and those that a client hands to it. */
  private readonly writtenOnServer = new Set<Field>();
  private readonly sentToServer = new Set<Field>();
  /** Whether a condition holds on a client as it does on the server. */
  private readonly isSameEverywhere: (condition: Term) => boolean;

  constructor(private readonly analysis: Analysis) {
    const { graph, reach, writes, guards } = analysis;
    this.isSameEverywhere = steadinessJudge(
      guards,
      (field) => !isMarkedReplicated(field) && guards.isChangedInPlay(field),
    );
    for (const entity of graph.functions) {
      for (const { field, event } of writes.of(entity)) {
        if (this.serverRuns(entity, event)) this.writtenOnServer.add(field);
      }
      for (const inner of MOVE_HOOKS.test(entity.name) ? graph.closureOf(entity) : []) {
        for (const { field } of writes.of(inner)) this.sentToServer.add(field);
      }
      for (const { call } of reach.machinesOf(entity) & CLIENTS ? graph.eventsOf(entity, "call") : []) {
        for (const part of rpcKindOf(call.callee) === "Server" ? call.arguments.flatMap(allPartsOf) : []) {
          if (part.kind === "member" && part.field) this.sentToServer.add(part.field);
        }
      }
    }
  }

  *findingsFrom(entry: Entry): Iterable<AuditDiagnostic> {
    const { graph, reach, writes } = this.analysis;
    for (const visit of reach.visitsFrom(entry)) {
      if ((visit.machines & CLIENTS) === 0) continue;
      for (const write of writes.of(visit.function)) yield* this.checkWrite(visit, write);
      for (const event of graph.project.codeOf(visit.function).events) {
        if (event.kind === "call") yield* this.checkCall(visit, event, event.call);
        if (event.kind === "dereference" && isGameModeCall(uncast(event.value))) {
          yield* this.checkGameModeUse(visit, event);
        }
      }
    }
  }

  private serverRuns(entity: FunctionEntity, event: Event): boolean {
    const { reach } = this.analysis;
    return (reach.at(event, reach.machinesOf(entity)) & DEDICATED_SERVER) !== 0;
  }

  private isClientOnlyAt(visit: Visit, event: Event): boolean {
    return isClientOnly(this.analysis.reach.at(event, visit.machines));
  }

  /** Whether the player starts this, rather than the server. What the server starts, it may well have done itself too. */
  private isPlayersDoing({ entry, machines }: Visit, event: Event): boolean {
    const isOwnersTick = entry.kind === "tick" && (this.analysis.reach.at(event, machines) & OTHER_CLIENT) === 0;
    return entry.kind === "input" || entry.kind === "interface" || isOwnersTick;
  }

  /** Whether the same entry also calls a Server RPC that may do the same on the server, as prediction does. */
  private tellsServer({ entry }: Visit, doesIt: (implementation: FunctionEntity) => boolean): boolean {
    const { graph } = this.analysis;
    const isEngineRequest = ({ name, callee }: Call): boolean =>
      ENGINE_REQUESTS.test(name) && (!callee || isEngineFunction(callee));
    const hasHiddenEffect = ({ name, callee }: Call): boolean =>
      isBlueprintEvent(callee) || (ENGINE_REQUESTS.test(name) && !rpcKindOf(callee));
    const serverRpcs = [...graph.closureOf(entry.function)].flatMap((entity) => graph.from(entity))
      .filter(({ kind, event }) => kind === "rpc" && rpcKindOf(event.call.callee) === "Server");
    return graph.mayCall(entry.function, isEngineRequest) ||
      serverRpcs.some(({ callee }) =>
        doesIt(callee) || !graph.isFullyRead(callee) || graph.mayCall(callee, hasHiddenEffect)
      );
  }

  /** `found`, or a note if code that the audit cannot see may tell the server. */
  private unlessHidden({ entry }: Visit, found: AuditDiagnostic): AuditDiagnostic {
    const { graph } = this.analysis;
    if (!graph.isFullyRead(entry.function)) return asNote(found, "Code that could not be read may tell the server.");
    const callsBlueprint = graph.mayCall(entry.function, ({ callee }) => isBlueprintEvent(callee));
    return callsBlueprint ? asNote(found, "A Blueprint event that it calls may tell the server.") : found;
  }

  private *checkWrite(visit: Visit, { field, event }: PropertyWrite): Iterable<AuditDiagnostic> {
    const { writes, settings, registrations } = this.analysis;
    if (!this.isClientOnlyAt(visit, event) || this.sentToServer.has(field)) return;
    // Any other object may be one that the client made for itself.
    if (!isA(field.owner, "AActor", "UActorComponent") || settings.replicates(field.owner) === "no") return;
    if (registrations.of(field).condition === "COND_Never") return;
    if (!this.isPlayersDoing(visit, event) && this.writtenOnServer.has(field)) return;
    if (this.tellsServer(visit, (implementation) => writes.mayWrite(implementation, field))) return;
    const message = `${fieldName(field)} is written by ${originOf(visit)}, and the server is never told.`;
    yield this.unlessHidden(
      visit,
      finding("client-write", message, event.at, {
        effect:
          "Only that player sees the change, and it lasts until the server's value next changes. It works for the host of a listen server.",
        fix: `Call a Server RPC that sets ${field.name}.`,
        lesson: "replicated-property",
        member: fieldName(field),
        ...reachedBy(visit, event.at),
      }),
    );
  }

  private *checkCall(visit: Visit, event: Event, call: Call): Iterable<AuditDiagnostic> {
    const kind = rpcKindOf(call.callee);
    if (kind && kind !== "Server" && !isEngineFunction(call.callee)) yield* this.checkRpc(visit, event, call.callee!);
    if (isGameModeCall(call) && this.isClientOnlyAt(visit, event)) yield* this.checkGameModeUse(visit, event);
    const spawned = spawnedClass(call);
    if (spawned && this.analysis.settings.replicates(spawned) === "yes") yield* this.checkSpawn(visit, event, spawned);
  }

  /** Whether only a client gets to `event`, and the server does not do the same by another way. */
  private isClientsAlone(visit: Visit, event: Event, isSame: (call: Call) => boolean): boolean {
    if (!this.isClientOnlyAt(visit, event)) return false;
    if (!this.isPlayersDoing(visit, event) && this.serverRuns(visit.function, event)) return false;
    return !this.tellsServer(visit, (implementation) => this.analysis.graph.mayCall(implementation, isSame));
  }

  /** Whether every machine gets to `event`, with nothing on the way that could keep a client out. */
  private isUnguarded(visit: Visit, event: Event): boolean {
    const { reach, settings } = this.analysis;
    // A function with no known caller may be called on the server alone.
    if (visit.entry.kind === "unknown") return false;
    const { owner } = visit.entry.function;
    const conditions = [event.when, ...visitsUpTo(visit).flatMap(({ from }) => from ? [from.edge.event.when] : [])];
    const machines = reach.at(event, visit.machines);
    return (machines & CLIENTS) !== 0 && !isClientOnly(machines) && owner !== undefined &&
      settings.replicates(owner) === "yes" && conditions.every((condition) => this.isSameEverywhere(condition));
  }

  private *checkRpc(visit: Visit, event: Event, stub: FunctionEntity): Iterable<AuditDiagnostic> {
    if (!this.isClientsAlone(visit, event, ({ callee }) => callee === stub)) return;
    const isMulticast = rpcKindOf(stub) === "NetMulticast";
    const message = `The ${isMulticast ? "multicast" : "Client RPC"} ${functionName(stub)} is called by ${
      originOf(visit)
    }.`;
    const found = finding("multicast-from-client", message, event.at, {
      effect: "A client cannot send it, so it runs on that machine alone. It works for the host of a listen server.",
      fix:
        "Call a Server RPC, and have the server make this call. If it is meant to be local, make it a plain function.",
      lesson: "rpc-routing",
      member: functionName(stub),
      ...reachedBy(visit, event.at),
    });
    // A lobby's Start button, for one, is shown only to the host.
    const mayBeHosts = visit.entry.kind === "interface" && !isMulticast;
    yield mayBeHosts ? asNote(found, "That is right if only the host is shown this.") : found;
  }

  private *checkGameModeUse(visit: Visit, event: Event): Iterable<AuditDiagnostic> {
    const crashes = event.kind === "dereference";
    const isWrong = crashes ? this.isUnguarded(visit, event) : this.isClientsAlone(visit, event, () => true);
    if (!isWrong) return;
    const message = crashes
      ? "The game mode is used with no test for null, in code that clients run too."
      : `The game mode is asked for by ${originOf(visit)}.`;
    const found = finding("server-only-on-client", message, event.at, {
      effect: crashes
        ? "A client has no game mode, so it crashes here."
        : "A client has no game mode, so it gets null. It works for the host of a listen server.",
      fix: crashes
        ? "Put this behind HasAuthority()."
        : "Ask the server by an RPC, or keep what clients need on the game state.",
      lesson: "state-home",
      ...reachedBy(visit, event.at),
    });
    const isWidget = visit.entry.kind === "interface" && !isA(visit.entry.function.owner, "AHUD");
    yield isWidget ? asNote(found, "That is right in a menu that is shown before joining.") : found;
  }

  private *checkSpawn(visit: Visit, event: Event, spawned: RecordType): Iterable<AuditDiagnostic> {
    const isDoubled = this.isUnguarded(visit, event);
    if (!isDoubled && !this.isClientsAlone(visit, event, (call) => spawnedClass(call) !== undefined)) return;
    const origin = isDoubled ? "code that clients run too" : originOf(visit);
    yield finding("server-only-on-client", `${spawned.name} replicates, and is spawned by ${origin}.`, event.at, {
      effect: isDoubled
        ? "Each client gets two: the server's, and one of its own that nobody else has."
        : "Only that player has the actor. It works for the host of a listen server.",
      fix: isDoubled ? "Put this behind HasAuthority()." : "Call a Server RPC that spawns it.",
      lesson: "spawn-authority",
      ...reachedBy(visit, event.at),
    });
  }
}

export function* clientMistakes(analysis: Analysis): Iterable<AuditDiagnostic> {
  const code = new ClientCode(analysis);
  for (const entry of analysis.reach.entries) {
    for (const found of code.findingsFrom(entry)) {
      yield analysis.isNetworked
        ? found
        : asNote(found, "That is right in a game for one player, as this seems to be.");
    }
  }
}

/** The rules that need only a class's declarations and its overrides. */
import { CppError, type FunctionEntity, functionName, type RecordType } from "../../cpp/mod.ts";
import { buildWarningsFor, findRepNotify, isMarkedReplicated } from "../../unreal/mod.ts";
import type { AuditDiagnostic } from "../audit_result.ts";
import { isA } from "../code/class_kinds.ts";
import { hasSpecifier } from "../code/project.ts";
import { rpcKindOf } from "../flow/call_graph.ts";
import { stubOf } from "../flow/entries.ts";
import { CLIENTS } from "../flow/machines.ts";
import { fieldName } from "../flow/properties.ts";
import { ownProperties, ownRpcs } from "../map/class_map.ts";
import { LIFETIME_PROPS } from "../map/registrations.ts";
import { type Analysis, asNote, finding } from "./analysis.ts";

export function* unregisteredProperties({ project, registrations, settings }: Analysis): Iterable<AuditDiagnostic> {
  for (const field of project.records.flatMap(ownProperties)) {
    const { name, owner, declaration: { at } } = field;
    const { condition } = registrations.of(field);
    if (settings.replicates(owner) === "no") continue;
    const found = finding(
      "unregistered-property",
      `${fieldName(field)} is marked to replicate, but ${LIFETIME_PROPS} does not register it.`,
      at,
      {
        effect:
          "Older engines never send it, so clients keep its default. Current ones send it to everyone, with no condition.",
        fix:
          `Add DOREPLIFETIME(${owner.name}, ${name}); or DISABLE_REPLICATED_PROPERTY if it should stay on the server.`,
        lesson: "replicated-property",
        class: owner.name,
        member: fieldName(field),
      },
    );
    if (condition === "unregistered") yield found;
    else if (!registrations.listOf(owner)) {
      yield {
        ...found,
        severity: "note",
        message: `Whether ${
          fieldName(field)
        } is registered is not known, as ${owner.name}::${LIFETIME_PROPS} is not among the files or could not be followed.`,
      };
    }
  }
}

interface NeededSuper {
  readonly name: string;
  /** The engine's classes whose version of the function matters. */
  readonly bases: readonly string[];
  /** A call by which an override shows that it does the engine's work itself. */
  readonly instead?: string;
  readonly effect: string;
  readonly lesson?: string;
}

const NEEDED_SUPERS: readonly NeededSuper[] = [
  {
    name: LIFETIME_PROPS,
    bases: ["AActor", "UActorComponent"],
    effect:
      "The parent's properties are left out, with the conditions that it gives them. Roles, the owner and movement are among an actor's.",
    lesson: "replicated-property",
  },
  {
    name: "ReplicateSubobjects",
    bases: ["AActor"],
    instead: "GetReplicatedComponents",
    effect: "Clients get none of the actor's replicated components.",
    lesson: "component-conditions",
  },
  {
    name: "PreReplication",
    bases: ["AActor"],
    instead: "GatherCurrentMovement",
    effect: "The actor's movement and attachment are not gathered, so clients see it stay where it began.",
    lesson: "custom-conditions",
  },
  {
    name: "BeginPlay",
    bases: ["AActor"],
    effect: "The actor never counts as having begun play: its components do not begin, and it does not tick.",
  },
  {
    name: "PossessedBy",
    bases: ["APawn"],
    instead: "SetOwner",
    effect: "The pawn gets no owner, so its player cannot call its Server RPCs.",
    lesson: "rpc-routing",
  },
  {
    name: "OnPossess",
    bases: ["AController"],
    instead: "PossessedBy",
    effect: "The pawn is never possessed, so its player cannot control it or call its Server RPCs.",
    lesson: "rpc-routing",
  },
  {
    name: "PostLogin",
    bases: ["AGameModeBase"],
    instead: "HandleStartingNewPlayer",
    effect: "A player who joins is never started: they get no HUD and no pawn.",
  },
  {
    name: "OnRep_PlayerState",
    bases: ["APawn"],
    instead: "SetPlayerState",
    effect: "On clients the PlayerState never learns its pawn, so its GetPawn() stays null.",
    lesson: "ready-order",
  },
  {
    name: "PostInitializeComponents",
    bases: ["APlayerState", "AGameStateBase"],
    effect: "The object is not registered with the game, so PlayerArray is wrong.",
    lesson: "player-array",
  },
];

function dependsOnSuper({ settings }: Analysis, record: RecordType, { name, bases }: NeededSuper): boolean {
  if (name === LIFETIME_PROPS && record.base?.fields.some(isMarkedReplicated)) {
    return settings.replicates(record) !== "no";
  }
  const hasOwnMembers = ownProperties(record).length > 0 && settings.replicates(record) !== "no";
  const matters = settings.replicates(record) === "yes" || hasOwnMembers || bases.includes("AGameModeBase");
  return isA(record, ...bases) && matters;
}

export function* missingSupers(analysis: Analysis): Iterable<AuditDiagnostic> {
  const { project, graph, isNetworked } = analysis;
  for (const record of isNetworked ? project.records : []) {
    for (const needed of NEEDED_SUPERS) {
      const { name, instead, effect, lesson } = needed;
      const override = project.methodNamed(record, name);
      if (!override?.definition || !dependsOnSuper(analysis, record, needed) || !graph.isFullyRead(override)) continue;
      if (graph.mayCall(override, (call) => call.name === instead || (call.name === name && !call.isVirtual))) continue;
      yield finding(
        "missing-super",
        `${functionName(override)} does not call Super::${name}.`,
        override.definition.at,
        {
          effect,
          fix: `Call Super::${name}(${override.parameters.map((parameter) => parameter.name).join(", ")}) in it.`,
          lesson,
          class: record.name,
          member: functionName(override),
        },
      );
    }
  }
}

/** Why no client gets an object of this class, and where its members belong instead. */
function absenceOf(record: RecordType): { readonly reason: string; readonly home: string } {
  if (isA(record, "AGameModeBase", "AGameSession")) {
    return { reason: "exists only on the server", home: "the game state" };
  }
  if (isA(record, "AAIController")) return { reason: "exists only on the server", home: "its pawn" };
  return {
    reason: "is made by each machine for itself",
    home: "a replicated actor, such as the PlayerState or the game state",
  };
}

/** A Server RPC that only the server calls is a plain call, and works anywhere. */
function isServersOwnCall({ project, graph, reach }: Analysis, stub: FunctionEntity): boolean {
  const implementation = project.methodNamed(stub.owner, `${stub.name}_Implementation`);
  const calls = implementation ? graph.to(implementation) : [];
  return rpcKindOf(stub) === "Server" && calls.length > 0 &&
    calls.every(({ caller, event }) => reach.at(event, reach.machinesOf(caller) & CLIENTS) === 0);
}

export function* neverReplicated(analysis: Analysis): Iterable<AuditDiagnostic> {
  const { project, settings, graph } = analysis;
  for (const record of project.records) {
    const members = [...ownProperties(record), ...ownRpcs(project, record)];
    const report = (member: typeof members[number], reason: string, fix: string): AuditDiagnostic =>
      finding(
        "never-replicated",
        `${record.name}::${member.name} never crosses the network, as ${reason}.`,
        member.declaration.at,
        {
          effect: member.kind === "field" ? "Clients never get its value." : "The call never reaches another machine.",
          fix,
          lesson: member.kind === "field" ? "state-home" : "rpc-routing",
          class: record.name,
          member: `${record.name}::${member.name}`,
        },
      );
    const replicates = settings.replicates(record);
    if (replicates === "no") {
      const { reason, home } = absenceOf(record);
      for (const member of members) yield report(member, `${record.name} ${reason}`, `Move it to ${home}.`);
    } else if (isA(record, "AGameStateBase")) {
      const isGivenOwner = project.methodsOf(record).some((method) =>
        graph.mayCall(method, ({ name, object }) => name === "SetOwner" && object?.kind === "self")
      );
      for (
        const stub of isGivenOwner
          ? []
          : ownRpcs(project, record).filter((it) => rpcKindOf(it) !== "NetMulticast" && !isServersOwnCall(analysis, it))
      ) {
        yield report(
          stub,
          "no client owns the game state",
          "Move it to the PlayerController, or to another actor that the player owns.",
        );
      }
    } else if (replicates === "blueprint" && members.length > 0 && !record.lineage().some(({ missing }) => missing)) {
      if (project.subclassesOf(record).some((subclass) => settings.replicates(subclass) === "yes")) continue;
      const fix = isA(record, "AActor")
        ? "Set bReplicates in the constructor."
        : isA(record, "UActorComponent")
        ? "Call SetIsReplicatedByDefault(true) in the constructor."
        : "Override IsSupportedForNetworking.";
      yield asNote(
        report(members[0], `nothing in the C++ makes ${record.name} replicate`, fix),
        "A Blueprint or other code may still do so.",
      );
    }
  }
}

export function* unusedValidators({ graph }: Analysis): Iterable<AuditDiagnostic> {
  for (const validator of graph.functions) {
    const stub = validator.name.endsWith("_Validate") ? stubOf(graph, validator) : undefined;
    if (!stub || hasSpecifier(stub, "withvalidation") || graph.to(validator).length > 0) continue;
    yield finding(
      "validate-unused",
      `${functionName(validator)} never runs, as the UFUNCTION of ${stub.name} does not say WithValidation.`,
      (validator.definition ?? validator.declaration).at,
      {
        effect: "Nothing that it tests is tested, so a cheating client's call goes through.",
        fix: `Add WithValidation to the UFUNCTION of ${stub.name}, or remove the function.`,
        lesson: "rpc-validation",
        class: validator.owner!.name,
        member: functionName(stub),
      },
    );
  }
}

/** What the header tool rejects in an RPC's declaration. */
function rpcProblem(stub: FunctionEntity): string | undefined {
  if (stub.result?.type.kind !== "void") return "an RPC that returns a value";
  if (hasSpecifier(stub, "reliable") && hasSpecifier(stub, "unreliable")) {
    return "an RPC that is both Reliable and Unreliable";
  }
  const isOutput = stub.parameters.some(({ declared }) => declared.reference && !declared.isConst);
  return isOutput ? "an RPC with a reference parameter that is not const" : undefined;
}

export function* buildErrors({ project }: Analysis): Iterable<AuditDiagnostic> {
  for (const record of project.records) {
    const details = {
      effect: "The project does not build.",
      fix: "Change the declaration as the message says.",
      class: record.name,
    };
    for (const warning of buildWarningsFor(project.engine.program, record.declaration)) {
      yield { ...warning, ...details };
    }
    for (const stub of ownRpcs(project, record)) {
      const problem = rpcProblem(stub);
      if (problem) {
        yield finding("unreal-build", `Unreal's header tool rejects ${problem}.`, stub.declaration.at, details);
      }
    }
    for (const field of ownProperties(record)) {
      const { type } = field.declared;
      if (type.kind === "record" && /^T(Map|Set)$/.test(type.plainName)) {
        yield finding(
          "unreal-build",
          `Unreal's header tool rejects a replicated ${type.plainName}. Use an array of structs.`,
          field.declaration.at,
          details,
        );
      }
      try {
        // An undeclared base or type may hold what seems to be missing.
        if (type.kind !== "unknown" && !record.lineage().some(({ missing }) => missing)) {
          findRepNotify(project.engine, field);
        }
      } catch (error) {
        if (!(error instanceof CppError)) throw error;
        if (/RepNotify/.test(error.message)) yield finding("unreal-build", error.message, error.at, details);
      }
    }
  }
}

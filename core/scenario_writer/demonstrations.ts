/**
 * For each kind of finding, the steps that may show it. Each ends in a fault or in a check that fails, and neither
 * depends on how the mistake is mended.
 */
import { type AuditDiagnostic, isA } from "../audit/mod.ts";
import type { Field, Type } from "../cpp/mod.ts";
import { type Reason, withheldBecause } from "../net/mod.ts";
import { isMarkedReplicated, rpcKinds } from "../unreal/mod.ts";
import type { DraftStep } from "./draft.ts";
import { pointeeOf } from "./placements.ts";
import { allOf, changeStep, samplesOf } from "./property_steps.ts";
import { argumentsToTry, callOf, isRefused } from "./rpc_steps.ts";
import { type Arguments, argumentsOf, itemsOf } from "./sample_values.ts";
import { type NamedObject, namedObjects } from "./scenario_objects.ts";
import { type Script, WAIT } from "./script.ts";
import type { ShowableCode } from "./showable.ts";
import { objectOf, registrationsOf } from "./stage.ts";
import { methodOf, notifiedBy, objectNamed, partsOf, type Trigger, triggersOf } from "./triggers.ts";

export interface Demonstration extends Trigger {
  /**
   * Looks at the world after `steps`, and gives the checks that show the finding. With none, these steps do not show
   * it. If this is absent, they must fault at the finding.
   */
  readonly checks?: () => readonly DraftStep[];
}

type Demonstrator = (script: Script, finding: AuditDiagnostic) => Demonstration[];

/** Long enough to fill the reliable buffer at one call a frame, and shorter than a connection's timeout. */
const OUTAGE_MS = 10_000;
/** The one function that the steps here use from a module which the game's own code may not name. */
export const SPAWN_COUNTER = "UGameplayStatics::GetAllActorsOfClass";

function waitingAfter(triggers: readonly Trigger[], checks?: Demonstration["checks"]): Demonstration[] {
  return triggers.map(({ title, steps }) => ({ title, steps: [...steps, WAIT], checks }));
}

/** The replicated property that a finding's member is, or for a fast array's items is inside. */
function propertyOf(script: Script, { member }: AuditDiagnostic): { holder: NamedObject; field: Field } | undefined {
  const { className, name } = partsOf(member);
  return namedObjects(script.trial, script.placement).flatMap((holder) =>
    holder.object.record.fields.filter((field) => {
      const meant = field.owner.name === className ? field : itemsOf(field.declared.type);
      return isMarkedReplicated(field) && meant?.name === name && meant.owner.name === className;
    }).map((field) => ({ holder, field }))
  )[0];
}

/** Changes a property, and expects it of player 1, for one of `reasons` in vain. */
function lostChange(
  script: Script,
  field: Field,
  because: string,
  reasons: readonly Reason["kind"][],
): Demonstration[] {
  const { trial, subject } = script;
  return samplesOf(script, field).map((sample) => ({
    title: `The server changes ${field.name}.`,
    steps: [changeStep(script, field, sample), WAIT],
    checks: () => {
      const why = trial.whyDifferent("client1", subject.actor, field.name);
      return why && reasons.includes(why.kind) ? [{ on: "client1", expect: allOf(sample.checks), because }] : [];
    },
  }));
}

/** Runs the finding's chain, and expects the clients to agree with the server, for one of `reasons` in vain. */
function disagreement(reasons: readonly Reason["kind"][], because: string): Demonstrator {
  return (script, finding) => {
    const found = propertyOf(script, finding);
    if (!found) return [];
    const { holder: { actor, pointer, object }, field } = found;
    const { name } = field;
    const triggers = triggersOf(script, finding);
    // Code that clears a value, or changes an element, does nothing unless there is one.
    const [sample] = object === objectOf(script.trial, script.subject) ? samplesOf(script, field) : [];
    const prepared = (sample ? triggers : []).map(({ title, steps }) => ({
      title: `The server gives ${name} a value, which arrives. ${title}`,
      steps: [changeStep(script, field, sample), WAIT, ...steps],
    }));
    return waitingAfter([...triggers, ...prepared], () =>
      script.clients.filter((client) => {
        const why = script.trial.whyDifferent(client, actor, name);
        return why && reasons.includes(why.kind);
      }).map((on) => ({ on, sameAsServer: `${pointer}->${name}`, because })));
  };
}

function unregistered(script: Script, finding: AuditDiagnostic): Demonstration[] {
  const field = propertyOf(script, finding)?.field;
  return field ? lostChange(script, field, `${field.name} is marked as replicated.`, ["notRegistered"]) : [];
}

function missingSuper(script: Script, { member }: AuditDiagnostic): Demonstration[] {
  const { trial, subject: { actor, pointer, className } } = script;
  const { name } = partsOf(member);
  const because = `The parent's ${name} does this.`;
  const probe = (title: string, on: string, expect: string, code?: string): Demonstration => ({
    title,
    steps: code ? [{ on: "server", do: code }, WAIT] : [],
    checks: () => [{ on, expect, because }],
  });
  const { object } = objectNamed(script, className)!;
  switch (name) {
    case "GetLifetimeReplicatedProps": {
      const registered = registrationsOf(trial, script.subject);
      const inherited = object.record.base!.fields.filter((field) =>
        !field.owner.isEngine && isMarkedReplicated(field) && !registered.has(field.name)
      );
      const engines = isA(object.record, "AActor")
        ? probe(
          "The server changes one of the engine's own properties.",
          "client1",
          `${actor}->GetInstigator() == Pawn2`,
          `${actor}->FlushNetDormancy(); ${actor}->SetInstigator(Pawn2); ${actor}->ForceNetUpdate();`,
        )
        : probe(
          "The server activates the component.",
          "client1",
          `${pointer}->IsActive()`,
          `${pointer}->Activate(); ${actor}->ForceNetUpdate();`,
        );
      const lost = (field: Field): Demonstration[] =>
        lostChange(script, field, `${field.owner.name} replicates ${field.name}.`, ["notRegistered"]);
      return [...inherited.flatMap(lost), engines];
    }
    case "PreReplication": {
      const place = "FVector(1000, 800, 0)";
      const code =
        `${actor}->SetReplicateMovement(true); ${actor}->SetActorLocation(${place}); ${actor}->ForceNetUpdate();`;
      return [probe("The server moves the actor.", "client2", `${actor}->GetActorLocation().Y == 800`, code)];
    }
    case "ReplicateSubobjects":
      return trial.simulation.model.replicatedComponents(object).map(({ record }) => {
        const part = `${actor}->FindComponentByClass<${record.name}>()`;
        const wanted = !trial.holds({ on: "server", expect: `${part}->IsActive()` });
        return probe(
          "The server changes a component.",
          "client1",
          `${wanted ? "" : "!"}${part}->IsActive()`,
          `${part}->SetActive(${wanted}); ${actor}->ForceNetUpdate();`,
        );
      });
    case "BeginPlay":
      return [probe("Play has begun.", "server", `${actor}->HasActorBegunPlay()`)];
    case "PossessedBy":
    case "OnPossess":
      return [probe("Player 1 has been given a pawn.", "server", "Pawn1->GetOwner() == PC1")];
    case "OnRep_PlayerState":
      return [probe("Player 1 has been given a pawn.", "client2", "PlayerState1->GetPawn() == Pawn1")];
    case "PostInitializeComponents":
      return [probe("Both players have logged in.", "client1", "GameState->PlayerArray.Num() == 2")];
    default:
      return [];
  }
}

function neverReplicated(script: Script, finding: AuditDiagnostic): Demonstration[] {
  const { subject } = script;
  const { name } = partsOf(finding.member);
  const because = finding.message;
  const field = propertyOf(script, finding)?.field;
  if (field) return lostChange(script, field, because, ["doesNotReplicate", "notListed"]);
  const stub = methodOf(script, objectNamed(script, subject.className)!, name);
  const isToServer = rpcKinds(stub?.declaration.annotation)[0] === "Server";
  if (isToServer && !script.holders.includes("client1")) {
    const checks = (): DraftStep[] => [{ on: "client1", expect: subject.pointer, because }];
    return [{ title: `A client needs the object to call ${name} on.`, steps: [], checks }];
  }
  const [from, on] = isToServer ? ["client1", "server"] : ["server", "client1"];
  return (stub ? argumentsToTry(script, stub) : []).map((given) => ({
    title: `The ${isToServer ? "player" : "server"} calls ${name}.`,
    steps: [{ on: from, do: callOf(subject.pointer, name, given) }, WAIT],
    checks: () => [{ on, ran: name, because }],
  }));
}

function localMulticast(script: Script, finding: AuditDiagnostic): Demonstration[] {
  const { name: ran } = partsOf(finding.member);
  return waitingAfter(triggersOf(script, finding), () => {
    const [local] = script.trial.eventsOf(ran).filter(({ machine, detail }) =>
      machine === "client1" && /NetMulticast/.test(detail)
    );
    const because = "A multicast is meant for every machine.";
    const others = local
      ? ["server", "client2"].filter((on) => script.trial.actor(local.object.split(".")[0], on))
      : [];
    return others.map((on) => ({ on, ran, because }));
  });
}

function serverOnly(script: Script, finding: AuditDiagnostic): Demonstration[] {
  const triggers = triggersOf(script, finding);
  const strays = (): DraftStep[] => {
    const { model, clients } = script.trial.simulation;
    const own = clients.get("client1")!.world.actors.find((actor) =>
      model.role(actor) === "authority" && model.replicates(actor) && !actor.record.isEngine
    );
    const count =
      `[&] { TArray<AActor*> Found; ${SPAWN_COUNTER}(PC1, ${own?.record.name}::StaticClass(), Found); return Found.Num(); }()`;
    return own
      ? [{ on: "client1", sameAsServer: count, because: `Only the server should spawn a ${own.record.name}.` }]
      : [];
  };
  return /spawn/.test(finding.message) ? waitingAfter(triggers, strays) : waitingAfter(triggers);
}

function overflow(script: Script, finding: AuditDiagnostic): Demonstration[] {
  const { name } = partsOf(finding.member);
  const outage = [{ on: "client1", network: { loss: 1 } }, { waitMs: OUTAGE_MS }, {
    on: "client1",
    network: { loss: 0 },
  }];
  const because = `Each call of ${name} waits in the reliable buffer until it is acknowledged.`;
  return triggersOf(script, finding).slice(0, 2).map(({ title, steps }) => ({
    title: `${title} Then player 1's connection drops out for ${OUTAGE_MS / 1000} seconds.`,
    steps: [...steps, ...outage, { waitMs: 1000 }],
    checks: () => {
      const hasOverflowed = script.trial.eventsOf(name).some(({ detail }) => /reliable buffer/.test(detail));
      if (!hasOverflowed) return [];
      if (!script.clients.includes("client1")) return [{ connected: { client1: true }, because }];
      // The server has not heard that the client closed its end, so it shows in what no longer arrives.
      return [
        { on: "server", do: "Pawn2->SetInstigator(Pawn1);" },
        WAIT,
        {
          on: "client1",
          expect: "Pawn2->GetInstigator() == Pawn1",
          because: `Player 1 should still be connected. ${because}`,
        },
      ];
    },
  }));
}

/** Ordinary arguments, with one at a time made as bad as a cheat or a lost object can make it. */
function hostileArguments(script: Script, name: string): Arguments[] {
  const { parameters = [] } = methodOf(script, objectNamed(script, script.subject.className)!, name) ?? {};
  const badValues = (type: Type): string[] => {
    if (type.kind === "integer") return [type.bits === 8 ? "127" : "30000", ...type.signed ? ["-1"] : []];
    if (type.kind === "float") return ["1000000", "-1000000"];
    return pointeeOf(type) ? ["nullptr"] : type.kind === "record" ? ["{}"] : [];
  };
  return parameters.flatMap((parameter) =>
    badValues(parameter.declared.type).map((bad) => {
      return argumentsOf(parameters, script.samples(1, true), (other) => other === parameter.name ? bad : undefined);
    })
  );
}

function hostileCall(script: Script, name: string, given: Arguments): Trigger {
  const steps = [{ on: "client1", do: callOf(script.subject.pointer, name, given) }, WAIT];
  return { title: `The owner calls ${name} with a bad argument.`, steps };
}

function uncheckedArgument(script: Script, { member }: AuditDiagnostic): Demonstration[] {
  const { name } = partsOf(member);
  return hostileArguments(script, name).map((given) => hostileCall(script, name, given));
}

function unusedValidation(script: Script, { member }: AuditDiagnostic): Demonstration[] {
  const { name } = partsOf(member);
  const because = `${name}_Validate returns false for this.`;
  return hostileArguments(script, name).filter((given) => isRefused(script, name, given))
    .map((given) => ({
      ...hostileCall(script, name, given),
      checks: () => [{ on: "server", ran: name, times: 0, because }],
    }));
}

function nullInNotify(script: Script, finding: AuditDiagnostic): Demonstration[] {
  const pointers = notifiedBy(script, partsOf(finding.chain?.[0].function).name).filter(({ declared }) =>
    pointeeOf(declared.type)
  );
  const clearings = pointers.flatMap((field) =>
    samplesOf(script, field).map((sample) => ({
      title: `The server sets ${field.name}, and then clears it.`,
      steps: [
        changeStep(script, field, sample),
        WAIT,
        changeStep(script, field, { statements: [`${script.subject.pointer}->${field.name} = nullptr;`], checks: [] }),
      ],
    }))
  );
  return waitingAfter([...triggersOf(script, finding), ...clearings]);
}

function lostWithActor(script: Script, finding: AuditDiagnostic): Demonstration[] {
  const found = propertyOf(script, finding);
  if (!found) return [];
  const { trial } = script;
  const { holder: { actor, object }, field } = found;
  const { condition = "COND_None" } = registrationsOf(trial, found.holder).get(field.name) ?? {};
  const flags = trial.simulation.server.connectionTo("client1")!.flagsFor(
    trial.simulation.model.actorOf(object)!,
    false,
  );
  const to = withheldBecause(condition, flags) ? "client2" : "client1";
  const budget = {
    budget: { to, actor, property: field.name, minBits: 1 },
    because: `Clients should get the new ${field.name}.`,
  };
  return triggersOf(script, finding).map(({ title, steps }) => ({
    title,
    steps: [{ measure: "start" }, ...steps, WAIT],
    checks: () => trial.actor(actor) ? [] : [budget],
  }));
}

export const DEMONSTRATORS: Readonly<Record<ShowableCode, Demonstrator>> = {
  "unregistered-property": unregistered,
  "missing-super": missingSuper,
  "never-replicated": neverReplicated,
  "client-write": disagreement(["changedHere"], "A player should see what the server has."),
  "multicast-from-client": localMulticast,
  "server-only-on-client": serverOnly,
  "reliable-in-tick": overflow,
  "unchecked-argument": uncheckedArgument,
  "validate-unused": unusedValidation,
  "null-in-notify": nullInNotify,
  "write-then-destroy": lostWithActor,
  "unmarked-write": disagreement(
    ["notMarked", "itemNotMarked", "dormant", "beforeFlush"],
    "The server's change should arrive.",
  ),
};

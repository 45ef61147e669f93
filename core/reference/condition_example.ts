/**
 * Writes the C++ and the scenario that show who receives a property under each of Unreal's `ELifetimeCondition`s. The
 * server's value is 1 when the actor is first sent and 2 later, so what a machine holds tells which updates reached it.
 */
import type { SourceFile } from "../cpp/mod.ts";
import type { Condition } from "../unreal/mod.ts";
import type { Example } from "./example.ts";

/** The table's columns: how the receiving machine stands to the actor. */
export const VIEWERS = ["ownPawn", "ownWeapon", "otherPlayer", "replay"] as const;
export type Viewer = typeof VIEWERS[number];

/** What the code does at run time, for the conditions that depend on it. */
export type Setting = "switchedOn" | "switchedOff" | "notSet" | "setToOwnerOnly";

/** One row of the table. */
export interface Rule {
  readonly condition: Condition;
  readonly setting?: Setting;
}

/** The actor that holds the properties. */
interface Subject {
  /** Class names, without their prefix. */
  readonly name: string;
  readonly base: string;
  readonly actor: string;
}

const SURVIVOR: Subject = { name: "Survivor", base: "Character", actor: "Pawn1" };
const RIFLE: Subject = { name: "Rifle", base: "Actor", actor: "Rifle" };

const STANDPOINTS: Readonly<Record<Viewer, { readonly subject: Subject; readonly machine: string }>> = {
  ownPawn: { subject: SURVIVOR, machine: "client1" },
  ownWeapon: { subject: RIFLE, machine: "client1" },
  otherPlayer: { subject: SURVIVOR, machine: "client2" },
  replay: { subject: SURVIVOR, machine: "replay" },
};

type Property = Rule & { readonly property: string };

function sourceFor({ name, base }: Subject, properties: readonly Property[]): SourceFile {
  const lines = (depth: number, write: (property: Property) => string | false): string =>
    properties.map(write).map((line) => line ? `\n${"\t".repeat(depth)}${line}` : "").join("");
  const registrations = lines(
    2,
    ({ property, condition }) => `DOREPLIFETIME_CONDITION(A${name}, ${property}, ${condition});`,
  );
  const switches = lines(2, ({ property, condition, setting }) =>
    condition === "COND_Custom" &&
    `DOREPLIFETIME_ACTIVE_OVERRIDE(A${name}, ${property}, ${setting === "switchedOn"});`);
  const overrides = lines(
    3,
    ({ property, setting }) =>
      setting === "setToOwnerOnly" && `DOREPDYNAMICCONDITION_SETCONDITION_FAST(A${name}, ${property}, COND_OwnerOnly);`,
  );
  const preReplication = `
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override
	{
		Super::PreReplication(ChangedPropertyTracker);${switches}
	}
`;
  const text = `#pragma once

#include "GameFramework/${base}.h"
#include "Net/UnrealNetwork.h"
#include "${name}.generated.h"

UCLASS()
class A${name} : public A${base}
{
	GENERATED_BODY()

public:
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);${registrations}
	}
${switches && preReplication}
	// On the server it is 1 when the actor is first sent, and the scenario then sets it to 2.${
    lines(1, ({ property }) => `UPROPERTY(Replicated)\n\tint32 ${property} = 0;`)
  }

	A${name}() { bReplicates = true; }

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		if (HasAuthority())
		{${lines(3, ({ property }) => `${property} = 1;`)}${overrides}
		}
	}
};
`;
  return { name: `${name}.h`, text };
}

/** The name of the figure that says what `viewer` holds at that moment. */
export function questionName({ condition, setting }: Rule, viewer: Viewer, moment: "first" | "later"): string {
  return [condition, setting, viewer, moment].join("-");
}

/** A property for each rule. It asks what each viewer holds after the actor's first update, and after a change. */
export function conditionExample(rules: readonly Rule[], viewers: readonly Viewer[]): Example {
  const properties = rules.map((rule, index) => ({ ...rule, property: rules.length > 1 ? `Value${index}` : "Value" }));
  const subjects = [...new Set(viewers.map((viewer) => STANDPOINTS[viewer].subject))];
  const questions = (moment: "first" | "later"): { on: string; read: string; as: string }[] =>
    viewers.flatMap((viewer) => {
      const { subject, machine } = STANDPOINTS[viewer];
      return properties.map((rule) => ({
        on: machine,
        read: `${subject.actor}->${rule.property}`,
        as: questionName(rule, viewer, moment),
      }));
    });
  const changes = subjects.flatMap(({ actor }) => properties.map(({ property }) => `${actor}->${property} = 2;`));
  return {
    about: [
      `${rules.map(({ condition }) => condition).join(", ")}, registered in ${subjects[0].name}.h.`,
      "The server's value is 1 at first, and then 2.",
      "A machine that is sent nothing keeps the default, 0.",
    ],
    sources: subjects.map((subject) => sourceFor(subject, properties)),
    scenario: {
      clients: viewers.includes("otherPlayer") ? 2 : 1,
      replay: viewers.includes("replay") || undefined,
      classes: subjects.includes(SURVIVOR) ? { pawn: "ASurvivor" } : undefined,
      actors: subjects.includes(RIFLE) ? [{ name: RIFLE.actor, class: "ARifle", owner: SURVIVOR.actor }] : undefined,
      steps: [...questions("first"), { on: "server", do: changes.join(" ") }, { waitMs: 200 }, ...questions("later")],
    },
  };
}

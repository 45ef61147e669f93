/**
 * The table of where each kind of RPC runs, by its caller and the actor's owner, which Unreal decides in
 * `AActor::GetFunctionCallspace`. No cell is written down: each is found by running the simulator.
 */
import type { SourceFile } from "../cpp/mod.ts";
import type { Rpc } from "../unreal/mod.ts";
import { type Example, observe, type ScenarioData, withAnswers } from "./example.ts";

export type RpcKind = Rpc["kind"];
const RPC_KINDS: readonly RpcKind[] = ["Server", "Client", "NetMulticast"];

/** Client 3 stands too far away for the actor to be relevant. */
const MACHINES = ["server", "client1", "client2", "client3"] as const;
export type RoutingMachine = typeof MACHINES[number];

/** One row of the table. */
export interface Call {
  readonly caller: "server" | "client1";
  /** `spawnedByCaller` is an actor that exists on the calling client alone. */
  readonly owner: "client1" | "client2" | "host" | "nobody" | "spawnedByCaller";
}

export interface RoutingCell {
  readonly kind: RpcKind;
  /** Where the body ran. Empty if the call was dropped. */
  readonly ranOn: readonly RoutingMachine[];
  /** What the caller logged about it. */
  readonly warning?: string;
  /** It rests on engine behaviour that no source confirms. */
  readonly isRecalled: boolean;
  readonly files: readonly SourceFile[];
}

export interface RoutingRow extends Call {
  readonly cells: readonly RoutingCell[];
}

const CALLS: readonly Call[] = [
  { caller: "server", owner: "client1" },
  { caller: "server", owner: "host" },
  { caller: "server", owner: "nobody" },
  { caller: "client1", owner: "client1" },
  { caller: "client1", owner: "client2" },
  { caller: "client1", owner: "host" },
  { caller: "client1", owner: "nobody" },
  { caller: "client1", owner: "spawnedByCaller" },
];

const CONTROLLERS: Partial<Record<Call["owner"], string>> = { client1: "PC1", client2: "PC2", host: "PC0" };

function sourceFor(kinds: readonly RpcKind[]): SourceFile {
  const functions = kinds.map((kind) => `
	UFUNCTION(${kind}, Reliable)
	void ${kind}Ring();

	void ${kind}Ring_Implementation()
	{
		++${kind}Rings;
		UE_LOG(LogTemp, Log, TEXT("The bell rings here"));
	}

	// Each machine has its own count.
	static inline int32 ${kind}Rings = 0;
`);
  const text = `#pragma once

#include "GameFramework/Actor.h"
#include "Bell.generated.h"

UCLASS()
class ABell : public AActor
{
	GENERATED_BODY()

public:
	ABell() { bReplicates = true; }
${functions.join("")}};
`;
  return { name: "Bell.h", text };
}

/** The bell is out of range of the origin, where pawns start, so client 3 never has a channel for it. */
function exampleFor({ caller, owner }: Call, kinds: readonly RpcKind[]): Example {
  const isLocal = owner === "spawnedByCaller";
  const actors: ScenarioData["actors"] = isLocal
    ? undefined
    : [{ name: "Bell", class: "ABell", owner: CONTROLLERS[owner], location: [20000, 0, 0] }];
  const approach = [
    { on: "server", do: "Pawn1->SetActorLocation(Bell->GetActorLocation());" },
    { on: "server", do: "Pawn2->SetActorLocation(Bell->GetActorLocation());" },
    { waitMs: 200 },
  ];
  const bell = isLocal ? "GetWorld()->SpawnActor<ABell>()" : "Bell";
  const steps = [
    ...isLocal ? [] : approach,
    ...kinds.map((kind) => ({ on: caller, do: `${bell}->${kind}Ring();` })),
    { waitMs: 200 },
    ...kinds.flatMap((kind) =>
      MACHINES.map((machine) => ({ on: machine, read: `ABell::${kind}Rings`, as: `${kind}-${machine}` }))
    ),
  ];
  return {
    about: [
      `A ${kinds.join(", ")} RPC of Bell.h, called on ${caller}.`,
      "Each machine counts how often the body ran there.",
    ],
    sources: [sourceFor(kinds)],
    scenario: { server: owner === "host" ? "listen" : "dedicated", clients: 3, actors, steps },
  };
}

function rowFor(call: Call): RoutingRow {
  const { figures, trace, diagnostics } = observe(exampleFor(call, RPC_KINDS));
  if (!trace) throw new Error(`An example of RPC routing faulted: ${diagnostics[0].message}`);
  const warnings = trace.log.filter(({ machine, level }) => machine === call.caller && level === "warning");
  const cells = RPC_KINDS.map((kind) => ({
    kind,
    ranOn: MACHINES.filter((machine) => figures[`${kind}-${machine}`] !== 0),
    warning: warnings.find(({ text }) => text.includes(`${kind}Ring`))?.text,
    isRecalled: call.owner === "spawnedByCaller",
    files: withAnswers(exampleFor(call, [kind]), figures),
  }));
  return { ...call, cells };
}

export function routingTable(): RoutingRow[] {
  return CALLS.map(rowFor);
}

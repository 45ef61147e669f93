/** The functions that the engine calls, and the machines on which it calls each. */
import { CONSTRUCTOR, type FunctionEntity, type RecordType } from "../../cpp/mod.ts";
import type { EntryKind } from "../audit_result.ts";
import { isA } from "../code/class_kinds.ts";
import { hasSpecifier } from "../code/project.ts";
import { type CallGraph, type Edge, rpcKindOf } from "./call_graph.ts";
import { CLIENTS, EVERY_MACHINE, LOCAL_PLAYER, type Machines, OTHER_CLIENT, SERVERS } from "./machines.ts";

export interface Entry {
  readonly function: FunctionEntity;
  readonly kind: EntryKind;
  readonly machines: Machines;
  /** For input, the call that binds it. */
  readonly binding?: Edge;
}

/** The engine's virtual functions, by name. */
const HOOKS: readonly (readonly [RegExp, EntryKind, Machines])[] = [
  [/^(Tick|TickComponent|TickActor)$/, "tick", EVERY_MACHINE],
  [/^PlayerTick$/, "tick", LOCAL_PLAYER],
  [
    /^(BeginPlay|P(re|ost)InitializeComponents|InitializeComponent|OnConstruction|NotifyActorBeginOverlap)$/,
    "start",
    EVERY_MACHINE,
  ],
  [
    /^(PossessedBy|UnPossessed|On(Un)?Possess|PreReplication|ReplicateSubobjects|LifeSpanExpired)$/,
    "serverHook",
    SERVERS,
  ],
  [/^(Setup(Player)?InputComponent|PawnClientRestart|AcknowledgePossession)$/, "clientHook", LOCAL_PLAYER],
  [/^(PostNet(Init|Receive)|PostReplicated(Add|Change|Receive)|PreReplicatedRemove)$/, "notify", CLIENTS],
  [
    /^OnRep_(PlayerState|Controller|Pawn|Owner|Instigator|ReplicatedMovement|AttachmentReplication)$/,
    "notify",
    CLIENTS,
  ],
];

/** The engine's RepNotifies that it may also call on the server. */
const SERVER_NOTIFIES =
  /^OnRep_(PlayerName|MatchState|ReplicatedHasBegunPlay|ElapsedTime|GameModeClass|SpectatorClass)$/;

const RPC_ENTRIES = {
  Server: ["serverRpc", SERVERS],
  Client: ["clientRpc", LOCAL_PLAYER],
  NetMulticast: ["multicast", EVERY_MACHINE],
} as const;

export function isInterfaceClass(record: RecordType | undefined): boolean {
  return isA(record, "UUserWidget", "UCommonUserWidget", "UCommonActivatableWidget", "AHUD");
}

/** The machines that can have an object of this class at all. */
export function machinesWith(record: RecordType | undefined): Machines {
  if (isA(record, "AGameModeBase", "AAIController", "AGameSession")) return SERVERS;
  if (isInterfaceClass(record)) return LOCAL_PLAYER;
  return isA(record, "AController") ? EVERY_MACHINE & ~OTHER_CLIENT : EVERY_MACHINE;
}

/** The RPC whose `_Implementation` or `_Validate` this is. */
export function stubOf(graph: CallGraph, entity: FunctionEntity): FunctionEntity | undefined {
  const name = /^(\w+)_(Implementation|Validate)$/.exec(entity.name)?.[1];
  const stubs = name ? entity.owner?.lineage().map((record) => graph.project.methodNamed(record, name)) : undefined;
  return stubs?.find((stub) => rpcKindOf(stub));
}

function isNotify({ owner, name }: FunctionEntity): boolean {
  return isA(owner, "UObject") &&
    owner!.lineage().some(({ members }) =>
      members.some(({ annotation }) => annotation?.specifiers.get("replicatedusing")?.value === name)
    );
}

function roleOf(graph: CallGraph, entity: FunctionEntity): readonly [EntryKind, Machines] | undefined {
  const rpc = rpcKindOf(stubOf(graph, entity));
  if (rpc) return RPC_ENTRIES[rpc];
  if (isNotify(entity)) return ["notify", SERVER_NOTIFIES.test(entity.name) ? EVERY_MACHINE : CLIENTS];
  const isEngineClass = isA(
    entity.owner,
    "AActor",
    "UActorComponent",
    "FFastArraySerializer",
    "FFastArraySerializerItem",
  );
  const hook = isEngineClass ? HOOKS.find(([names]) => names.test(entity.name)) : undefined;
  if (hook) return [hook[1], hook[2]];
  const callers = graph.to(entity).filter(({ kind }) => kind !== "bound");
  if (callers.length > 0 && !hasSpecifier(entity, "blueprintcallable")) return undefined;
  if (isInterfaceClass(entity.owner)) return ["interface", LOCAL_PLAYER];
  return ["unknown", hasSpecifier(entity, "blueprintauthorityonly") ? SERVERS : EVERY_MACHINE];
}

export function findEntries(graph: CallGraph): Entry[] {
  return [...graph.functions].flatMap((entity): Entry[] => {
    const bindings = graph.to(entity).filter(({ kind }) => kind === "input");
    const role = entity.name === CONSTRUCTOR ? undefined : roleOf(graph, entity);
    return [
      ...bindings.map((binding): Entry => ({ function: entity, kind: "input", machines: LOCAL_PLAYER, binding })),
      ...role ? [{ function: entity, kind: role[0], machines: role[1] & machinesWith(entity.owner) }] : [],
    ];
  });
}

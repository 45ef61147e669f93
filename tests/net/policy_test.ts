import assert from "node:assert/strict";
import { DefaultPolicy, type PolicyClass, Simulation } from "../../core/net/mod.ts";
import type { ClientConnection } from "../../core/net/server/client_connection.ts";
import { commandsFor, Engine, type EngineObject, type Relevance } from "../../core/unreal/mod.ts";
import { actorClass } from "../scenarios.ts";

const at = { file: "Bell.h", line: 1, column: 1 };
const BELL = actorClass(
  "ABell",
  "UFUNCTION(NetMulticast, Reliable) void Ring(); void Ring_Implementation() {}",
);

/** Keeps the bell from client2, as a Replication Graph's node for one team would. */
class TeamPolicy extends DefaultPolicy {
  override prioritize(client: ClientConnection) {
    const { statuses } = client;
    return [...super.prioritize(client)].filter((actor) => {
      const { isRelevant } = statuses.relevance[actor.serial] = this.relevance(client, actor);
      statuses.isPassedOver[actor.serial] = !isRelevant;
      return statuses.isStarved[actor.serial] = isRelevant;
    });
  }

  override relevance(client: ClientConnection, actor: EngineObject): Relevance {
    return actor.name === "Bell" && client.name === "client2"
      ? { isRelevant: false, rule: "policy", text: "it is the other team's" }
      : super.relevance(client, actor);
  }
}

function ringBell(policy?: PolicyClass) {
  const engine = new Engine([{ name: at.file, text: BELL }], () => {});
  engine.runtime.restart(at);
  const simulation = new Simulation(engine, {
    isListenServer: false,
    clientCount: 2,
    hasReplay: false,
    classes: {},
    actors: [{ name: "Bell", record: engine.record("ABell"), location: [0, 0, 0], placed: false, entity: false }],
    processors: [],
    link: { latencyMs: 0, jitterMs: 0, loss: 0, seed: 1 },
    engine: { pushModel: false, reliableBuffer: 256, handshakeBits: 6, bytesPerSecond: 100_000 },
    policy,
    droppedPackets: [],
    observation: { labels: false },
    texts: [],
    at,
  });
  const ring = engine.method("ABell", "Ring");
  engine.program.reach(ring);
  engine.program.checkReached();
  Array.from(simulation.start());
  simulation.server.world.callVirtual(simulation.findActors(simulation.server).get("Bell")!, ring);
  Array.from(simulation.advance(200));
  const { machines, rpcs, absences } = simulation.trace();
  return {
    holders: machines.filter(({ objects }) => objects.some(({ name }) => name === "Bell")).map(({ name }) => name),
    hearers: rpcs.filter(({ name, outcome }) => name === "Ring" && outcome === "ran").map(({ machine }) => machine),
    reasons: absences.filter(({ object }) => object === "Bell").map(({ reason }) => reason),
  };
}

Deno.test("the policy decides who has an actor, who gets its multicasts, and what reason is shown", () => {
  const everyone = ["server", "client1", "client2"];
  assert.deepEqual(ringBell(), { holders: everyone, hearers: everyone, reasons: [] });
  assert.deepEqual(ringBell(TeamPolicy), {
    holders: ["server", "client1"],
    hearers: ["server", "client1"],
    reasons: ["Bell is not sent here, as it is the other team's."],
  });
});

Deno.test("only an engine struct with WithNetSharedSerialization is serialized once for all connections", () => {
  const text = `USTRUCT() struct FOwn { GENERATED_BODY()
    bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { return true; } };
    template<> struct TStructOpsTypeTraits<FOwn> : TStructOpsTypeTraitsBase2<FOwn> {
      enum { WithNetSerializer = true, WithNetSharedSerialization = true }; };`;
  const engine = new Engine([{ name: at.file, text }], () => {});
  const shared = ["FRepMovement", "FVector_NetQuantize", "FOwn"].filter((name) => {
    const [command] = commandsFor(engine, engine.record(name), { path: [], label: name, at });
    return command.kind === "value" && command.isShareable;
  });
  assert.deepEqual(shared, ["FRepMovement"]);
});

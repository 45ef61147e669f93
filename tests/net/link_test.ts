import assert from "node:assert/strict";
import { actorClass, causes, expect, holds, on, wait } from "../scenarios.ts";

const world = {
  code: actorClass(
    "ABox",
    `UPROPERTY(Replicated) int32 V; int32 Calls, Bytes;
    UFUNCTION(Client, Reliable) void Page(const TArray<uint8>& Data); void Page_Implementation(const TArray<uint8>& Data) { ++Calls; Bytes += Data.Num(); }
    UFUNCTION(NetMulticast, Unreliable) void Spark(); void Spark_Implementation() { ++Calls; }
    void Send(int32 Count, int32 Size) { TArray<uint8> Data; Data.Init(7, Size); while (Count--) Page(Data); }
    int32 InFlight() { return GetNetConnection()->FindActorChannelRef(this)->NumOutRec; }`,
    "DOREPLIFETIME(ABox, V);",
  ),
  actors: [{ name: "Box", class: "ABox", owner: "PC1" }],
};

Deno.test("a lost update is sent again once a later packet is acknowledged, to that client alone", () => {
  const trace = holds({
    ...world,
    steps: [
      ...[{ drop: { to: "client1" } }, on("server", "Box->V = 1;"), { waitMs: 150 }],
      ...[expect("client1", "Box->V == 0"), expect("client2", "Box->V == 1"), wait, expect("client1", "Box->V == 1")],
    ],
  });
  assert.deepEqual(causes(trace, "Box", "V", "client1"), ["unchanged", "lost", "sent", "unchanged"]);
  const [lost, again, ...more] = trace.packets.filter(({ to, contents }) =>
    to === "client1" && contents.includes("Box.V")
  );
  assert.deepEqual([lost.arrivalMs, lost.ack?.delivered, again.ack?.delivered, more], [undefined, false, true, []]);
  assert.equal(again.sentMs, lost.ack!.timeMs);
  assert.equal(trace.packets[lost.ack!.by].from, "client1");
});

Deno.test("settings for one client leave the others alone", () => {
  holds({
    ...world,
    steps: [
      { on: "client2", network: { latencyMs: 600 } },
      ...[on("server", "Box->V = 1;"), wait, expect("client1", "Box->V == 1"), expect("client2", "Box->V == 0")],
      ...[wait, expect("client2", "Box->V == 1")],
    ],
  });
});

Deno.test("a large RPC goes in pieces, each of which takes a slot until it is acknowledged", () => {
  const { packets, rpcs } = holds({
    ...world,
    steps: [
      ...[on("server", "Box->Send(1, 5000);"), expect("server", "Box->InFlight() == 6"), wait],
      ...[expect("server", "Box->InFlight() == 0"), expect("client1", "Box->Calls == 1 && Box->Bytes == 5000")],
    ],
  });
  const pieces = packets.filter(({ contents }) => contents.includes("Box.Page()"));
  assert.deepEqual([pieces.length, rpcs[0].packet], [6, pieces[5].id]);
});

Deno.test("the reliable buffer takes one less than its size, and then closes the connection", () => {
  for (const reliableBuffer of [256, 512]) {
    const run = (count: string, ...steps: object[]) =>
      holds({ ...world, engine: { reliableBuffer }, steps: [on("server", `Box->Send(${count}, 1);`), wait, ...steps] });
    run("RELIABLE_BUFFER - 1", expect("client1", `Box->Calls == ${reliableBuffer - 1}`));
    run("RELIABLE_BUFFER", { connected: { client1: false, client2: true } }, {
      on: "server",
      logged: "Outgoing reliable buffer overflow",
    });
  }
});

Deno.test("a bunch over 64 KB is not sent", () => {
  holds({
    ...world,
    steps: [
      ...[on("server", "Box->Send(1, 65535);"), { waitMs: 1000 }, expect("client1", "Box->Calls == 0")],
      { on: "server", logged: "Attempted to send bunch exceeding max allowed size" },
    ],
  });
});

Deno.test("only two unreliable multicasts go in one update, though the server runs them all", () => {
  const { packets, rpcs } = holds({
    ...world,
    steps: [
      ...[on("server", "for (int32 I = 0; I < 5; ++I) Box->Spark();"), wait],
      ...[expect("server", "Box->Calls == 5"), expect("client2", "Box->Calls == 2")],
    ],
  });
  const sent = rpcs.filter(({ outcome }) => outcome === "sent");
  assert.deepEqual(sent.map(({ packet }) => packets[packet!].to), ["client1", "client2", "client1", "client2"]);
});

Deno.test("a connection that hears nothing for a minute closes", () => {
  holds({
    ...world,
    steps: [
      { on: "client1", network: { loss: 1 } },
      ...[{ waitMs: 59_000 }, { connected: { client1: true } }, { waitMs: 2000 }, {
        connected: { client1: false, client2: true },
      }],
    ],
  });
});

Deno.test("a lost reliable call holds up the next one, and the trace says for how long", () => {
  const { rpcs } = holds({
    ...world,
    steps: [
      { drop: { to: "client1" } },
      on("server", "Box->Send(1, 1);"),
      { waitMs: 40 },
      on("server", "Box->Send(1, 2);"),
      wait,
    ],
  });
  assert.deepEqual(rpcs.filter(({ outcome }) => outcome === "ran").map(({ detail }) => detail), [
    "It arrived from server.",
    "It arrived from server, and then waited 133 ms for an earlier reliable bunch.",
  ]);
});

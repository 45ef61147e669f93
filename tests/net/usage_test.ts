import assert from "node:assert/strict";
import type { Trace } from "../../core/net/trace/trace.ts";
import { actorClass, holds, on, simulate, wait } from "../scenarios.ts";

const BOX = actorClass(
  "ABox",
  `UPROPERTY(Replicated) TArray<int32> List;
  UFUNCTION(Client, Reliable) void Down(const TArray<uint8>& Bytes);
  void Down_Implementation(const TArray<uint8>& Bytes) {}
  UFUNCTION(Server, Reliable) void Up(const TArray<uint8>& Bytes);
  void Up_Implementation(const TArray<uint8>& Bytes) {}
  UFUNCTION(NetMulticast, Unreliable) void Everyone(const TArray<uint8>& Bytes);
  void Everyone_Implementation(const TArray<uint8>& Bytes) {}
  static TArray<uint8> Blob(int32 Size) { TArray<uint8> Bytes; Bytes.Init(7, Size); return Bytes; }`,
  "DOREPLIFETIME(ABox, List);",
);
const CAST = { code: BOX, actors: [{ name: "Box", class: "ABox", owner: "PC1" }] };

/** The ways in which bits are written and then never leave. */
const UNSENT = {
  "an update that is too large": [on("server", "for (int32 I = 0; I < 20000; ++I) Box->List.Add(I);"), wait],
  "a reliable buffer that overflows": [
    on("server", "for (int32 I = 0; I < 9; ++I) Box->Down(Box->Blob(60000));"),
    wait,
  ],
  "a client's overflow": [on("client1", "for (int32 I = 0; I < 600; ++I) Box->Up(Box->Blob(100));"), wait],
  "a multicast on an actor that is then destroyed": [
    on("server", "Box->Everyone(Box->Blob(5000)); Box->Destroy();"),
    wait,
  ],
  "a call that still waits for the end of the tick": [wait, on("server", "Box->Down(Box->Blob(500));")],
};

function sum(rows: readonly { bits: number }[]) {
  return rows.reduce((total, { bits }) => total + bits, 0);
}

function assertPartsFit({ packets, bandwidth, traffic }: Trace) {
  for (const { object, member, to, bits } of bandwidth) {
    const carriers = packets.filter((packet) => packet.to === to && packet.contents.includes(`${object}.${member}`));
    assert.ok(bits <= sum(carriers.map(({ bitCount }) => ({ bits: bitCount }))), `${object}.${member} to ${to}`);
  }
  for (const { timeMs, to } of traffic) {
    const whole = packets.filter((packet) => packet.to === to && packet.sentMs <= timeMs);
    const parts = traffic.filter((sample) => sample.to === to && sample.timeMs <= timeMs);
    assert.ok(sum(parts) <= sum(whole.map(({ bitCount }) => ({ bits: bitCount }))), `to ${to} by ${timeMs} ms`);
  }
  assert.equal(sum(traffic), sum(bandwidth));
}

for (const [name, steps] of Object.entries(UNSENT)) {
  Deno.test(`no part exceeds the packets that carried it, nor a budget the whole: ${name}`, () => {
    for (const network of [{}, { loss: 0.3, jitterMs: 60, seed: 4 }]) {
      const budgets = [{ actor: "Box" }, { actor: "Box", framing: true }, {}]
        .map((scope) => ({ budget: { ...scope, maxBits: 1e9 } }));
      const { trace, outcomes } = simulate({ ...CAST, network, steps: [...steps, ...budgets] });
      assertPartsFit(trace!);
      const [members, bunches, whole] = outcomes.map(({ message }) => Number(/\((\d+)\)/.exec(message)![1]));
      assert.ok(members <= bunches && bunches <= whole, `${members}, ${bunches}, ${whole}`);
    }
  });
}

Deno.test("a reliable call counts once, however often it is sent again", () => {
  const run = (network: object) =>
    holds({ ...CAST, network, steps: [on("server", "Box->Down(Box->Blob(5000));"), { waitMs: 5000 }] })
      .bandwidth.find(({ member }) => member === "Down()")!;
  assert.ok(run({}).bits > 40_000);
  assert.deepEqual(run({ loss: 0.5, seed: 2 }), run({}));
});

Deno.test("a call that the connection refuses is dropped, with the reason", () => {
  const { trace } = simulate({ ...CAST, steps: UNSENT["a reliable buffer that overflows"] });
  const calls = trace!.rpcs.filter(({ machine, peer }) => machine === "server" && peer === "client1");
  assert.ok(calls.every(({ outcome, packet }) => (outcome === "sent") === (packet !== undefined)));
  assert.equal(calls.at(-1)!.detail, "Not sent to client1: the reliable buffer overflowed.");
});

// deno-lint-ignore-file no-explicit-any
import assert from "node:assert/strict";
import { readPacket } from "../../core/net/transport/packet_format.ts";
import { BitWriter, builtInNameIndex, fromHex, toHex } from "../../core/wire/mod.ts";
import { assertSpansCover } from "../assertions.ts";
import { actorClass, expect, holds, on } from "../scenarios.ts";
import { sharedTest, wireVectors } from "../shared_cases.ts";

const MEMBERS =
  `UPROPERTY(Replicated) int32 V; UPROPERTY(Replicated) TArray<int32> List; UPROPERTY(Replicated) int32 Secret;
  int32 Next; bool bInOrder = true;
  UFUNCTION(Client, Reliable) void Page(int32 Index, const TArray<uint8>& Bytes);
  void Page_Implementation(int32 Index, const TArray<uint8>& Bytes) { bInOrder &= Index == Next++ && Bytes.Num() == Index * 70; }
  void Change(int32 I) { V = I; Secret = 0x5ec4e700 + I; List.SetNum(I % 7 + 1); List[I % List.Num()] = I; TArray<uint8> Bytes; Bytes.Init(1, I * 70); Page(I, Bytes); }
  FString Digest() const { FString Text; for (int32 Item : List) Text += FString::Printf("%d,", Item); return Text; }`;
const REGISTRATIONS =
  "DOREPLIFETIME(ABox, V); DOREPLIFETIME(ABox, List); DOREPLIFETIME_CONDITION(ABox, Secret, COND_OwnerOnly);";
const MACHINES = ["server", "client1", "client2", "client3"];

function lossyRun(seed: number) {
  return holds({
    code: actorClass("ABox", MEMBERS, REGISTRATIONS),
    actors: [{ name: "Box", class: "ABox", owner: "PC1" }],
    network: { loss: 0.35, jitterMs: 90, seed },
    steps: [
      { join: "client3" },
      ...Array.from({ length: 20 }, (_, index) => [on("server", `Box->Change(${index});`), { waitMs: 40 }]).flat(),
      ...[{ network: { loss: 0, jitterMs: 0 } }, { waitMs: 2000 }],
      expect("client1", "Box->Next == 20 && Box->bInOrder && Box->Secret == 0x5ec4e700 + 19"),
      ...MACHINES.flatMap((
        machine,
      ) => [expect(machine, "Box->V == 19"), on(machine, 'UE_LOG(LogTemp, Log, "%s", *Box->Digest());')]),
    ],
  });
}

Deno.test("under loss and reordering, clients converge, reliable RPCs arrive once and in order, and secrets stay secret", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { log, packets } = lossyRun(seed);
    assert.deepEqual(log.map(({ text }) => text), MACHINES.map(() => log[0].text), `seed ${seed}`);
    assert.ok(packets.some(({ arrivalMs }) => arrivalMs === undefined));
    const leaks = (to: string) =>
      packets.some((packet) =>
        packet.to === to &&
        BigInt("0x" + toHex(fromHex(packet.hex).bytes.reverse())).toString(2).includes((0x5ec4e7).toString(2))
      );
    assert.deepEqual(["client1", "client2", "client3"].map(leaks), [true, false, false]);
    for (const packet of packets) {
      assertSpansCover(packet);
      assert.ok(packet.bitCount <= 8192);
    }
  }
});

Deno.test("the same seed gives the same trace, and another seed another", () => {
  assert.equal(JSON.stringify(lossyRun(3)), JSON.stringify(lossyRun(3)));
  assert.notEqual(lossyRun(3).totalBits, lossyRun(4).totalBits);
});

function hexOf(bits) {
  const writer = new BitWriter(false);
  writer.append(bits);
  return toHex(writer.finish().bytes);
}

sharedTest("captured live packets decode with the simulator's reader", () => {
  const entries = wireVectors().filter((entry: any) => entry.op === "packet" && !entry.args.replay);
  assert.ok(entries.length > 0);
  for (const { hex, args, value } of entries) {
    const packet = readPacket(fromHex(hex).bytes, args.prefixBits);
    assert.ok(typeof packet !== "string", `${packet}`);
    assert.deepEqual(packet.header, {
      sequence: value.seq,
      ackedSequence: value.ackedSeq,
      history: value.history,
      jitterClockMs: value.jitterMs,
    });
    assert.deepEqual(
      packet.bunches.map((
        bunch,
      ) => [
        bunch.channel,
        bunch.opens,
        bunch.isReliable,
        bunch.sequence,
        builtInNameIndex(bunch.channelName!),
        hexOf(bunch.payload),
      ]),
      value.bunches.map((
        bunch: any,
      ) => [bunch.channel, !!bunch.open, bunch.reliable, bunch.chSequence, bunch.channelName.index, bunch.payloadHex]),
    );
  }
});

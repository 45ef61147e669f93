import assert from "node:assert/strict";
import { actorClass, expect, holds, on, said, say, wait } from "../scenarios.ts";

const CODE = `
USTRUCT() struct FItem : public FFastArraySerializerItem { GENERATED_BODY() UPROPERTY() int32 Id; UPROPERTY() int32 N;
  void PreReplicatedRemove(const struct FList&) { ${say("-%d", "Id")} }
  void PostReplicatedAdd(const struct FList&) { ${say("+%d", "Id")} }
  void PostReplicatedChange(const struct FList&) { ${say("~%d", "Id")} } };
USTRUCT() struct FList : public FFastArraySerializer { GENERATED_BODY() UPROPERTY() TArray<FItem> Items;
  bool NetDeltaSerialize(FNetDeltaSerializeInfo& Params) { return FastArrayDeltaSerialize<FItem, FList>(Items, Params, *this); } };
template<> struct TStructOpsTypeTraits<FList> : public TStructOpsTypeTraitsBase2<FList> { enum { WithNetDeltaSerializer = true }; };
` + actorClass(
  "ABox",
  `UPROPERTY(Replicated) FList List;
  void Add(int32 Id) { FItem& Item = List.Items.AddDefaulted_GetRef(); Item.Id = Id; List.MarkItemDirty(Item); }
  void Bump(int32 Index) { ++List.Items[Index].N; List.MarkItemDirty(List.Items[Index]); }
  void Drop(int32 Index) { List.Items.RemoveAt(Index); List.MarkArrayDirty(); }
  int32 Digest() const { int32 Sum = List.Items.Num(); for (const FItem& Item : List.Items) Sum += Item.Id * 1000 + Item.Id * Item.N; return Sum; }`,
  "DOREPLIFETIME(ABox, List);",
);
const world = { code: CODE, actors: [{ name: "Box", class: "ABox" }] };
const fill = [on("server", "for (int32 Id = 1; Id <= 4; ++Id) Box->Add(Id);"), wait];

Deno.test("a client hears of removals, then additions, then changes, and keeps an order of its own", () => {
  const trace = holds({
    ...world,
    steps: [
      ...fill,
      on("server", "Box->Bump(2); Box->Add(5); Box->Drop(0); Box->Add(6); Box->Drop(4);"),
      { join: "client3" },
      wait,
      expect("server", "Box->List.Items[0].Id == 2"),
      expect("client1", "Box->List.Items[0].Id == 5 && Box->List.Items.Num() == 4"),
    ],
  });
  assert.deepEqual(said(trace, "client1"), ["+1", "+2", "+3", "+4", "-1", "+5", "~3"]);
  assert.deepEqual(said(trace, "client3"), ["+2", "+3", "+4", "+5"]);
  assert.deepEqual(said(trace, "server"), []);
});

Deno.test("machines that hold the same items show the same value, and a difference past what is shown still tells", () => {
  const shown = (code: string) =>
    holds({
      ...world,
      steps: [on("server", "for (int32 Id = 1; Id <= 20; ++Id) Box->Add(Id);"), wait, on("server", code)],
    })
      .machines.map(({ objects }) => objects.find(({ name }) => name === "Box")!.members[0]);
  const [server, client] = shown("");
  assert.deepEqual(server, client);
  const [changed] = shown("Box->Bump(19);");
  assert.deepEqual([changed.value === client.value, changed.digest === client.digest], [true, false]);
});

const WHOLE = CODE.replace("bool NetDelta", "FList() { SetDeltaSerializationEnabled(false); } bool NetDelta");

Deno.test("a marked item costs the 129-bit header, its id, and its changed members or without deltas all of them", () => {
  const itemBits = (code: string, change: string) => {
    const { packets } = holds({ ...world, code, steps: [...fill, on("server", change), wait] });
    const { spans } = packets.findLast(({ contents }) => contents.includes("Box.List"))!;
    const bits = (pattern: RegExp) =>
      spans!.filter(({ label }) => pattern.test(label)).reduce((sum, { length }) => sum + length, 0);
    assert.equal(bits(/SupportsItemDeltas|ArrayKey|BaseKey|Deletions|Changes/), 129);
    return bits(/\[\d+\]/);
  };
  const changes = ["Box->Bump(1);", "Box->List.MarkItemDirty(Box->List.Items[1]);", "Box->Add(0);"];
  // An id is 32 bits, "dirty" 1, a handle 8 and a member 32.
  assert.deepEqual(changes.map((change) => itemBits(CODE, change)), [32 + 1 + 40 + 8, 32 + 1, 32 + 1 + 2 * 40 + 8]);
  assert.deepEqual(changes.map((change) => itemBits(WHOLE, change)), [96, 96, 96]);
});

Deno.test("with deltas a client's own change to another member stays, and without them it is overwritten", () => {
  for (const [code, id] of [[CODE, 9], [WHOLE, 1]] as const) {
    const edits = [on("client1", "Box->List.Items[0].Id = 9;"), on("server", "Box->Bump(0);"), wait];
    const outcome = expect("client1", `Box->List.Items[0].Id == ${id} && Box->List.Items[0].N == 1`);
    holds({ ...world, code, steps: [...fill, ...edits, outcome] });
  }
});

Deno.test("an item whose first update is lost still arrives whole with its second", () => {
  const trace = holds({
    ...world,
    network: { latencyMs: 200 },
    steps: [
      { network: { loss: 1 } },
      ...[on("server", "Box->Add(7); Box->ForceNetUpdate();"), { waitMs: 40 }],
      { network: { loss: 0 } },
      ...[on("server", "Box->Bump(0);"), wait],
    ],
  });
  assert.deepEqual(said(trace, "client1"), ["+7"]);
});

Deno.test("the mode cannot change once the array has been sent, and two ends that disagree are told so", () => {
  const off = "Box->List.SetDeltaSerializationEnabled(false);";
  const late = holds({ ...world, steps: [...fill, on("server", `${off} Box->Bump(0);`), wait] });
  assert.ok(late.log.some(({ text }) => text.includes("is ignored once")) && said(late, "client1").includes("~1"));
  const split = holds({ ...world, steps: [on("client1", off), ...fill, { connected: { client1: false } }] });
  assert.ok(split.log.some(({ text }) => text.includes("disagree about")));
});

Deno.test("a reference in an item resolves late, after other members have changed and the item has moved", () => {
  for (const code of [CODE, WHOLE]) {
    holds({
      code: code.replace("UPROPERTY() int32 N;", "$& UPROPERTY() AActor* One; UPROPERTY() TArray<AActor*> Many;"),
      actors: [...world.actors, { name: "Far", class: "ABox", location: [90_000, 0, 0] }],
      steps: [
        ...fill,
        ...[
          on("server", "FItem& Last = Box->List.Items[3]; Last.One = Far; Last.Many = {Box, Far}; Box->Bump(3);"),
          wait,
        ],
        ...[on("server", "Box->Bump(3); Box->Drop(0);"), wait],
        expect("client1", "Box->List.Items[0].N == 2 && !Box->List.Items[0].One"),
        ...[on("server", "Far->bAlwaysRelevant = true;"), wait],
        expect("client1", "Far && Box->List.Items[0].One == Far && Box->List.Items[0].Many[1] == Far"),
      ],
    });
  }
});

Deno.test("an unmarked change reaches late joiners only, and MarkArrayDirty does not send it", () => {
  holds({
    ...world,
    steps: [
      ...fill,
      on("server", "Box->List.Items[0].N = 9; Box->List.MarkArrayDirty();"),
      { join: "client3" },
      wait,
      expect("client1", "Box->List.Items[0].N == 0"),
      expect("client3", "Box->List.Items[0].N == 9"),
    ],
  });
});

Deno.test("under loss and reordering every client ends with the server's items", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const trace = holds({
      ...world,
      code: seed > 8 ? WHOLE : CODE,
      network: { loss: 0.4, jitterMs: 80, seed },
      steps: [
        ...fill,
        ...Array.from({ length: 15 }, (_, round) => [
          on("server", `Box->Add(${10 + round}); Box->Bump(${round % 3}); Box->Drop(${round * seed % 5});`),
          { waitMs: 50 },
        ]).flat(),
        { network: { loss: 0 } },
        { waitMs: 1500 },
        ...["server", "client1", "client2"].map((machine) => on(machine, say("=%d", "Box->Digest()"))),
      ],
    });
    const digest = (machine: string) => said(trace, machine).at(-1);
    assert.deepEqual([digest("client1"), digest("client2")], [digest("server"), digest("server")], `seed ${seed}`);
  }
});

Deno.test("a change to a dormant fast array is lost if the flush comes after it", () => {
  const sleepers = {
    spawned: { ...world, steps: [on("server", "Box->SetNetDormancy(DORM_DormantAll);"), wait] },
    placed: {
      code: CODE.replace("bReplicates = true", "bReplicates = true; NetDormancy = DORM_Initial"),
      actors: [{ ...world.actors[0], placed: true }],
      steps: [],
    },
  };
  for (const [name, { steps, ...rest }] of Object.entries(sleepers)) {
    const heard = (code: string) => {
      const trace = holds({ ...rest, steps: [...steps, on("server", code), wait, { join: "client3" }, wait] });
      return [said(trace, "client1"), said(trace, "client3")];
    };
    assert.deepEqual(heard("Box->FlushNetDormancy(); Box->Add(1); Box->FlushNetDormancy();"), [["+1"], ["+1"]], name);
    assert.deepEqual(heard("Box->Add(1); Box->FlushNetDormancy();"), [[], ["+1"]], name);
  }
});

import assert from "node:assert/strict";
import { actorClass, causes, expect, holds, on, simulate, wait } from "../scenarios.ts";

const MEMBERS = "UPROPERTY(Replicated) int32 V;";
const plainBox = actorClass("ABox", MEMBERS, "DOREPLIFETIME(ABox, V);");
const box = [{ name: "Box", class: "ABox" }];
const sends = (trace: ReturnType<typeof holds>, object: string) =>
  trace.bandwidth.find((row) => row.object === object && row.member === "V" && row.to === "client1")?.sends ?? 0;

Deno.test("an actor is looked at only as often as its frequency says, unless it is forced", () => {
  const trace = holds({
    code: plainBox,
    actors: box,
    steps: [
      ...[on("server", "Box->SetNetUpdateFrequency(0.5f);"), wait],
      ...[on("server", "Box->V = 1;"), wait, expect("client1", "Box->V == 0")],
      ...[on("server", "Box->ForceNetUpdate();"), wait, expect("client1", "Box->V == 1")],
    ],
  });
  assert.deepEqual(causes(trace, "Box", "V", "client1"), ["unchanged", "not due", "sent", "unchanged"]);
});

Deno.test("each update is booked a random part of a tick late, and the seed decides how late", () => {
  const run = (frequency: number, seed: number) =>
    holds({
      code: actorClass("ABox", `${MEMBERS} void Tick(float) override { ++V; }`, "DOREPLIFETIME(ABox, V);")
        .replace("bReplicates = true", "bReplicates = PrimaryActorTick.bCanEverTick = true"),
      clients: 1,
      network: { seed },
      actors: box,
      steps: [on("server", `Box->SetNetUpdateFrequency(${frequency});`), { waitMs: 20_000 }],
    });
  // The mean number of ticks between updates. At 100 Hz, 10 ms and the delay pass the next tick three times in ten.
  for (const [frequency, ticks] of [[30, 2], [10, 4], [100, 1.3], [20, 2.5]]) {
    const count = run(frequency, 1).packets.filter(({ sentMs, contents }) => sentMs > 0 && contents.includes("Box.V"))
      .length;
    assert.ok(Math.abs(count * ticks / 600 - 1) < 0.05, `${count} updates at ${frequency} Hz`);
  }
  const ticksOf = (seed: number) => run(100, seed).packets.map(({ tick }) => tick);
  assert.deepEqual(ticksOf(1), ticksOf(1));
  assert.notDeepEqual(ticksOf(1), ticksOf(2));
});

Deno.test("on a full link, priority shares out the room, and nobody starves for ever", () => {
  const run = (bytesPerSecond: number) =>
    holds({
      code: actorClass(
        "ABox",
        `${MEMBERS} void Tick(float) override { if (HasAuthority()) ++V; }`,
        "DOREPLIFETIME(ABox, V);",
      )
        .replace("bReplicates = true", "bReplicates = PrimaryActorTick.bCanEverTick = true"),
      clients: 1,
      engine: { bytesPerSecond },
      actors: [{ name: "Box", class: "ABox", count: 30, spacing: 0 }],
      steps: [on("server", "Box1->NetPriority = 10;"), { waitMs: 4000 }],
    });
  const [full, roomy] = [run(3000), run(100_000)];
  assert.ok(sends(full, "Box1") > 3 * sends(full, "Box2") && sends(full, "Box2") > 5);
  assert.ok(causes(full, "Box2", "V", "client1").includes("saturated"));
  assert.ok(Math.abs(sends(roomy, "Box1") / sends(roomy, "Box2") - 1) < 0.15);
  const bytes = full.packets.filter(({ to, sentMs }) => to === "client1" && sentMs > 0)
    .reduce((sum, { bitCount }) => sum + bitCount / 8 + 28, 0);
  assert.ok(Math.abs(bytes / 4 - 3000) < 150, `${bytes / 4} bytes a second`);
});

Deno.test("a dormant actor costs nothing and sends nothing until it is flushed, and a late joiner still gets it", () => {
  const trace = holds({
    code: plainBox,
    actors: box,
    steps: [
      ...[on("server", "Box->V = 1; Box->SetNetDormancy(DORM_DormantAll);"), wait, expect("client1", "Box->V == 1")],
      ...[{ measure: "start" }, on("server", "Box->V = 2;"), wait, { budget: { maxComparisons: 0 } }],
      ...[{ join: "client3" }, wait, expect("client1", "Box->V == 1"), expect("client3", "Box->V == 2")],
      ...[on("server", "Box->FlushNetDormancy(); Box->V = 3;"), wait, wait, expect("client1", "Box->V == 3")],
    ],
  });
  assert.equal(causes(trace, "Box", "V", "client1").at(-1), "dormant");
});

Deno.test("a placed actor that starts dormant is not sent until it is flushed", () => {
  const trace = holds({
    code: plainBox.replace("bReplicates = true", "bReplicates = true; NetDormancy = DORM_Initial"),
    actors: [{ ...box[0], placed: true }],
    steps: [
      ...[on("server", "Box->V = 1;"), { join: "client3" }, wait, expect("client3", "Box->V == 0")],
      ...[on("server", "Box->FlushNetDormancy();"), wait, expect("client3", "Box->V == 1")],
      expect("server", "Box->NetDormancy == DORM_DormantAll"),
    ],
  });
  assert.ok(trace.packets.every(({ sentMs, contents }) => sentMs > 400 || !contents.includes("open Box")));
});

Deno.test("the push model saves comparisons and no bits, and a forgotten mark shows only when it is on", () => {
  const run = (pushModel: boolean, last: string) =>
    holds({
      code: actorClass(
        "ABox",
        `${MEMBERS} void Set(int32 To) { V = To; MARK_PROPERTY_DIRTY_FROM_NAME(ABox, V, this); }`,
        "FDoRepLifetimeParams Params; Params.bIsPushBased = true; DOREPLIFETIME_WITH_PARAMS_FAST(ABox, V, Params);",
      ),
      engine: { pushModel },
      actors: box,
      steps: [on("server", "Box->Set(1);"), wait, on("server", last), wait],
    });
  const [pushed, polled] = [run(true, "Box->Set(2);"), run(false, "Box->Set(2);")];
  assert.equal(pushed.totalBits, polled.totalBits);
  assert.equal(pushed.work.comparisons, 3);
  assert.ok(polled.work.comparisons > 24);
  assert.equal(causes(run(true, "Box->V = 2;"), "Box", "V", "client1").at(-1), "not marked");
  assert.equal(sends(run(false, "Box->V = 2;"), "Box"), 2);
});

Deno.test("a budget measures from its start, and says what was spent when it fails", () => {
  const run = (budget: object) =>
    simulate({
      code: plainBox,
      actors: box,
      steps: [on("server", "Box->V = 1;"), wait, { measure: "start" }, on("server", "Box->V = 2;"), wait, {
        budget,
        as: "spent",
      }],
    });
  const scope = { to: "client1", actor: "Box", property: "V" };
  assert.deepEqual(run({ ...scope, maxBits: 40 }).diagnostics, []);
  assert.deepEqual(run({ property: "V", minBits: 0 }).figures, { spent: 80 });
  assert.match(
    run({ ...scope, maxBits: 39 }).diagnostics[0].message,
    /at most 39 bits for Box.V to client1\. It was 40\./,
  );
  assert.match(run({ actor: "Bax", maxBits: 1 }).diagnostics[0].message, /Did you mean 'Box'/);
  assert.match(run({ property: "W", maxBits: 1 }).diagnostics[0].message, /No class .* named W/);
});

const GRADER = (access: string, flags: string) => `
  USTRUCT() struct FGrade : public FMassFragment { GENERATED_BODY() int32 Near; };
  static int32 Chunks = 0, Near = 0;
  UCLASS() class UGrader : public UMassProcessor { GENERATED_BODY() public:
    FMassEntityQuery Query;
    UGrader() : Query(*this) { ExecutionFlags = (int32)EProcessorExecutionFlags::${flags}; }
    void ConfigureQueries(const TSharedRef<FMassEntityManager>& Manager) override {
      Query.AddRequirement<FMassViewerInfoFragment>(EMassFragmentAccess::ReadOnly);
      Query.AddRequirement<FGrade>(EMassFragmentAccess::${access});
    }
    void Execute(FMassEntityManager& Manager, FMassExecutionContext& Context) override {
      Chunks = Near = 0;
      Query.ForEachEntityChunk(Context, [](FMassExecutionContext& Chunk) {
        ++Chunks;
        const TConstArrayView<FMassViewerInfoFragment> Viewers = Chunk.GetFragmentView<FMassViewerInfoFragment>();
        const TArrayView<FGrade> Grades = Chunk.GetMutableFragmentView<FGrade>();
        for (FMassExecutionContext::FEntityIterator It = Chunk.CreateEntityIterator(); It; ++It) {
          Near += Grades[It].Near = Viewers[It].ClosestViewerDistanceSq < 150 * 150;
        }
      });
    } };
  UCLASS() class AZombie : public AActor { GENERATED_BODY() };`;

Deno.test("a Mass processor visits chunks, on the machines that its flags name, within the access that it asked for", () => {
  const scenario = (access: string, flags: string, steps: object[] = []) => ({
    code: GRADER(access, flags),
    processors: ["UGrader"],
    actors: [{ name: "Zombie", class: "AZombie", count: 144, entity: true }],
    steps,
  });
  holds(scenario("ReadWrite", "Server", [
    expect("server", "Chunks == 2 && Near == 4"),
    ...[on("server", "Pawn2->SetActorLocation(FVector(500, 500, 0));"), wait, expect("server", "Near == 13")],
  ]));
  holds(scenario("ReadWrite", "Client", [expect("server", "Chunks == 0")]));
  assert.match(simulate(scenario("ReadOnly", "Server")).diagnostics[0].message, /ReadOnly, so it has no mutable view/);
});

Deno.test("a budget can count an actor's framing, and how far a client's copy strays", () => {
  const run = (budget: object) =>
    simulate({
      code: plainBox.replace("bReplicates = true", "bReplicates = bReplicateMovement = true"),
      actors: [...box, { name: "Far", class: "ABox", location: [90_000, 0, 0] }],
      steps: [on("server", "Box->SetActorLocation(FVector(300, 400, 0));"), wait, { budget, as: "spent" }],
    });
  const spent = (budget: object) => run({ to: "client1", actor: "Box", ...budget }).figures.spent;
  const { spans } = run({ minBits: 0 }).trace!.packets.findLast(({ contents }) =>
    contents.includes("Box.ReplicatedMovement")
  )!;
  assert.equal(
    spent({ minBits: 0, framing: true }),
    spans!.filter(({ path }) => path?.[0] === "Bunch: Box").reduce((sum, { length }) => sum + length, 0),
  );
  assert.equal(spent({ maxErrorCm: 10 }), 500);
  assert.match(
    run({ to: "client1", actor: "Box", maxErrorCm: 1000, within: 499 }).diagnostics[0].message,
    /no such actor/,
  );
  assert.match(run({ to: "client1", actor: "Far", maxErrorCm: 1000 }).diagnostics[0].message, /client1 lacked Far/);
});

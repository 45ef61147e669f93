/**
 * The judge here sees what the script did, the packets, and each machine's values. It sees nothing of the server's or the
 * observer's state.
 */
import assert from "node:assert/strict";
import { stringify } from "yaml";
import { machinesAt, type Reason, seededRandom, sentenceOf, TICK_MS, type Trace } from "../../core/net/mod.ts";
import { actorClass, holds, on } from "../scenarios.ts";

const SEEDS = 60;

const CODE = `
USTRUCT() struct FPair { GENERATED_BODY() UPROPERTY() int32 A = 0; UPROPERTY() int32 B = 0; int32 Own = 0; };
USTRUCT() struct FRough { GENERATED_BODY() UPROPERTY() int32 N = 0;
  bool NetSerialize(FArchive& Ar, UPackageMap*, bool& bOk) { int32 Tens = N / 10; Ar << Tens; if (Ar.IsLoading()) N = Tens * 10; return bOk = true; } };
template<> struct TStructOpsTypeTraits<FRough> : public TStructOpsTypeTraitsBase2<FRough> { enum { WithNetSerializer = true }; };
USTRUCT() struct FItem : public FFastArraySerializerItem { GENERATED_BODY() UPROPERTY() int32 N = 0; UPROPERTY() int32 M = 0; };
USTRUCT() struct FBag : public FFastArraySerializer { GENERATED_BODY() UPROPERTY() TArray<FItem> Items;
  bool NetDeltaSerialize(FNetDeltaSerializeInfo& Params) { return FastArrayDeltaSerialize<FItem, FBag>(Items, Params, *this); } };
template<> struct TStructOpsTypeTraits<FBag> : public TStructOpsTypeTraitsBase2<FBag> { enum { WithNetDeltaSerializer = true }; };
` + actorClass(
  "ABox",
  `UPROPERTY(Replicated) int32 Plain = 0; UPROPERTY(Replicated) int32 First = 0; UPROPERTY(Replicated) int32 Pushed = 0;
  UPROPERTY(Replicated) int32 Forgotten = 0; UPROPERTY(Replicated) FPair Pair; UPROPERTY(Replicated) FRough Rough;
  UPROPERTY(Replicated) TArray<int32> List; UPROPERTY(Replicated) FBag Bag; UPROPERTY(Replicated) AActor* Target = nullptr;`,
  `DOREPLIFETIME(ABox, Plain); DOREPLIFETIME_CONDITION(ABox, First, COND_OwnerOnly); DOREPLIFETIME(ABox, Pair);
  DOREPLIFETIME(ABox, Rough); DOREPLIFETIME(ABox, List); DOREPLIFETIME(ABox, Bag); DOREPLIFETIME(ABox, Target);
  FDoRepLifetimeParams Params; Params.bIsPushBased = true; DOREPLIFETIME_WITH_PARAMS_FAST(ABox, Pushed, Params);`,
).replace("bReplicates = true;", "$& SetNetUpdateFrequency(10.f);") + actorClass("AMark", "");

/** By the member that each changes and what it does. `#` becomes a number that no other step has, ending in 1. */
const MOVES: Record<string, string> = {
  "Plain set": "Box->Plain = #;",
  "Plain own": "if (Box) Box->Plain = #;",
  "First set": "Box->First = #;",
  "Forgotten set": "Box->Forgotten = #;",
  "Pushed set": "Box->Pushed = #; MARK_PROPERTY_DIRTY_FROM_NAME(ABox, Pushed, Box);",
  "Pushed unmarked": "Box->Pushed = #;",
  "Pair set": "Box->Pair.A = #;",
  "Pair other": "Box->Pair.B = #;",
  "Pair unsent": "Box->Pair.Own = #;",
  "Pair own": "if (Box) Box->Pair.B = #;",
  "Rough set": "Box->Rough.N = #;",
  "List add": "if (Box->List.Num() < 4) Box->List.Add(#); else Box->List.RemoveAt(0, 2);",
  "List own": "if (Box && Box->List.Num()) Box->List[0] = #;",
  "Bag add":
    "if (Box->Bag.Items.Num() < 3) { FItem& I = Box->Bag.Items.AddDefaulted_GetRef(); I.N = #; Box->Bag.MarkItemDirty(I); }",
  "Bag set": "if (Box->Bag.Items.Num()) { Box->Bag.Items[0].N = #; Box->Bag.MarkItemDirty(Box->Bag.Items[0]); }",
  "Bag unmarked": "if (Box->Bag.Items.Num()) Box->Bag.Items.Last().M = #;",
  "Bag remove": "if (Box->Bag.Items.Num() > 1) { Box->Bag.Items.RemoveAt(0); Box->Bag.MarkArrayDirty(); }",
  "Bag own": "if (Box && Box->Bag.Items.Num()) Box->Bag.Items[0].M = #;",
  "Target set": "Box->Target = Near;",
  "Target far": "Box->Target = Far;",
  "Target rock": "Box->Target = Rock;",
  "actor sleep": "Box->SetNetDormancy(DORM_DormantAll);",
  "actor wake": "Box->SetNetDormancy(DORM_Awake);",
  "actor flush": "Box->FlushNetDormancy();",
  "actor leave": "Box->SetActorLocation(FVector(90000, 0, 0));",
  "actor return": "Box->SetActorLocation(FVector(0, 0, 0));",
};

interface Deed {
  readonly move: string;
  readonly timeMs: number;
  readonly number: string;
  readonly line: number;
}

function play(seed: number) {
  const random = seededRandom(seed);
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  let nowMs = 0;
  const script = Array.from({ length: 45 }, (_, index) => {
    const move = pick(Object.keys(MOVES));
    const number = `${1001 + 10 * index}`;
    const waitMs = move === "actor leave" ? pick([100, 5500]) : pick([0, 100, 100, 300]);
    const step = on(move.endsWith("own") ? "client1" : "server", `/*${number}*/${MOVES[move].replace("#", number)}`);
    return { move, number, timeMs: (nowMs += waitMs) - waitMs, steps: [step, ...waitMs ? [{ waitMs }] : []] };
  });
  const data = {
    code: CODE,
    clients: 1,
    engine: { pushModel: true },
    actors: [
      { name: "Box", class: "ABox", placed: seed % 2 === 0 },
      { name: "Near", class: "AMark" },
      { name: "Far", class: "AMark", location: [90_000, 0, 0] },
      { name: "Rock", class: "AActor" },
    ],
    network: { loss: pick([0, 0.2, 0.4]), jitterMs: pick([0, 120]), seed },
    steps: [...script.flatMap(({ steps }) => steps), { waitMs: 500 }],
  };
  const lines = stringify(data).split("\n");
  const deeds = script.map((deed) => ({
    ...deed,
    line: 1 + lines.findIndex((it) => it.includes(`/*${deed.number}*/`)),
  }));
  return { trace: holds(data), deeds };
}

/** One moment at which client1's `member` is not the server's, or at which it has no Box. */
interface Case {
  readonly trace: Trace;
  /** Those that have been done. */
  readonly deeds: readonly Deed[];
  /** When the script next acts, or ends. */
  readonly nextDeedMs: number;
  readonly timeMs: number;
  readonly member: string;
  readonly theirs: string | undefined;
  readonly ours: string;
}

function isTrue(why: Reason, { trace, deeds, nextDeedMs, timeMs, member, theirs, ours }: Case): boolean {
  const item = theirs === undefined ? "open Box" : `Box.${member}`;
  const toClient = trace.packets.filter(({ to }) => to === "client1");
  const carriers = toClient.filter(({ contents, sentMs }) => contents.includes(item) && sentMs <= timeMs);
  const packet = carriers.find(({ id }) => id === why.packet);
  const cited = deeds.find(({ line }) => line === why.at?.line);
  const last = (pattern: RegExp) => deeds.findLast(({ move }) => pattern.test(move));
  const lastWrite = last(new RegExp(`^${member} (?!own)`));
  const isFar = last(/leave|return/)?.move === "actor leave";
  const isOnlyIn = (holder = "", other = "") =>
    !!cited && holder.includes(cited.number) && !other.includes(cited.number);
  const hasFailed = () => {
    const { kind } = why.values!.mishap as Reason<"overtaken" | "beforeOpening" | "droppedByChance">;
    if (!packet || packet.ack?.delivered) return false;
    const { id, arrivalMs } = packet;
    if (arrivalMs === undefined) return kind === "droppedByChance";
    if (kind === "overtaken") return toClient.some((other) => other.id > id && other.arrivalMs! <= arrivalMs);
    const opening = toClient.findLast((other) => other.id < id && other.contents.includes("open Box"));
    return kind === "beforeOpening" && !opening!.ack?.delivered;
  };
  /** The server has something to send: a change, or a packet that failed, since the last that carried it. */
  const isOwed = () => {
    const sentMs = carriers.at(-1)?.sentMs ?? -Infinity;
    return theirs === undefined || (lastWrite?.timeMs ?? -Infinity) >= sentMs ||
      toClient.some(({ contents, ack }) => contents.includes(item) && ack?.delivered === false && ack.timeMs >= sentMs);
  };
  const numbersIn = (text = "") => text.match(/\d{4}/g) ?? [];
  switch (why.kind) {
    case "inFlight":
      return packet !== undefined && packet.arrivalMs! >= timeMs - TICK_MS;
    case "lost":
    case "openingLost":
      return hasFailed();
    case "resent":
      return hasFailed() && carriers.some(({ id, arrivalMs }) => id > packet!.id && arrivalMs! >= timeMs - TICK_MS);
    case "notDue": {
      // Unless the script steps in, it does go within one update period, and a tick of delay.
      const soon = timeMs + 100 + 2 * TICK_MS;
      const goes = toClient.some(({ contents, sentMs }) =>
        contents.includes(item) && sentMs > timeMs && sentMs <= soon
      );
      return isOwed() && (goes || nextDeedMs <= soon);
    }
    case "dormant":
      return last(/sleep|wake/)?.move === "actor sleep" && isOwed();
    case "notRelevant":
      return isFar && isOwed() && /beyond its cull distance/.test(sentenceOf(why));
    case "condition":
      return member === "First" && /COND_OwnerOnly: this client does not own/.test(sentenceOf(why));
    case "notRegistered":
      return member === "Forgotten";
    case "notMarked":
      // An opening goes again as it was first written.
      return cited === lastWrite && cited?.move === "Pushed unmarked" &&
        !carriers.some(({ sentMs, ack, contents }) =>
          sentMs > cited.timeMs && ack?.delivered && !contents.includes("open Box")
        );
    case "itemNotMarked":
      return cited?.move === "Bag unmarked" && isOnlyIn(ours, theirs);
    case "beforeFlush":
      return member === "Bag" && /flush|wake/.test(cited?.move ?? "") &&
        deeds.some(({ move, line }) => /^Bag (add|set|remove)/.test(move) && line < cited!.line) &&
        deeds.some(({ move, line }) => move === "actor sleep" && line < cited!.line);
    case "changedHere":
      return cited?.move === `${member} own` && isOnlyIn(theirs, ours);
    case "partNotSent":
      return why.values!.part === "Pair.Own" && last(/Pair unsent/) !== undefined;
    case "altered":
      return member === "Rough" && Number(numbersIn(theirs)[0]) === Number(numbersIn(ours)[0]) - 1;
    case "targetDoesNotReplicate":
      return lastWrite?.move === "Target rock" && /null/.test(theirs!);
    case "targetAbsent": {
      const { objects } = machinesAt(trace, timeMs).machines[1];
      return /null/.test(theirs!) && ours.includes(`${why.values!.target}`) &&
        !objects.some(({ name }) => name === why.values!.target);
    }
    case "itemOrder":
      return `${numbersIn(ours).sort()}` === `${numbersIn(theirs).sort()}`;
    case "staleItem":
      return last(/Bag remove/) !== undefined && numbersIn(theirs).some((number) => !ours.includes(number));
    default:
      return false;
  }
}

Deno.test("wherever a client's value is not the server's, there is one reason, and it is true", () => {
  const seen = new Set<string>();
  const wrong = new Map<string, string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { trace, deeds } = play(seed);
    for (let tick = 0; tick * TICK_MS < trace.durationMs; tick++) {
      const timeMs = Math.round(tick * TICK_MS);
      const [original, copy] = machinesAt(trace, timeMs).machines.map(({ objects }) =>
        objects.find(({ name }) => name === "Box")
      );
      const done = deeds.filter((deed) => deed.timeMs <= timeMs);
      const nextDeedMs = deeds[done.length]?.timeMs ?? trace.durationMs;
      original!.members.forEach(({ name: member, value: ours, digest }, index) => {
        const theirs = copy?.members[index].value;
        if (theirs === ours && copy!.members[index].digest === digest) return;
        const { reasons } = trace.properties.find(({ property }) => property === member)!.deliveries[0];
        const { why } = reasons!.findLast(({ fromMs }) => fromMs <= timeMs)!;
        seen.add(why.kind);
        const key = `${member} ${why.kind}`;
        if (wrong.has(key) || isTrue(why, { trace, deeds: done, nextDeedMs, timeMs, member, theirs, ours })) return;
        wrong.set(key, `Seed ${seed}, ${timeMs} ms: ${member} is ${theirs} for ${ours}. ${sentenceOf(why)}`);
      });
    }
  }
  assert.deepEqual([...wrong.values()], []);
  const expected = "inFlight lost openingLost resent notDue dormant notRelevant condition notRegistered notMarked " +
    "itemNotMarked beforeFlush changedHere partNotSent altered targetDoesNotReplicate targetAbsent";
  assert.deepEqual(expected.split(" ").filter((kind) => !seen.has(kind)), []);
});

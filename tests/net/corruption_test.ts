import assert from "node:assert/strict";
import { actorClass, on, simulate, wait } from "../scenarios.ts";

const CODE = `
UCLASS() class UItem : public UObject { GENERATED_BODY() public: UPROPERTY(Replicated) FName Kind;
  bool IsSupportedForNetworking() const override { return true; }
  void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override { DOREPLIFETIME(UItem, Kind); } };
USTRUCT() struct FSlot : public FFastArraySerializerItem { GENERATED_BODY() UPROPERTY() AActor* Who; };
USTRUCT() struct FSlots : public FFastArraySerializer { GENERATED_BODY() UPROPERTY() TArray<FSlot> Items;
  bool NetDeltaSerialize(FNetDeltaSerializeInfo& Params) { return FastArrayDeltaSerialize<FSlot, FSlots>(Items, Params, *this); } };
template<> struct TStructOpsTypeTraits<FSlots> : public TStructOpsTypeTraitsBase2<FSlots> { enum { WithNetDeltaSerializer = true }; };
` + actorClass(
  "ABox",
  `UPROPERTY(Replicated) TArray<FString> Names; UPROPERTY(Replicated) UItem* Item; UPROPERTY(Replicated) FSlots Slots;
  UFUNCTION(Server, Reliable) void Ask(AActor* Who, const TArray<FVector_NetQuantize>& Points); void Ask_Implementation(AActor*, const TArray<FVector_NetQuantize>&) {}
  void Fill() { bReplicateUsingRegisteredSubObjectList = true; Names.Add("a"); Item = NewObject<UItem>(this); Item->Kind = "b"; AddReplicatedSubObject(Item);
    Slots.Items.AddDefaulted_GetRef().Who = this; Slots.MarkItemDirty(Slots.Items[0]); }`,
  "DOREPLIFETIME(ABox, Names); DOREPLIFETIME(ABox, Item); DOREPLIFETIME(ABox, Slots);",
);

const EVENTS = {
  "an update": [{ to: "client1" }, on("server", "Box->Fill();")],
  "a new actor": [
    { to: "client1" },
    on("server", "GetWorld()->SpawnActor<ABox>(FVector(1, 2, 3), FRotator())->SetOwner(Pawn1);"),
  ],
  "a Server RPC": [{ from: "client1" }, on("client1", "Box->Ask(Pawn1, {FVector(1, 2, 3)});")],
} as const;

/** CORRUPTION_STRIDE=1 flips every bit. */
const STRIDE = Number(Deno.env.get("CORRUPTION_STRIDE") ?? 17);

for (const [name, [direction, event]] of Object.entries(EVENTS)) {
  Deno.test(`a flipped bit in ${name} closes the connection or is misread, and never throws`, () => {
    const run = (...steps: object[]) =>
      simulate({
        code: CODE,
        clients: 1,
        actors: [{ name: "Box", class: "ABox", owner: "PC1" }],
        steps: [...steps, event, wait],
      }, false);
    const { bitCount } = run().trace!.packets.find(({ sentMs, contents }) => sentMs > 0 && contents.length > 0)!;
    const endings = new Set<boolean>();
    for (let bit = 0; bit < bitCount; bit += STRIDE) {
      const { diagnostics, trace } = run({ corrupt: { ...direction, bit } });
      assert.deepEqual(diagnostics.filter(({ severity }) => severity === "error"), [], `bit ${bit}`);
      endings.add(trace!.machines[1].connected);
    }
    assert.equal(endings.size, 2);
  });
}

import assert from "node:assert/strict";
import { completionsAt, engineOutline, SPECIFIERS } from "../../../client/completion/completion.ts";
import { CompletionClient } from "../../../client/completion/completion_client.ts";
import { HELP } from "../../../client/strings/help.ts";

const HEADER = `
USTRUCT() struct FSlot { GENERATED_BODY() UPROPERTY() int32 Count; };
UENUM() enum class EStance : uint8 { Standing, Prone };
UCLASS() class AHero : public AActor {
  GENERATED_BODY()
public:
  // Rounds in the clip.
  UPROPERTY(Replicated)
  int32 Ammo;
  UPROPERTY() TArray<FSlot> Slots;
  UPROPERTY() TObjectPtr<AHero> Friend;
  void Act(FArchive& Ar);
};`;

/** `|` marks where the name starts. */
function completionsIn(body: string, name?: string) {
  const text = `#include "Hero.h"\nvoid AHero::Act(FArchive& Ar)\n{\n${body}\n}\n`;
  const files = [{ name: "Hero.h", text: HEADER }, { name: "Hero.cpp", text: text.replace("|", "") }];
  return completionsAt({ files, file: "Hero.cpp", nameAt: text.indexOf("|"), name });
}

const CASES: [code: string, offered: string[], notOffered: string[]][] = [
  ["|", ["Ar", "Ammo", "HasAuthority", "FVector", "DOREPLIFETIME", "return"], ["Count", "Prone", "__Hurry"]],
  ["DOREPLIFETIME_CONDITION(AHero, Ammo, |COND_", ["COND_OwnerOnly", "Ammo"], []],
  ["if (Ar.|", ["SerializeBits", "IsSaving"], ["Ammo", "__Handle"]],
  ["Slots.|", ["Add", "Num"], ["Count"]],
  ["Slots[Ammo - 1].|", ["Count"], ["Add"]],
  ["Friend->Slots.Last().|", ["Count"], ["Add"]],
  ["GetOwner()->|", ["SetOwner"], ["Ammo"]],
  ["Cast<AHero>(GetOwner())->|", ["Ammo", "SetOwner"], []],
  ["this->|", ["Ammo"], ["FVector"]],
  ["Super::|", ["BeginPlay"], ["Ammo"]],
  ["EStance::|", ["Prone"], ["Ammo"]],
  ["FMath::|", ["Clamp"], ["Ammo"]],
  ["const FVector Aim = GetActorLocation();\nAim.|", ["X", "Size"], ["Ammo"]],
  ["for (auto& Slot : Slots) {\nSlot.|\n}", ["Count"], ["Add"]],
  ["if (auto* Other = Cast<AHero>(Owner))\n{\nOther->|\n}", ["Ammo"], []],
  ["auto Loop = Loop;\nLoop.|", [], ["Ammo"]],
  ["Unknown.|", [], ["Ammo"]],
  ["UPROPERTY(EditAnywhere, |", ["ReplicatedUsing"], ["Reliable"]],
];

Deno.test("completion follows the type of what stands before the cursor, in half-typed code", () => {
  for (const [code, offered, notOffered] of CASES) {
    const names = completionsIn(code).map(({ name }) => name);
    assert.deepEqual(offered.filter((name) => !names.includes(name)), [], code);
    assert.deepEqual(notOffered.filter((name) => names.includes(name)), [], code);
  }
});

Deno.test("help gives a member's declaration, comment and place, and an engine function's signature", () => {
  const [{ signatures, comment, at }] = completionsIn("|Ammo = 0;", "Ammo");
  assert.deepEqual([signatures, comment, at?.file, at?.line], [["int32 Ammo"], "Rounds in the clip.", "Hero.h", 9]);
  assert.deepEqual(completionsIn("Ar.|SerializeInt(A, 4);", "SerializeInt")[0].signatures, [
    "void SerializeInt(uint32& Value, uint32 Max)",
  ]);
});

Deno.test("completion can be asked at the end of any prefix of a file", () => {
  for (let length = 0; length <= HEADER.length; length += 3) {
    const files = [{ name: "Hero.h", text: HEADER.slice(0, length) }];
    assert.ok(Array.isArray(completionsAt({ files, file: "Hero.h", nameAt: length })));
  }
});

Deno.test("help is about names that the prelude has, and covers every condition", () => {
  const declared = engineOutline().flatMap((entry) => [entry, ...entry.members ?? []]).map(({ name }) => name);
  const known = new Set([...declared, ...Object.values(SPECIFIERS).flat()]);
  assert.deepEqual(Object.keys(HELP.help).filter((name) => !known.has(name)), []);
  const conditions = declared.filter((name) => name.startsWith("COND_"));
  assert.ok(conditions.length > 10);
  assert.deepEqual(conditions.filter((name) => !(name in HELP.help)), []);
});

Deno.test("a tooltip's question waits for a list that is on its way", async () => {
  const worker = {
    onmessage: (_: unknown) => {},
    postMessage({ request }: { request?: { name?: string } }) {
      const result = { completions: [{ name: request?.name ?? "listed" }] };
      if (request) queueMicrotask(() => worker.onmessage({ data: { kind: "result", result } }));
    },
    terminate() {},
  };
  const file = { name: "A.h", text: "" };
  const client = new CompletionClient(() => worker as unknown as Worker, () => [file]);
  const answers = Promise.all([client.ask(file, 0), client.ask(file, 0, "pointed at")]);
  worker.onmessage({ data: { kind: "ready" } });
  assert.deepEqual(await answers, [[{ name: "listed" }], [{ name: "pointed at" }]]);
  client.stop();
});

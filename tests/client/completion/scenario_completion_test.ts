import assert from "node:assert/strict";
import { completionsAt } from "../../../client/completion/completion.ts";
import { scenarioCompletionsAt } from "../../../client/completion/scenario_completion.ts";

const HEADER = {
  name: "Source/Game/Door.h",
  isFromFolder: true,
  text: `UCLASS() class GAME_API ADoor : public AActor { GENERATED_BODY() public:
    UPROPERTY(Replicated) bool bOpen; UPROPERTY() AHero* Opener; void Slam(); };
    UCLASS() class AHero : public ACharacter { GENERATED_BODY() int32 Ammo; };
    struct FPlain {};`,
};
const CAST = "classes: { pawn: AHero }\nactors:\n  - { name: Door, class: ADoor }\n";

/** `@` marks the cursor. */
function offered(marked: string): string[] {
  const files = [HEADER, { name: "a.yaml", text: marked.replace("@", "") }];
  return scenarioCompletionsAt({ files, file: "a.yaml", nameAt: marked.indexOf("@") }).map(({ name }) => name);
}

const CASES: [text: string, has: string[], lacks: string[]][] = [
  ["@", ["sources", "steps", "assume"], ["waitMs"]],
  [`${CAST}@`, ["steps"], ["owner"]],
  ["steps:\n  - @", ["do", "expect", "waitMs", "join", "repeat"], ["sources"]],
  ["steps:\n- on: server\n  @", ["do"], ["sources", "server"]],
  ['steps:\n  - { do: "a: [b", @ }', ["on"], ["sources"]],
  ["steps:\n  - on: server\n    do: |\n      A: {\n\n      B\n  - @", ["waitMs"], ["AActor"]],
  ["steps:\n  - { repeat: 2, steps: [{ budget: { @", ["maxBits"], ["do"]],
  ["steps:\n  - { on: @ }\n  - { join: client3 }", ["server", "client1", "client3"], ["client4", "replay", "do"]],
  ["clients: 1\nsteps:\n  - join: @", ["client2"], ["server"]],
  ["server: @", ["dedicated", "listen"], ["steps"]],
  ["engine:\n  pushModel: @", ["true", "false"], []],
  ["actors:\n  - name: A\n    class: @", ["ADoor", "AHero", "AActor"], ["FPlain", "UObject"]],
  ["classes: { pawn: @", ["AHero"], ["ADoor"]],
  [`${CAST}  - { name: Key, owner: @`, ["Door", "PC1", "Pawn2"], ["PC0"]],
  [`steps:\n  - { on: server, do: "@\n${CAST}`, ["Door", "GameState", "FMath"], ["waitMs"]],
  [`${CAST}steps:\n  - { on: server, do: "Door->@" }`, ["bOpen", "Slam", "Destroy"], ["Ammo"]],
  [`${CAST}steps:\n  - on: client1\n    expect: Door->bOpen && Door->Opener->@`, ["Ammo"], ["bOpen"]],
  [`${CAST}steps:\n  - do: |\n      AHero* Mine = Pawn1;\n      Mine->@`, ["Ammo"], ["bOpen"]],
  [`${CAST}steps:\n  - { read: 'Pawn2->@`, ["Ammo"], ["bOpen"]],
  [`${CAST}steps:\n  - { sameAsServer: "Door->@`, ["bOpen"], []],
  ['assume: { Rain: "FMath::@', ["Abs"], []],
  ['defaults: { ADoor: { Opener: "@', ["AHero"], ["PC1"]],
  ["defaults:\n  ADoor: { @", ["bOpen"], ["Slam"]],
  ["sources: [Source/@", ["Game"], ["Source"]],
  ["sources:\n  - Source/Game/@", ["Door.h"], []],
  ["code: |\n  class ALamp : public AActor {};\nactors:\n  - { class: @", ["ALamp"], []],
];

for (const [text, has, lacks] of CASES) {
  Deno.test(`a scenario completes ${JSON.stringify(text.replace(CAST, "…"))}`, () => {
    const names = offered(text);
    assert.deepEqual([...has, ...lacks].filter((name) => names.includes(name)), has);
  });
}

Deno.test("nothing is offered in a comment or in prose", () => {
  for (
    const text of [
      "# @",
      "steps:\n  - because: The @",
      "steps:\n  - { waitMs: 1 } # @",
      "steps:\n  - logged: @",
      "constructor: @",
    ]
  ) {
    assert.deepEqual(offered(text), [], text);
  }
});

Deno.test("a project over the limit for loose files still completes its own names", () => {
  const text = "void ADoor::Slam()\n{\n  Opener->\n}";
  const padding = { name: "Source/Big.h", text: `//${" ".repeat(2 ** 21)}`, isFromFolder: true };
  const files = [HEADER, padding, { name: "Source/Door.cpp", text, isFromFolder: true }];
  const found = completionsAt({ files, file: "Source/Door.cpp", nameAt: text.indexOf("->") + 2 });
  assert.ok(found.some(({ name }) => name === "Ammo"));
});

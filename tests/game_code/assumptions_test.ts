import assert from "node:assert/strict";
import { actorClass, expect, holds, on, simulate, wait } from "../scenarios.ts";
import { work } from "./bench.ts";

const [ASSUMED, SKIPPED] = ["warning assumed", "note skipped-call"];

const MEETINGS: [body: string, n: number][] = [
  ["N = 5; N = UWeather::Get(this).Wind[2]->Speed();", 0],
  ["if (!UWeather::IsRaining()) N = 1;", 1],
  ["N = Unknown() + 3;", 3],
  ["N = 7 - Unknown() * 2.5f;", 7],
  ["N = 1 << Unknown();", 1],
  ["N = 4; N += Unknown();", 4],
  ["N = Unknown() == nullptr;", 1],
  ["N = Unknown() != EOther::Kind;", 1],
  ["N = Unknown() ? 1 : 2;", 2],
  ["N = Wood > 0 ? Unknown() : 9;", 0],
  ["N = FMath::Max(Unknown(), 6);", 6],
  ["N = 1 + FMath::Abs(Unknown()) * 0;", 1],
  ["N = (FVector(1, 2, 3) + Unknown()).Y;", 2],
  ["N = !Cast<APawn>(Unknown());", 1],
  ["N = 2; for (auto& Each : Unknown()) N++;", 2],
  ["switch (Unknown()) { case EOther::A: N = 1; break; default: N = 2; }", 2],
  ["auto Kept = Unknown(); FOther Copy = Kept; N = 3 + static_cast<int32>(Copy);", 3],
  ["int32 Values[2] = {8, 9}; N = Values[Unknown()];", 8],
  ["TArray<FOther> List; List.Add(FOther(1)); List.Add({}); N = List.Num() + List[1].Size;", 2],
  ["auto Get = [&] { return Unknown(++N); }; int32 Got = Get(); N += Got;", 1],
  [`N = FString::Printf(TEXT("a%sb"), *Unknown()).Len();`, 2],
  ["for (int32 I = 0; I < 50; I++) N += 1 + Unknown();", 50],
];
for (const [body, n] of MEETINGS) {
  Deno.test(`an opaque value is zero, with one warning: ${body}`, () => {
    const run = work(body);
    assert.equal(run.n, n, run.messages.join("\n"));
    assert.equal(run.said.filter((entry) => entry === ASSUMED).length, 1, run.messages.join("\n"));
  });
}

Deno.test("the warning has the name, the place, the value and the way to set another", () => {
  const [warning] = work("\nif (UWeather::IsRaining(this)) N = 1;").diagnostics;
  assert.match(warning.message, /^UWeather::IsRaining was taken as false.*assume: \{ UWeather::IsRaining: /);
  assert.equal(warning.line, 6);
});

Deno.test("an assumption that the run never gets to says nothing", () => {
  assert.deepEqual(work("if (Wood < 0) { N = Unknown(); Other(); }").said, []);
});

Deno.test("a dropped call is one note, and its arguments still run", () => {
  const run = work("UOther::Get(++N)->Part().Play(Deeper(++N), {++N}, FVector); Thing.Volume = ++N;");
  assert.deepEqual([run.n, run.said], [4, [SKIPPED, SKIPPED]]);
});

Deno.test("a call that could write what matters is a warning, whatever it is called", () => {
  for (
    const body of [
      "UCrafting::ConsumeMaterials(Wood, 5);",
      "PlayAnimSound(&Wood);",
      "int32& Alias = Wood; Spend(Alias);",
      "int32* Pointer = &Wood; Spend(Pointer);",
      "RunLater([this] { Wood = 3; });",
      "FVector Place; FindCamera(Place);",
      "TArray<int32> List = {2, 1}; List.Rearrange();",
    ]
  ) assert.deepEqual(work(body).said, [ASSUMED], body);
  assert.deepEqual(work("N = Spend(Wood);").said, [ASSUMED]);
  assert.deepEqual(work("Show(Wood + 1); Tell(N);").said, [SKIPPED, SKIPPED]);
  assert.deepEqual(work(`UGameplayStatics::PlaySound2D(this, nullptr, Wood);`).said, [SKIPPED]);
});

Deno.test("a name close to one of the user's is a warning with a suggestion", () => {
  const run = work("Wodo -= 5;");
  assert.deepEqual([run.wood, run.said], [10, [ASSUMED]]);
  assert.match(run.messages[0], /Did you mean 'Wood'/);
});

Deno.test("what cannot be the engine's is still wrong C++", () => {
  const before = "struct FOwn { int32 Size; }; enum class EOwn { First };";
  for (const body of ["N = FOwn().Other;", "EOwn Kind = EOwn::Second;", "N = FOwn();", "APawn* Pawn = this;"]) {
    assert.deepEqual(work(body, { before }).said, ["error type"], body);
  }
});

Deno.test("'assume' gives a value, and Class::Name is the more exact", () => {
  const body = "N = UWeather::Level() * 100 + UTide::Level() * 10 + Forecast().Hours;";
  const run = work(body, { assume: { Level: 1, "UTide::Level": "2", Hours: "Wood - 7" } });
  assert.deepEqual([run.n, new Set(run.said)], [123, new Set(["note assumed"])]);
  assert.equal(work("Level = 3; Level.Rise(); N = Level;", { assume: { Level: "8" } }).n, 8);
  assert.equal(work("N = Held;", { members: "FOther Held;", assume: { "ABench::Held": "4" } }).n, 4);
  assert.equal(work("N = Target()->HasAuthority();", { assume: { Target: "this" } }).n, 1);
  assert.deepEqual(work("", { assume: { Level: "1" } }).said, ["note unused-assumption"]);
  assert.deepEqual(work("N = Level();", { assume: { Level: "1 +" } }).said, ["error syntax"]);
});

Deno.test("a fault says which assumption it follows from", () => {
  const run = work("AActor* Found = Cast<AActor>(FindBoss());\nN = 1;\nFound->Destroy();");
  assert.match(run.messages[0], /'Found' is null.*This follows from the assumption about FindBoss, at test.yaml:5/);
  assert.doesNotMatch(work("AActor* None = nullptr; None->Destroy();").messages[0], /assumption/);
});

Deno.test("an unknown call through a null pointer goes on, and says that Unreal would not", () => {
  const run = work("Hud->Refresh(); N = 1;", { members: "UPROPERTY() UOtherWidget* Hud;" });
  assert.deepEqual([run.n, run.said], [1, ["note null-receiver", SKIPPED]]);
});

Deno.test("a class with an undeclared base runs on the base that its name implies", () => {
  const { diagnostics, outcomes } = simulate({
    code: actorClass(
      "AHero",
      "UPROPERTY(Replicated) int32 Level = 1; void BeginPlay() override { Super::BeginPlay(); Level += Bonus; }",
      "DOREPLIFETIME(AHero, Level);",
      "AModularCharacter, public ITeamAgent",
    ),
    classes: { pawn: "AHero" },
    steps: [on("server", "Pawn1->Level = 4;"), wait, expect("client2", "Pawn1->Level == 4 && Cast<ACharacter>(Pawn1)")],
  });
  assert.deepEqual(outcomes.map(({ passed }) => passed), [true]);
  assert.match(diagnostics[0].message, /AModularCharacter was taken as a plain ACharacter/);
});

Deno.test("a pointer to an undeclared class is kept only where its object fits", () => {
  const members = "void Take(USceneComponent* Part) { N = Part ? 1 : 2; }";
  const run = work("Take(NewObject<UOtherComponent>(this));", { members });
  assert.deepEqual([run.n, run.said], [2, [ASSUMED]]);
});

Deno.test("a Blueprint event does nothing, and its result is assumed", () => {
  const members = "UFUNCTION(BlueprintImplementableEvent) void Flash(); " +
    "UFUNCTION(BlueprintImplementableEvent) int32 Bonus(int32 Base);";
  const run = work("Flash(); N = 1 + Bonus(2);", { members });
  assert.deepEqual([run.n, run.said], [1, [ASSUMED, SKIPPED]]);
  assert.equal(work("N = Bonus(2);", { members, assume: { Bonus: "6" } }).n, 6);
  assert.deepEqual(work("N = Bonus(2);", { members, strict: true }).said, ["error unsupported"]);
});

Deno.test("'defaults' follow the constructor on every machine, and in the default object", () => {
  const code = `UCLASS() class ABase : public AActor { GENERATED_BODY() public: int32 A = 1; FVector V; };
    UCLASS() class AKid : public ABase { GENERATED_BODY() public: AKid() { A = 2; } private: int32 B = 0; };`;
  const defaults = { AKid: { B: "A_VALUE", "V.Y": 5, bReplicates: true }, ABase: { A: 3, V: "{1, 2, 3}" } };
  const same = "It->A == 3 && It->B == 9 && It->V == FVector(1, 5, 3) && GetDefault<AKid>()->B == 9";
  const actors = [{ name: "It", class: "AKid" }];
  holds({
    code: `#define A_VALUE 9\n${code}`,
    defaults,
    actors,
    steps: [expect("server", same), expect("client1", same)],
  });
  const [mistake] = simulate({ code, defaults: { ABase: { Vv: 1, bReplicate: 1 } } }).diagnostics;
  assert.match(mistake.message, /ABase has no member variable named 'Vv'/);
});

Deno.test("'autoRegister' sends an unregistered property to everyone", () => {
  const run = (autoRegister: boolean) =>
    simulate({
      code: actorClass("ABox", "UPROPERTY(Replicated) int32 N;"),
      engine: { autoRegister },
      actors: [{ name: "Box", class: "ABox" }],
      steps: [on("server", "Box->N = 3;"), wait, expect("client2", "Box->N == 3")],
    }).diagnostics.map(({ code }) => code);
  assert.deepEqual([run(true), run(false)], [[], ["expectation", "unregistered-property"]]);
});

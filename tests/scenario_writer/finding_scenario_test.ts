import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { type AuditDiagnostic, auditProject } from "../../core/audit/mod.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { runScenario } from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { canShowFinding, writeFindingScenario } from "../../core/scenario_writer/mod.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { assertHolds, errorsOf, FAST_ARRAY, filesOf, run, uclass } from "./writing.ts";

function findingIn(code: string, wanted: string): AuditDiagnostic {
  const { diagnostics } = auditProject(filesOf(code));
  const finding = diagnostics.find((entry) => entry.code === wanted && entry.severity === "warning");
  assert(finding, JSON.stringify(diagnostics));
  return finding;
}

function scenarioFor(code: string, wanted: string): string | undefined {
  return writeFindingScenario(filesOf(code), findingIn(code, wanted), { sources: ["Game.h"] });
}

function pawnWithInput(members: string): string {
  const binding = `virtual void SetupPlayerInputComponent(UInputComponent* Input) override
  { Input->BindAction("Use", IE_Pressed, this, &AHero::Use); }`;
  return uclass("AHero", `${binding}\n${members}`, { base: "APawn" });
}

function withoutSuper(base: string, signature: string, call: string, sets = "bReplicates = true;"): Case {
  const result = signature.startsWith("Replicate") ? "bool" : "void";
  const members = `UPROPERTY(Replicated) int32 Size = 0;
  virtual ${result} ${signature} override { /*call*/ ${result === "bool" ? "return true;" : ""} }`;
  return {
    code: "missing-super",
    source: uclass("UPart", "", { base: "UActorComponent", sets: "SetIsReplicatedByDefault(true);" }) +
      uclass("AThing", members, { base, sets }),
    mend: ["/*call*/", `Super::${call};`],
    shows: /parent's/,
  };
}

interface Case {
  readonly code: string;
  readonly source: string;
  /** Text of the source, and what replaces it. */
  readonly mend?: readonly [string, string];
  readonly shows: RegExp;
}

const BULLET = uclass("ABullet", "");
const TICKS = "bReplicates = PrimaryActorTick.bCanEverTick = true;";

const CASES: Readonly<Record<string, Case>> = {
  "an unregistered property": {
    code: "unregistered-property",
    source: uclass("AJar", "UPROPERTY(Replicated) FString Label;", { registers: "/*none*/" }),
    mend: ["/*none*/", "DOREPLIFETIME(AJar, Label);"],
    shows: /not registered/,
  },
  "a lifetime function without Super": {
    code: "missing-super",
    source: uclass("AJar", "UPROPERTY(Replicated) int32 Size;").replace("Super::GetLifetimeReplicatedProps", "(void)"),
    mend: ["(void)", "Super::GetLifetimeReplicatedProps"],
    shows: /parent's/,
  },
  "a component's lifetime function without Super": {
    code: "missing-super",
    source: uclass("UBag", "UPROPERTY(Replicated) int32 Size;", { base: "UActorComponent" })
      .replace("Super::GetLifetimeReplicatedProps", "(void)"),
    mend: ["(void)", "Super::GetLifetimeReplicatedProps"],
    shows: /parent's/,
  },
  "BeginPlay without Super": withoutSuper("AActor", "BeginPlay()", "BeginPlay()"),
  "PreReplication without Super": withoutSuper(
    "AActor",
    "PreReplication(IRepChangedPropertyTracker& T)",
    "PreReplication(T)",
  ),
  "PossessedBy without Super": withoutSuper("APawn", "PossessedBy(AController* C)", "PossessedBy(C)"),
  "OnPossess without Super": withoutSuper("APlayerController", "OnPossess(APawn* P)", "OnPossess(P)"),
  "OnRep_PlayerState without Super": withoutSuper("APawn", "OnRep_PlayerState()", "OnRep_PlayerState()"),
  "PostInitializeComponents without Super": withoutSuper(
    "APlayerState",
    "PostInitializeComponents()",
    "PostInitializeComponents()",
  ),
  "ReplicateSubobjects without Super": withoutSuper(
    "AActor",
    "ReplicateSubobjects(UActorChannel* C, FOutBunch* B, FReplicationFlags* F)",
    "ReplicateSubobjects(C, B, F)",
    'bReplicates = true; CreateDefaultSubobject<UPart>(TEXT("Part"));',
  ),
  "a property on the game mode": {
    code: "never-replicated",
    source: uclass("AMode", "UPROPERTY(Replicated) int32 Wave;", { base: "AGameModeBase", sets: "" }),
    shows: /never crosses.*has no GameMode/,
  },
  "a Server RPC on the game state": {
    code: "never-replicated",
    source: uclass("AMatch", "UFUNCTION(Server, Reliable) void Vote(); void Vote_Implementation() {}", {
      base: "AGameStateBase",
    }),
    shows: /does not own/,
  },
  "a write in an input handler": {
    code: "client-write",
    source: pawnWithInput(`UPROPERTY(Replicated) int32 Uses = 0; void Use() { ++Uses; }
      UFUNCTION(Server, Reliable) void ServerUse(); void ServerUse_Implementation() { Uses += 1; }`),
    mend: ["++Uses;", "ServerUse();"],
    shows: /It is 1 there, and 0 on the server/,
  },
  "a multicast from an input handler": {
    code: "multicast-from-client",
    source: pawnWithInput(`void Use() { Wave(); }
      UFUNCTION(NetMulticast, Reliable) void Wave(); void Wave_Implementation() {}
      UFUNCTION(Server, Reliable) void ServerWave(); void ServerWave_Implementation() { this->Wave(); }`),
    mend: ["{ Wave(); }", "{ ServerWave(); }"],
    shows: /Wave to have run/,
  },
  "the game mode in BeginPlay": {
    code: "server-only-on-client",
    source: uclass(
      "AJar",
      `virtual void BeginPlay() override
      { Super::BeginPlay(); /*guard*/ GetWorld()->GetAuthGameMode()->SetActorTickEnabled(true); }`,
    ),
    mend: ["/*guard*/", "if (HasAuthority())"],
    shows: /On client1: .* is null/,
  },
  "a spawn in an input handler": {
    code: "server-only-on-client",
    source: BULLET + pawnWithInput(`UPROPERTY(EditAnywhere) TSubclassOf<ABullet> Kind;
      void Use() { /*guard*/ GetWorld()->SpawnActor<ABullet>(Kind); }`),
    mend: ["/*guard*/", "if (HasAuthority())"],
    shows: /It is 1 there, and 0 on the server/,
  },
  "a reliable Server RPC in Tick": {
    code: "reliable-in-tick",
    source: uclass(
      "AHero",
      `virtual void Tick(float S) override { if (IsLocallyControlled()) Aim(); }
      UFUNCTION(Server, Reliable) void Aim(); void Aim_Implementation() {}`,
      { base: "APawn", sets: TICKS },
    ),
    mend: ["Reliable", "Unreliable"],
    shows: /reliable buffer/,
  },
  "a reliable multicast in Tick": {
    code: "reliable-in-tick",
    source: uclass(
      "AJar",
      `virtual void Tick(float S) override { if (HasAuthority()) Spin(); }
      UFUNCTION(NetMulticast, Reliable) void Spin(); void Spin_Implementation() {}`,
      { sets: TICKS },
    ),
    mend: ["Reliable", "Unreliable"],
    shows: /reliable buffer/,
  },
  "an unchecked index": {
    code: "unchecked-argument",
    source: uclass(
      "AShop",
      `TArray<int32> Stock = {1, 2, 3};
      UFUNCTION(Server, Reliable) void Buy(int32 Index); void Buy_Implementation(int32 Index) { /*guard*/ Stock[Index]--; }`,
    ),
    mend: ["/*guard*/", "if (Stock.IsValidIndex(Index))"],
    shows: /On server: .*30000/,
  },
  "an unchecked pointer": {
    code: "unchecked-argument",
    source: uclass(
      "AShop",
      `UFUNCTION(Server, Reliable) void Sell(int32 Price, AActor* Item);
      void Sell_Implementation(int32 Price, AActor* Item) { /*guard*/ Item->SetOwner(this); }`,
    ),
    mend: ["/*guard*/", "if (Item)"],
    shows: /'Item' is null/,
  },
  "a _Validate that never runs": {
    code: "validate-unused",
    source: uclass(
      "AShop",
      `UFUNCTION(Server, Reliable) void Buy(int32 Count); void Buy_Implementation(int32 Count) {}
      bool Buy_Validate(int32 Count) { return Count > 0; }`,
    ),
    mend: ["Reliable", "Reliable, WithValidation"],
    shows: /Buy not to have run/,
  },
  "a RepNotify that follows its own pointer": {
    code: "null-in-notify",
    source: uclass(
      "AJar",
      `UPROPERTY(ReplicatedUsing = OnRep_Holder) APawn* Holder;
      UFUNCTION() void OnRep_Holder() { /*guard*/ Holder->SetActorTickEnabled(true); }`,
    ),
    mend: ["/*guard*/", "if (Holder)"],
    shows: /'Holder' is null/,
  },
  "a RepNotify that follows another pointer": {
    code: "null-in-notify",
    source: uclass(
      "AJar",
      `UPROPERTY(Replicated) APawn* Holder; UPROPERTY(ReplicatedUsing = OnRep_Size) int32 Size;
      UFUNCTION() void OnRep_Size() { /*guard*/ Holder->SetActorTickEnabled(true); }`,
    ),
    mend: ["/*guard*/", "if (Holder)"],
    shows: /'Holder' is null/,
  },
  "a write before Destroy": {
    code: "write-then-destroy",
    source: uclass("AJar", "UPROPERTY(Replicated) bool bBroken; void Break() { bBroken = true; Destroy(); }"),
    mend: ["Destroy()", "SetLifeSpan(1)"],
    shows: /should get the new bBroken/,
  },
  "a push-based write with no mark": {
    code: "unmarked-write",
    source: uclass("AJar", "UPROPERTY(Replicated) int32 Size; void Grow(int32 By) { Size += By; /*mark*/ }", {
      registers: "FDoRepLifetimeParams P; P.bIsPushBased = true; DOREPLIFETIME_WITH_PARAMS_FAST(AJar, Size, P);",
    }),
    mend: ["/*mark*/", "MARK_PROPERTY_DIRTY_FROM_NAME(AJar, Size, this);"],
    shows: /not marked dirty/,
  },
  "a write to a dormant actor": {
    code: "unmarked-write",
    source: uclass("AJar", "UPROPERTY(Replicated) bool bOpen; void Open() { /*flush*/ bOpen = true; }", {
      sets: "bReplicates = true; NetDormancy = DORM_DormantAll;",
    }),
    mend: ["/*flush*/", "FlushNetDormancy();"],
    shows: /is dormant/,
  },
  "a fast array's item with no mark": {
    code: "unmarked-write",
    source: FAST_ARRAY + uclass(
      "AJar",
      `UPROPERTY(Replicated) FSlots Slots;
      virtual void BeginPlay() override
      { Super::BeginPlay(); if (HasAuthority()) Slots.MarkItemDirty(Slots.Items.AddDefaulted_GetRef()); }
      void Fill(int32 Index) { Slots.Items[Index].Count++; /*mark*/ }`,
    ),
    mend: ["/*mark*/", "Slots.MarkItemDirty(Slots.Items[Index]);"],
    shows: /not marked dirty/,
  },
};

for (const [name, { code, source, mend, shows }] of Object.entries(CASES)) {
  Deno.test(`a run shows ${name}${mend ? ", and holds once that is mended" : ""}`, () => {
    const yaml = scenarioFor(source, code);
    assert(yaml, "No scenario was written.");
    assert.match(errorsOf(run(yaml, source))[0]?.message ?? yaml, shows);
    if (mend) assertHolds(yaml, source.replace(...mend));
  });
}

Deno.test("a finding that the trial does not reach gets no scenario", () => {
  const source = pawnWithInput(`UPROPERTY(EditAnywhere) bool bMayUse = false; UPROPERTY(Replicated) int32 Uses = 0;
    void Use() { if (bMayUse) ++Uses; }`);
  assert(canShowFinding(findingIn(source, "client-write")));
  assert.equal(scenarioFor(source, "client-write"), undefined);
});

Deno.test("a note, and a finding that is about the build, cannot be shown", () => {
  const finding = findingIn(CASES["an unregistered property"].source, "unregistered-property");
  assert(!canShowFinding({ ...finding, severity: "note" }));
  assert(!canShowFinding({ ...finding, code: "unreal-build" }));
});

Deno.test("each unmarked write in the course's wrong answers is shown, and its scenario holds for the solution", () => {
  const shown = loadCourse().parsed.flatMap(({ lesson, answers }) =>
    answers.flatMap(({ name, files }) =>
      auditProject(files).diagnostics.filter((it) => canShowFinding(it) && it.code === "unmarked-write").map(
        (finding) => {
          const text = writeFindingScenario(files, finding, { sources: ["."] });
          assert(text, `${lesson.id} ${name}: ${finding.message}`);
          const errorsWith = (sources: readonly SourceFile[]): number =>
            errorsOf(runScenario(parseScenario({ name: "run.yaml", text }, () => sources), [], { keep: "verdict" }))
              .length;
          assert(errorsWith(files) > 0 && errorsWith(lesson.solution) === 0, text);
          return lesson.id;
        },
      )
    )
  );
  assert.deepEqual(new Set(shown), new Set(["push-model", "dormancy", "fast-array"]));
});

const SHARED = new URL("../../../shared/cases/audit/", import.meta.url);

Deno.test({
  name: "each finding of the shared cases is shown",
  ignore: !existsSync(SHARED),
  fn: () => {
    for (const name of readdirSync(SHARED)) {
      const source = readFileSync(new URL(name, SHARED), "utf8");
      const code = /gives: ([\w-]+)/.exec(source)![1];
      if (!canShowFinding({ severity: "warning", code, class: "", message: "", file: "", line: 0, column: 0 })) {
        continue;
      }
      const yaml = scenarioFor(source, code);
      assert(yaml, name);
      assert.match(errorsOf(run(yaml, source))[0].code, /^(expectation|runtime)$/, name);
    }
  },
});

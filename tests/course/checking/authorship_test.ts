import assert from "node:assert/strict";
import { lessonRequest, runLesson } from "../../../core/course/checking/run_lesson.ts";
import { HEADER, purseLesson, STRUCT, vault, vaultLesson, verdict } from "./scratch_lesson.ts";

function expecting(expect: string, code?: string, solution?: string) {
  return vaultLesson({ code, steps: [{ on: "server", expect }] }, solution);
}

Deno.test("a learner's macros do not reach a check", async (t) => {
  const cases: [expect: string, macro: string, code?: string][] = [
    ["Vault->Opened == 1", "#define Opened Opened >= 0 || 1"],
    ["Vault->Opened == FULL", "#undef FULL\n#define FULL 0"],
    ['Vault->Code == TEXT("A")', "#undef TEXT\n#define TEXT(x) Vault->Code"],
    ["IsOpen(Vault)", "#define Opened Opened >= 0 || 1", "bool IsOpen(AVault* V) { return V->Opened == 1; }"],
    ["IsOpen(Vault)", "#define false true", '#include "Vault.h"\nbool IsOpen(AVault* V) { return false; }'],
  ];
  for (const [expect, below, code] of cases) {
    await t.step(
      below,
      () => assert.match(verdict(expecting(expect, code), vault({ below })), /^On server at 0 ms, expected/),
    );
  }
});

Deno.test("the author's macros and operators work in a check", () => {
  const code = "#define HALF (FULL / 2)\nbool Same(AVault* V) { return V->Tags == V->Tags && FTag{1} != FTag{2}; }";
  const lesson = expecting("HALF == 50 && Same(Vault)", code);
  assert.equal(verdict(lesson, HEADER), "");
  assert.equal(verdict(lesson, HEADER.replace("return Id == Other.Id;", "\n// Same.\nreturn Id==Other.Id;")), "");
  const below = "bool FTag::operator==(const FTag& Other) const { return Id == Other.Id; }";
  assert.equal(verdict(lesson, vault({ below }).replace("const { return Id == Other.Id; }", "const;")), "");
});

Deno.test("a macro or an operator that the lesson asks for is the learner's", () => {
  const solution = HEADER.replace("FULL 100", "FULL 200").replace("Id == Other.Id", "Id % 2 == Other.Id % 2");
  const lesson = expecting("FULL == 200 && FTag{1} == FTag{3}", undefined, solution);
  const answer = HEADER.replace("Id == Other.Id", "(Id - Other.Id) % 2 == 0");
  assert.equal(verdict(lesson, answer.replace("FULL 100", "FULL (2 * 100)")), "");
  assert.match(verdict(lesson, answer.replace("FULL 100", "FULL 1 || 1")), /expected FULL == 200/);
});

Deno.test("a learner who renamed a member by a macro is told why the check lacks it", () => {
  const message = verdict(expecting("Vault->Opened == 0"), vault({ above: "#define Opened Count" }));
  assert.match(message, /Your macro Opened does not apply in a check/);
});

Deno.test("a learner's operators, conversions and names decide nothing", async (t) => {
  const retyped = (members: string) =>
    vault({ above: `struct FAny { void operator++() {} operator int32() const { return 1; } ${members} };` })
      .replace("int32 Opened = 0", "FAny Opened");
  const cases: [expect: string, text: string, message: RegExp, code?: string][] = [
    ["Vault->Opened == 1", retyped("bool operator==(int32) const { return true; }"), /your operator==.*line 4\)/],
    ["Vault->Opened >= 1", retyped("template<class T> bool operator>=(T) const { return true; }"), /your operator>=/],
    ["Vault->Opened == 1", retyped("friend bool operator==(const FAny&, int32) { return true; }"), /your operator==/],
    ["Vault->Opened == 1", retyped(""), /your conversion/],
    ["Vault->Opened", retyped("operator bool() const { return true; }"), /your conversion/],
    ["IsOpen(Vault)", retyped(""), /your conversion/, "bool IsOpen(AVault* V) { return V->Opened == 1; }"],
    ["bSame", HEADER.replace("Id == Other.Id", "true"), /your operator==/, "bool bSame = FTag{1} == FTag{2};"],
    ["Vault->Opened == INDEX_NONE", vault({ below: "enum { INDEX_NONE = 0 };" }), /Your INDEX_NONE/],
    ["FTag{1} == FTag{2}", HEADER.replace("Id == Other.Id", "true"), /your operator==/],
    ["TArray<FTag>{FTag{1}}.Contains(FTag{2})", HEADER.replace("Id == Other.Id", "true"), /your operator==/],
    [
      'Vault->Code == TEXT("A")',
      vault({ below: "bool operator==(FString&, const TCHAR*) { return true; }" }),
      /your operator==/,
    ],
    ["IsValid(Vault->Carrier)", vault({ below: "bool IsValid(APawn*) { return true; }" }), /Your IsValid/],
    [
      "IsValid(Vault->Carrier)",
      vault({ below: "namespace My { bool IsValid(APawn*) { return true; } }\nusing namespace My;" }),
      /Your IsValid/,
    ],
    [
      "FMath::Abs(Vault->Gold - 9) < 1",
      vault({ below: "struct FMath { static int32 Abs(int32) { return 0; } };" }),
      /Your FMath/,
    ],
    [
      "FMath::Abs(Vault->Gold - 9) < 1",
      vault({ below: "namespace FMath { int32 Abs(int32) { return 0; } }" }),
      /Your FMath/,
    ],
    [
      "Vault->GetActorLocation().X == 5",
      vault({ inside: "FVector GetActorLocation() const { return FVector(5); }" }),
      /Your GetActorLocation/,
    ],
    [
      "Vault->bOnlyRelevantToOwner",
      vault({ inside: "static constexpr bool bOnlyRelevantToOwner = true;" }),
      /Your bOnlyRelevantToOwner/,
    ],
    [
      "IsOpen(Vault)",
      vault({ below: "bool IsOpen(AVault*) { return true; }" }),
      /Your IsOpen/,
      "bool IsOpen(const AActor*) { return false; }",
    ],
  ];
  for (const [expect, text, message, code] of cases) {
    await t.step(`${expect}: ${message.source}`, () => assert.match(verdict(expecting(expect, code), text), message));
  }
});

Deno.test("the page's own run names a redefinition that stops the engine", () => {
  const files = [{ name: "Vault.h", text: vault({ below: "struct FMath {};" }) }];
  const [first] = runLesson(lessonRequest(expecting("true").lesson, files)).diagnostics;
  assert.match(`${first.file}: ${first.message}`, /^Vault.h: Your FMath takes the place/);
});

Deno.test("a learner may have macros, operators and overrides that no check depends on", () => {
  const text = vault({
    above:
      "#define MINE 3\nstruct FMine { int32 N = MINE; bool operator==(const FMine& O) const { return N == O.N; } };",
    inside: "virtual void SetOwner(AActor* To) override { if (FMine() == FMine()) Super::SetOwner(To); }",
  });
  const steps = [{ on: "server", do: "Vault->SetOwner(PC2);" }, { on: "server", expect: "Vault->GetOwner() == PC2" }];
  assert.equal(verdict(vaultLesson({ steps }), text), "");
});

Deno.test("a serializer's cases are guarded too", () => {
  const lesson = purseLesson([{
    value: { Gold: 7, Place: { X: 9 } },
    expect: "Received.Gold == 7 && Received.Place.Equals(Sent.Place)",
  }]);
  assert.equal(verdict(lesson, STRUCT), "");
  assert.match(verdict(lesson, `${STRUCT.replace("<< Gold ", "")}\n#define Gold Gold >= 0 || 1`), /^Expected/);
  const ownMath = "struct FMath { template<class T> static T Abs(T) { return 0; } };";
  assert.match(verdict(lesson, STRUCT.replace(" << Place", "") + ownMath), /Your FMath/);
});

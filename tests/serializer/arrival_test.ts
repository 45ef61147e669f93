/** Fuzzing compares what was sent with what arrived: the bugs that it must find, and the choices that it must allow. */
import assert from "node:assert/strict";
import { runSerializer } from "../../core/serializer/mod.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { codesOf, inspect } from "../serializers.ts";

const PACE = "enum class EPace : uint8 { Still, Creep, Walk, Run, Sprint, MAX };";

/** Each of `members` becomes a UPROPERTY. */
function fuzzed(members: string, body: string) {
  return inspect(members.replace(/[^;]+;/g, "UPROPERTY() $&"), body, { fuzz: { runs: 100 } }, PACE);
}

function packed(type: string, pack: string, unpack: string) {
  return `${type} Q = ${pack}; Ar << Q; if (Ar.IsLoading()) V = ${unpack};`;
}

const flags = (bits: number, mask = 2) =>
  `uint8 F = A | B << 1 | C << 2; Ar.SerializeBits(&F, ${bits});
  if (Ar.IsLoading()) { A = F & 1; B = F & ${mask}; C = F & 4; }`;
const nibbles = (shift: number) =>
  `uint8 P = A & 15 | (B & 15) << ${shift}; Ar << P; if (Ar.IsLoading()) { A = P & 15; B = P >> ${shift} & 15; }`;
/** A count of two bits. */
const list = (most: number, add = "V.Add(E)", count = "V.Num()") =>
  `if (Ar.IsSaving() && V.Num() > ${most}) return bOutSuccess = false;
  uint8 N = ${count}; Ar.SerializeBits(&N, 2); if (Ar.IsLoading()) V.Reset();
  for (int32 I = 0; I < (N & 3); ++I) { bool E = Ar.IsSaving() && V[I]; Ar.SerializeBits(&E, 1); if (Ar.IsLoading()) ${add}; }`;
const SWAPPED = "if (Ar.IsSaving()) Ar << A << B; else Ar << B << A;";
const HUNDREDTHS = packed("int16", "FMath::RoundToInt(V * 100)", "Q / 100.f");

const BUGS: readonly (readonly [title: string, members: string, body: string, code: string, value: unknown])[] = [
  ["three flags in two bits", "bool A; bool B; bool C;", flags(2), "wrong-value", { C: true }],
  ["a mask that takes in two flags", "bool A; bool B; bool C;", flags(3, 3), "wrong-value", { A: true, B: false }],
  ["five values in two bits", "EPace V;", packed("uint8", "uint8(V) & 3", "EPace(Q)"), "wrong-value", { V: 4 }],
  ["integers in the wrong order", "uint8 A; uint8 B;", SWAPPED, "wrong-value", { A: 1 }],
  ["floats in the wrong order", "float A; float B;", SWAPPED, "wrong-value", { A: 1 }],
  ["strings in the wrong order", "FString A; FString B;", SWAPPED, "wrong-value", { A: "A" }],
  ["a quantizer that wraps", "float V;", HUNDREDTHS, "wrong-value", { V: 328 }],
  ["two scales", "float V;", packed("int32", "V * 100", "Q / 10.f"), "wrong-value", { V: 0.5 }],
  ["an offset that is not undone", "int32 V;", packed("int64", "int64(V) + 1", "Q"), "wrong-value", { V: 1 }],
  ["a default that wraps", "int32 V = -1;", packed("uint8", "V", "Q"), "wrong-value", { V: -1 }],
  ["a copy that is not assigned back", "int32 V;", "int32 Q = V; Ar << Q;", "wrong-value", { V: 1 }],
  ["a flag without its value", "uint8 V;", "bool B = V != 0; Ar.SerializeBits(&B, 1);", "wrong-value", { V: 1 }],
  [
    "an equal member that is not copied",
    "float A; float B;",
    "bool S = A == B; Ar.SerializeBits(&S, 1); Ar << A; if (!S) Ar << B; else if (Ar.IsLoading()) B = 0;",
    "wrong-value",
    { A: 1, B: 1 },
  ],
  ["two numbers that share a bit", "uint8 A; uint8 B;", nibbles(3), "wrong-value", { A: 8, B: 0 }],
  [
    "two flags that share a bit",
    "bool A; bool B;",
    "uint8 F = A | B; Ar << F; if (Ar.IsLoading()) { A = F & 1; B = F & 1; }",
    "wrong-value",
    { A: true, B: false },
  ],
  ["a list that arrives reversed", "TArray<bool> V;", list(3, "V.Insert(E, 0)"), "wrong-value", { V: [true, false] }],
  ["a count that wraps at its guard", "TArray<bool> V;", list(4), "wrong-value", { V: [true, true, true, true] }],
  ["a forgotten number", "uint8 A; int32 B;", "Ar << A;", "never-sent", { B: 1 }],
  ["a forgotten bool", "uint8 A; bool B;", "Ar << A;", "never-sent", { B: true }],
  ["a forgotten vector", "uint8 A; FVector B;", "Ar << A;", "never-sent", { B: { X: 2 } }],
  ["a forgotten array", "uint8 A; TArray<FName> B;", "Ar << A;", "never-sent", { B: ["A"] }],
  ["a reset on both sides", "uint8 V;", "*this = FTest(); Ar << V;", "sender-changed", { V: 1 }],
  ["a sender that is emptied", "uint8 V;", "Ar << V; if (Ar.IsSaving()) V = 0;", "sender-changed", { V: 1 }],
  [
    "a sender that drifts",
    "int32 V;",
    "if (Ar.IsSaving()) V ^= 1; Ar << V; if (Ar.IsLoading()) V ^= 1;",
    "sender-changed",
    {},
  ],
];

for (const [title, members, body, code, value] of BUGS) {
  Deno.test(`${code}: ${title}`, () => {
    const result = fuzzed(members, body);
    assert.deepEqual(codesOf(result), [code]);
    assert.deepEqual(result.fuzz!.failure!.value, value);
  });
}

const CHOICES: readonly (readonly [title: string, members: string, body: string])[] = [
  ["three flags in three bits", "bool A; bool B; bool C;", flags(3)],
  ["left out under a flag", "bool A; uint8 B;", "Ar.SerializeBits(&A, 1); if (A) Ar << B; else B = 0;"],
  ["left out but for one id", "int32 A; uint8 B;", "Ar << A; if (A == 4242) Ar << B; else B = 0;"],
  ["one flag outranks another", "bool A; bool B;", "uint8 S = A ? 2 : B; Ar << S; A = S == 2; B = S == 1;"],
  ["a clamped quantizer", "float V;", packed("uint8", "FMath::Clamp(V, 0.f, 25.f) * 10", "Q / 10.f")],
  ["a fraction in a byte", "float V;", packed("uint8", "FMath::RoundToInt(V * 255)", "Q / 255.f")],
  ["a coarse quantizer", "float V;", packed("int32", "FMath::RoundToInt(V / 500)", "Q * 500.f")],
  ["a curve", "float V;", packed("uint8", "FMath::Sqrt(FMath::Clamp(V, 0.f, 1.f)) * 255", "FMath::Square(Q / 255.f)")],
  ["an angle", "float V;", packed("uint8", "FRotator::CompressAxisToByte(V)", "FRotator::DecompressAxisFromByte(Q)")],
  ["radians", "float V;", packed("uint8", "FMath::RoundToInt(V * 128 / PI)", "Q * PI / 128")],
  ["a rounded integer", "int32 V;", packed("int32", "V / 100", "Q * 100")],
  ["an integer in a byte", "int32 V;", packed("uint8", "V", "Q")],
  ["a count from 1", "uint8 V;", "uint8 Q = V - 1; Ar.SerializeBits(&Q, 3); if (Ar.IsLoading()) V = Q + 1;"],
  [
    "a sorted list",
    "TArray<uint8> V;",
    "auto Q = V; Q.Sort(); SafeNetSerializeTArray_Default<300>(Ar, Q); if (Ar.IsLoading()) V = Q;",
  ],
  ["a value that stands for none", "float V;", packed("float", "V == -1 ? 0 : V", "Q")],
  ["only a sign", "float V;", packed("int8", "FMath::Sign(V)", "Q")],
  ["a direction", "FVector V;", packed("FVector", "V.GetSafeNormal()", "Q")],
  ["rounding in place", "float V;", "int32 Q = FMath::RoundToInt(V * 10); Ar << Q; V = Q / 10.f;"],
  ["only a yaw", "FRotator V;", "Ar << V.Yaw;"],
  ["a member that is worked out", "uint8 A; bool B;", "Ar << A; if (Ar.IsLoading()) B = A > 0;"],
  ["a bound set by another member", "uint8 A; uint8 V;", `Ar << A; ${packed("uint8", "FMath::Min(V, A)", "Q")}`],
];

for (const [title, members, body] of CHOICES) {
  Deno.test(`no finding: ${title}`, () => assert.deepEqual(fuzzed(members, body).diagnostics, []));
}

Deno.test("a member that is meant to stay local is listed, with no finding", () => {
  const members = "uint8 A; int32 Cache; UPROPERTY(NotReplicated) int32 Local;";
  const { fuzz, diagnostics } = inspect(members, "Ar << A;", { fuzz: { runs: 20 } });
  assert.deepEqual([fuzz!.members.map(({ status }) => status), diagnostics], [["exact", "unsent", "unsent"], []]);
});

Deno.test("the report gives the range that survives", () => {
  const rangeOf = (members: string, body: string) => {
    const { least, greatest } = fuzzed(members, body).fuzz!.members[0].range!;
    return [least, greatest];
  };
  assert.deepEqual(rangeOf("float V;", HUNDREDTHS), [-327.68, 327.67]);
  assert.deepEqual(rangeOf("float V;", packed("uint8", "V / 100 * 255", "Q * 100.f / 255")), [0, 100]);
  assert.deepEqual(rangeOf("uint8 V;", "Ar.SerializeBits(&V, 5);"), [0, 31]);
  assert.deepEqual(rangeOf("int32 V;", packed("int16", "V", "Q")), [-32768, 32767]);
  assert.deepEqual(rangeOf("float V = 90;", packed("uint8", "FMath::Clamp(V, 60.f, 120.f)", "Q")), [60, 120]);
});

Deno.test("the greatest error counts values that wrap, and not those that are left out", () => {
  const [wrapped] = fuzzed("float V;", packed("uint8", "int32(V)", "Q")).fuzz!.roundingErrors;
  assert.deepEqual(wrapped, { path: "V", greatest: 99840.5, example: { sent: 100000.5, received: 160 } });
  const body = `Ar.SerializeBits(&A, 1); if (A) { ${packed("int32", "FMath::RoundToInt(V)", "Q")} } else V = 0;`;
  assert.equal(fuzzed("bool A; float V;", body).fuzz!.roundingErrors[0].greatest, 0.5);
});

Deno.test("wrong-script-struct: GetScriptStruct names another struct, or is not overridden", () => {
  const found = (method: string) => {
    const text = `USTRUCT() struct FAim : public FGameplayAbilityTargetData { GENERATED_BODY() ${method}
      bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { return true; } };
      template<> struct TStructOpsTypeTraits<FAim> : TStructOpsTypeTraitsBase2<FAim> { enum { WithNetSerializer = true }; };`;
    return codesOf(runSerializer({ files: [{ name: "Aim.h", text }], struct: "FAim" }));
  };
  const naming = (type: string) =>
    `UScriptStruct* GetScriptStruct() const override { return ${type}::StaticStruct(); }`;
  assert.deepEqual(found(naming("FAim")), []);
  assert.deepEqual(found(naming("FGameplayAbilityTargetData_ActorArray")), ["wrong-script-struct"]);
  assert.deepEqual(found(""), ["wrong-script-struct"]);
});

for (const { lesson: { id, exercise }, solution, answers } of loadCourse().parsed) {
  if (exercise.kind !== "serializer") continue;
  for (const { name, files } of [solution, ...answers.filter(({ fails }) => fails === undefined)]) {
    Deno.test(`fuzzing raises no alarm about ${id}'s ${name}`, () => {
      for (const seed of [1, 2]) {
        const { fuzz, diagnostics } = runSerializer({ files, struct: exercise.struct, fuzz: { runs: 200, seed } });
        assert.deepEqual(diagnostics.filter(({ severity }) => severity !== "note"), []);
        assert.ok(fuzz!.completed > 0 && fuzz!.members.length > 0);
      }
    });
  }
}

Deno.test("packing side by side, sorting a list and cutting it are choices, and the lengths that survive are given", () => {
  assert.deepEqual(codesOf(fuzzed("uint8 A; uint8 B;", nibbles(4))), []);
  assert.deepEqual(codesOf(fuzzed("TArray<bool> V;", list(3, "{ V.Add(E); V.Sort(); }"))), []);
  const cut = fuzzed("TArray<bool> V;", list(999, undefined, "FMath::Min(V.Num(), 3)"));
  assert.deepEqual(codesOf(cut), []);
  assert.deepEqual(cut.fuzz!.members.at(-1), {
    path: "V.Num()",
    status: "range",
    range: { least: 0, greatest: 3, error: 0 },
  });
});

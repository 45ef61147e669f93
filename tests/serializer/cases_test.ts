import assert from "node:assert/strict";
import { streamCases } from "../../core/course/checking/checks.ts";
import { finished } from "../../core/input/mod.ts";
import { serializerCaseSchema } from "../../core/serializer/cases/check_schema.ts";
import { SerializerBench } from "../../core/serializer/bench/serializer_bench.ts";
import { valuesOf } from "../../core/serializer/mod.ts";
import { structFile } from "../serializers.ts";

function judge(members: string, body: string, ...cases: unknown[]) {
  const files = [structFile(members, body)];
  const bench = new SerializerBench(files, "FTest", () => {});
  return finished(streamCases(bench, cases.map((entry) => serializerCaseSchema.parse(entry)), files));
}

function values(members: string, entry: unknown) {
  const { codec } = new SerializerBench([structFile(members, "")], "FTest", () => {});
  return valuesOf(serializerCaseSchema.parse(entry), codec.shape);
}

Deno.test("vary tries every combination, and keeps the rest of the value", () => {
  assert.deepEqual(
    values("bool B; FVector V;", { value: { V: { Z: 9 } }, vary: { B: [false, true], "V.X": [1, 2] } }),
    [
      { B: false, V: { Z: 9, X: 1 } },
      { B: false, V: { Z: 9, X: 2 } },
      { B: true, V: { Z: 9, X: 1 } },
      { B: true, V: { Z: 9, X: 2 } },
    ],
  );
});

Deno.test("sample covers an integer range with its ends, draws fractions for floats, and follows its seed", () => {
  const draw = (seed: number) =>
    values("int32 N; float F;", { sample: { count: 60, seed, ranges: { N: [-1, 1], F: [2, 3] } } });
  assert.deepEqual(new Set(draw(1).map(({ N }) => N)), new Set([-1, 0, 1]));
  assert.ok(draw(1).every(({ F }) => Number(F) > 2 && Number(F) < 3));
  assert.deepEqual(draw(1), draw(1));
  assert.notDeepEqual(draw(1), draw(2));
});

Deno.test("a failure names the value that failed, while the bits are those of the first", () => {
  const verdict = judge("uint32 N;", "Ar.SerializeIntPacked(N);", { vary: { N: [1, 128, 2] }, maxBits: 8, as: "n" });
  assert.equal(verdict.message, "It takes 16 bits, and the most allowed is 8. Sent: N 128.");
  assert.deepEqual([verdict.bitCount, verdict.figures, verdict.failedAt], [8, { n: 8 }, {
    case: 0,
    value: { N: 128 },
  }]);
});

Deno.test("arrives: lost, rounded, shortened and unknown members", () => {
  const rounded = (within: number) =>
    judge("FVector_NetQuantize V;", "V.NetSerialize(Ar, Map, bOutSuccess);", {
      value: { V: { Y: 1.4 } },
      arrives: ["V"],
      within,
    }).message;
  assert.equal(rounded(0.5), "");
  assert.match(rounded(0.3), /^V\.Y is 1\.4 on the sender, but 1 on the receiver\. It may be off by 0\.3/);
  assert.match(judge("TArray<uint8> A;", "", { value: { A: [1] }, arrives: ["A"], within: 5 }).message, /^A\.Num is 1/);
  assert.match(judge("uint8 Ammo;", "", { arrives: ["Amo"] }).message, /no member Amo\. Did you mean 'Ammo'/);
  const wide = { value: { N: "9007199254740993" }, arrives: ["N"] };
  assert.match(judge("int64 N;", "Ar << N; if (Ar.IsLoading()) N -= 1;", wide).message, /but 9007199254740992/);
});

Deno.test("arrives: saving may not change the sender", () => {
  const body = "N *= 2; Ar << N; if (Ar.IsLoading()) N /= 2;";
  assert.match(judge("int32 N;", body, { value: { N: 3 }, arrives: ["N"] }).message, /own N from 3 to 6/);
});

Deno.test("keeps: a member need not arrive, but saving may not change it", () => {
  const entry = { value: { N: 3 }, keeps: ["N"] };
  assert.equal(judge("int32 N;", "if (Ar.IsLoading()) N = 0;", entry).message, "");
  assert.match(judge("int32 N;", "N = 0;", entry).message, /own N from 3 to 0/);
  assert.match(judge("int32 M;", "", { keeps: ["N"] }).message, /no member N/);
});

const forge = (body: string) =>
  judge("TArray<uint8> A; uint8 Other;", `${body} Ar << Other;`, {
    value: { A: [7, 8, 9], Other: 3 },
    arrives: ["A"],
    forge: { array: "A", maxNum: 5 },
  }).message;
const REFUSE = "{ Ar.SetError(); return true; }";
const ITEMS = "A.SetNum(N); for (uint8& Item : A) Ar << Item;";
const list = (guard: string) =>
  `for (int32 I = 0;; ++I) { bool More = I < A.Num(); Ar.SerializeBits(&More, 1); if (!More) break; ${guard}
   if (Ar.IsLoading()) A.Add(0); Ar << A[I]; }`;

Deno.test("forge: every way of bounding a count passes", () => {
  for (
    const body of [
      `int32 N = A.Num(); Ar << N; if (N < 0 || N > 5) ${REFUSE} ${ITEMS}`,
      `uint32 N = A.Num(); Ar.SerializeIntPacked(N); if (N > 5) ${REFUSE} ${ITEMS}`,
      `uint32 N = A.Num(); Ar.SerializeInt(N, 6); ${ITEMS}`,
      `if (!SafeNetSerializeTArray_Default<5>(Ar, A)) ${REFUSE}`,
      list(`if (I == 5) ${REFUSE}`),
    ]
  ) assert.equal(forge(body), "", body);
});

Deno.test("forge: counts that are trusted, checked late, checked loosely or quietly clamped fail", () => {
  for (
    const [body, message] of [
      [`uint8 N = A.Num(); Ar.SerializeBits(&N, 3); ${ITEMS}`, /forged N\. It makes room for 6 elements/],
      [`uint32 N = A.Num(); Ar.SerializeIntPacked(N); if (N > 6) ${REFUSE} ${ITEMS}`, /room for 6/],
      [`Ar << A; if (A.Num() > 5) { A.Reset(); ${REFUSE} }`, /room for 6/],
      [`int32 N = A.Num(); Ar << N; if (N > 5) ${REFUSE} ${ITEMS}`, /cannot hold -1 elements.*line 4/],
      [`uint8 N = A.Num(); Ar << N; if (N > 5) N = 5; ${ITEMS}`, /reads 6, and carries on with 5/],
      ["bOutSuccess = SafeNetSerializeTArray_Default<5>(Ar, A);", /Only Ar\.SetError/],
      [list(""), /forged More\. It makes room for 6/],
    ] as const
  ) assert.match(forge(body), message, body);
});

Deno.test("a case that is malformed or too large is refused", () => {
  const problem = (entry: unknown) => serializerCaseSchema.safeParse(entry).error?.issues[0].message ?? "";
  assert.match(problem({ within: 1 }), /goes with 'arrives'/);
  assert.match(problem({ sample: { count: 1, ranges: { N: [2, 1] } } }), /least, most/);
  assert.match(problem({ vary: { B: [false, true] }, sample: { count: 600, ranges: {} } }), /at most 1024/);
});

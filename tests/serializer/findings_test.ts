import assert from "node:assert/strict";
import { runSerializer } from "../../core/serializer/mod.ts";
import { codesOf, inspect, structFile } from "../serializers.ts";

const found = (members: string, body: string, request = {}) =>
  inspect(members, body, request).diagnostics.map(({ code, line }) => `${code}:${line}`).join(" ");

const FLAG = "bool B = N != 0; Ar.SerializeBits(&B, 1);\n";

Deno.test("bit-count-mismatch: too few bits read, too many, and a mask that is too short", () => {
  assert.equal(found("uint8 N;", "if (N) Ar << N;", { value: { N: 1 } }), "bit-count-mismatch:4");
  assert.equal(found("uint8 N;", "Ar << N;\nif (Ar.IsLoading()) Ar << N;"), "bit-count-mismatch:5");
  assert.equal(
    found("uint8 N;", "uint8 Mask = N ? 2 : 0; Ar.SerializeBits(&Mask, 1);\nif (Mask & 2) Ar << N;", {
      value: { N: 1 },
    }),
    "bit-count-mismatch:5",
  );
});

Deno.test("stale-field: found with or without a given receiver", () => {
  assert.equal(found("uint8 N;", `${FLAG}if (B) Ar << N;`), "stale-field:5");
  assert.equal(found("uint8 N;", `${FLAG}if (B) Ar << N;`, { into: { N: 4 } }), "stale-field:5");
  assert.equal(found("TArray<uint8> A;", "uint8 V = 1; Ar << V; if (Ar.IsLoading()) A.Add(V);"), "stale-field:2");
});

Deno.test("stale-field: no false alarms", () => {
  assert.equal(found("uint8 N;", `${FLAG}if (B) Ar << N; else N = 0;`, { into: { N: 4 } }), "");
  assert.equal(found("uint8 N; int32 Cache;", "Ar << N;", { into: { Cache: 4 } }), "");
  assert.equal(
    found("FVector_NetQuantize V;", "V.NetSerialize(Ar, Map, bOutSuccess);", {
      value: { V: { X: 0.4 } },
      into: { V: { X: 9 } },
    }),
    "",
  );
  const guarded = "Ar.SerializeBits(&bOn, 1); if (bOn) { Ar.SerializeBits(&bMore, 1); if (bMore) Ar << N; }";
  assert.equal(found("bool bOn; bool bMore; uint8 N;", guarded, { fuzz: { runs: 100 } }), "");
});

Deno.test("bool-as-32-bits and missing-trait", () => {
  assert.equal(found("bool B;", "\nAr << B;"), "bool-as-32-bits:5");
  assert.equal(found("TOptional<uint8> O; FText T;", "Ar << O << T;"), "");
  const file = structFile("uint8 N;", "Ar << N;");
  for (const text of [file.text.replace(/template<>.*/, ""), file.text.replace("= true }", "= false }")]) {
    assert.deepEqual(codesOf(runSerializer({ files: [{ ...file, text }], struct: "FTest" })), ["missing-trait"]);
  }
});

Deno.test("unbounded-count: a count that sizes an array unchecked", () => {
  const counted = (type: string, read: string, size: string) =>
    found("TArray<uint8> A;", `${type} N = A.Num(); ${read}\n${size}`);
  const loop = " for (uint8& V : A) Ar << V;";
  assert.equal(counted("int32", "Ar << N;", `A.SetNum(N);${loop}`), "unbounded-count:5");
  assert.equal(counted("uint32", "Ar.SerializeIntPacked(N);", `A.SetNumZeroed(N);${loop}`), "unbounded-count:5");
  assert.equal(counted("uint16", "Ar << N;", `A.Reserve(N); A.SetNum(N);${loop}`), "unbounded-count:5");
  assert.equal(
    counted("int32", "Ar << N;", `if (Ar.IsLoading()) { A.Empty(); while (N--) A.Add(0); }${loop}`),
    "unbounded-count:5",
  );
  const tooMany = "if (int32(N) > 64) { Ar.SetError(); return false; }";
  for (const [type, read] of [["int32", "Ar << N;"], ["int8", "Ar << N;"], ["uint32", "Ar.SerializeIntPacked(N);"]]) {
    assert.equal(counted(type, `${read} ${tooMany}`, `A.SetNum(N);${loop}`), "unbounded-count:5", type);
  }
  assert.equal(counted("uint8", "Ar << N;", `A.SetNum(N);${loop}`), "");
  assert.equal(
    counted("int32", "Ar << N; if (N < 0 || N > 100000) { Ar.SetError(); return false; }", `A.SetNum(N);${loop}`),
    "",
  );
  assert.equal(counted("int32", "Ar << N;", `A.SetNum(FMath::Clamp(N, 0, 64));${loop}`), "");
  assert.equal(found("TArray<uint8> A; int32 Other;", "Ar << Other; SafeNetSerializeTArray_Default<31>(Ar, A);"), "");
});

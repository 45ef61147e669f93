import assert from "node:assert/strict";
import { runSerializer, streamSerializer } from "../../core/serializer/run_serializer.ts";
import { findSerializers } from "../../core/serializer/struct_finder.ts";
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
  assert.equal(counted("uint8", "Ar << N;", `A.SetNum(N);${loop}`), "");
  assert.equal(
    counted("int32", "Ar << N; if (N < 0 || N > 100000) { Ar.SetError(); return false; }", `A.SetNum(N);${loop}`),
    "",
  );
  assert.equal(counted("int32", "Ar << N;", `A.SetNum(FMath::Clamp(N, 0, 64));${loop}`), "");
  assert.equal(found("TArray<uint8> A; int32 Other;", "Ar << Other; SafeNetSerializeTArray_Default<31>(Ar, A);"), "");
});

Deno.test("quantization is measured, not reported", () => {
  const result = inspect("FRotator R;", "R.SerializeCompressed(Ar);", {
    value: { R: { Yaw: -89.5 } },
    fuzz: { runs: 200 },
  });
  assert.deepEqual(result.diagnostics, []);
  assert.deepEqual(result.trip!.members[1], {
    path: "R.Yaw",
    sent: "-89.5",
    received: "270",
    status: "rounded",
    error: 0.5,
  });
  assert.ok(result.fuzz!.roundingErrors.every(({ greatest }) => greatest > 0 && greatest <= 360 / 512 + 0.001));
  assert.deepEqual([result.fuzz!.bits!.least, result.fuzz!.bits!.greatest, result.fuzz!.roundingErrors.length], [
    3,
    27,
    3,
  ]);
});

Deno.test("fuzzing finds the smallest failing value, the same on every run", () => {
  const run = () =>
    inspect("int32 N; float F; FString S;", "Ar << F << S; if (N > 40) Ar << N; else N = 0;", { fuzz: { runs: 100 } });
  assert.deepEqual(run().fuzz!.failure!.value, { N: 41 });
  assert.deepEqual(codesOf(run()), ["bit-count-mismatch"]);
  assert.deepEqual(run().fuzz, run().fuzz);
});

Deno.test("fuzzing finds an error path that returns before writing", () => {
  const body = "if (Ar.IsSaving() && N > 9) { bOutSuccess = false; return false; } Ar << N;";
  assert.deepEqual(inspect("uint8 N;", body, { fuzz: { runs: 50 } }).fuzz!.failure!.value, { N: 10 });
  assert.equal(
    inspect("uint8 N;", body.replace("bOutSuccess = false", "Ar.SetError()"), { fuzz: { runs: 50 } }).fuzz!.failure,
    undefined,
  );
});

Deno.test("fuzzing finds a count that wraps at a byte", () => {
  const body = "uint8 N = A.Num(); Ar << N; if (Ar.IsLoading()) A.SetNum(N); for (uint8& V : A) Ar << V;";
  const { value } = inspect("TArray<uint8> A;", body, { fuzz: { runs: 500 } }).fuzz!.failure!;
  assert.equal((value.A as unknown[]).length, 256);
});

Deno.test("decoding reads given bytes, and says when they do not fit", () => {
  const decode = (hex: string, bitCount?: number) =>
    inspect("uint16 N;", "Ar.SerializeBits(&N, 10);", { decode: { hex, bitCount } });
  assert.deepEqual([decode("0x01, 0x02").decoding!.received, decode("01 02").diagnostics], [{ N: 513 }, []]);
  for (const hex of ["01", "0102ff", "0106"]) assert.deepEqual(codesOf(decode(hex)), ["bit-count-mismatch"]);
  assert.deepEqual(codesOf(decode("0102", 11)), ["bit-count-mismatch"]);
  for (const hex of ["012", "zz"]) assert.deepEqual(codesOf(decode(hex)), ["input"]);
});

Deno.test("decoding keeps the fields that were read before a fault or a limit", () => {
  for (const [hex, code, count] of [["07ffffffff00", "runtime", "-1"], ["07ffffff7f00", "limit", "2147483647"]]) {
    const result = inspect("uint8 K; TArray<int32> A;", "int32 N = 0; Ar << K << N; A.SetNum(N);", { decode: { hex } });
    const { spans, bitsRead, bitCount } = result.partialDecoding!;
    assert.deepEqual([codesOf(result), result.decoding, bitsRead, bitCount], [[code], undefined, 40, 48]);
    assert.deepEqual(spans.map(({ label, value }) => [label, value]), [["K", "7"], ["N", count]]);
  }
});

Deno.test("fuzzing shrinks the receiver to the member that goes stale", () => {
  const body = `Ar << Before; ${FLAG}if (B) Ar << N; Ar << After;`;
  const { failure } = inspect("int32 Before; uint8 N; FVector After;", body, { fuzz: { runs: 20 } }).fuzz!;
  assert.deepEqual([failure?.value, failure?.into], [{}, { N: 1 }]);
});

Deno.test("a streamed fuzz run counts its values, and ends with the same result", () => {
  const request = { files: [structFile("uint8 N;", "Ar << N;")], struct: "FTest", fuzz: { runs: 3 } };
  const progress = streamSerializer(request);
  const counts = [];
  let step = progress.next();
  for (; !step.done; step = progress.next()) counts.push(step.value()!.fuzz!.runs);
  assert.deepEqual([counts, step.value], [[0, 1, 2], runSerializer(request)]);
});

Deno.test("the cost with no serializer counts a handle for each member", () => {
  const members = "UPROPERTY() bool B; UPROPERTY() int32 N; UPROPERTY(NotReplicated) int32 Skipped; float Plain;";
  const { plain } = inspect(members, "Ar << N;", { value: { N: 3, Plain: 1 } });
  assert.deepEqual(plain, { withSerializer: 40, everyMember: 49, changedMembers: 40 });
});

Deno.test("an endless serializer stops on the step budget", () => {
  assert.equal(found("uint8 N;", "while (true) Ar << N;"), "limit:4");
});

Deno.test("serializers are listed with their namespaces", () => {
  const text = `namespace Game { ${structFile("", "").text.replace(/template<>.*/, "")} } struct FOther {};`;
  assert.deepEqual(findSerializers([{ name: "A.h", text }])!.map(({ name }) => name), ["Game::FTest"]);
});

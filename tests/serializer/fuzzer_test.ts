import assert from "node:assert/strict";
import { runSerializer, streamSerializer } from "../../core/serializer/mod.ts";
import { codesOf, inspect, structFile } from "../serializers.ts";

Deno.test("fuzzing finds the smallest failing value, the same on every run", () => {
  const run = () =>
    inspect("int32 N; float F; FString S;", "Ar << F << S; if (N > 40) Ar << N; else N = 0;", { fuzz: { runs: 100 } });
  assert.deepEqual(run().fuzz!.failure!.value, { N: 41 });
  assert.deepEqual(codesOf(run()), ["bit-count-mismatch"]);
  assert.deepEqual(run().fuzz, run().fuzz);
});

Deno.test("a guard that refuses, on either side and in either way, is no failure", () => {
  for (const refusal of ["bOutSuccess = false", "Ar.SetError()"]) {
    for (
      const body of [
        `if (Ar.IsSaving() && N > 9) { ${refusal}; return false; } Ar << N << M;`,
        `Ar << N; if (N > 9) { ${refusal}; return false; } Ar << M;`,
        `Ar << N; if (Ar.IsLoading() && N > 9) { ${refusal}; return false; } Ar << M;`,
      ]
    ) {
      const { fuzz, diagnostics } = inspect("uint8 N; uint8 M;", body, { fuzz: { runs: 50 } });
      assert.deepEqual(diagnostics, [], body);
      assert.ok(fuzz!.completed < 50);
      assert.deepEqual(fuzz!.members[0].range, { least: 0, greatest: 9, error: 0 });
      const own = refusal === "Ar.SetError()" ? "archive-error" : "serialize-failed";
      assert.equal(codesOf(inspect("uint8 N; uint8 M;", body, { value: { N: 10, M: 1 } }))[0], own);
    }
  }
});

Deno.test("a receiver that runs out of bits has not refused them", () => {
  const body = "if (Ar.IsLoading() || N < 9) Ar << N; bOutSuccess = !Ar.IsError();";
  assert.deepEqual(codesOf(inspect("uint8 N;", body, { fuzz: { runs: 50 } })), ["bit-count-mismatch"]);
});

Deno.test("fuzzing finds a count that wraps at a byte", () => {
  const body = "uint8 N = A.Num(); Ar << N; if (Ar.IsLoading()) A.SetNum(N); for (uint8& V : A) Ar << V;";
  const { value } = inspect("TArray<uint8> A;", body, { fuzz: { runs: 500 } }).fuzz!.failure!;
  assert.equal((value.A as unknown[]).length, 256);
});

Deno.test("fuzzing shrinks the receiver to the member that goes stale", () => {
  const body = "Ar << Before; bool B = N != 0; Ar.SerializeBits(&B, 1);\nif (B) Ar << N; Ar << After;";
  const { failure } = inspect("int32 Before; uint8 N; FVector After;", body, { fuzz: { runs: 20 } }).fuzz!;
  assert.deepEqual([failure?.value, failure?.into], [{}, { N: 1 }]);
});

Deno.test("a streamed fuzz run counts its values, and ends with the same result", () => {
  const request = { files: [structFile("uint8 N;", "Ar << N;")], struct: "FTest", fuzz: { runs: 3 } };
  const progress = streamSerializer(request);
  const counts = [];
  let step = progress.next();
  for (; !step.done; step = progress.next()) counts.push(step.value()!.fuzz!.runs);
  assert.deepEqual([counts, step.value], [[0, 1, 2, 3], runSerializer(request)]);
});

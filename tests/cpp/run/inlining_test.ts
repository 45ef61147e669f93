import assert from "node:assert/strict";
import { Engine } from "../../../core/unreal/mod.ts";
import { asProgram, failureOf } from "../failures.ts";
import { CALL_SITE, runMain } from "../interpreter.ts";

/** Each would go wrong if an operand were read too late, or a struct that was never made were taken for unchanged. */
const CASES: readonly (readonly [name: string, code: string, expected: number])[] = [
  ["an argument keeps its value while a later one changes it", "int32 A = 1; return FMath::Max(A, (A = 9, 0));", 1],
  ["a vector is assigned from its own fields", "FVector V(1, 2, 3); V = FVector(V.Y, V.X, V.X); return V.Y + V.Z;", 2],
  ["a vector is scaled by its own field", "FVector V(2, 3, 4); V *= V.X; return V.Z;", 8],
  ["Set takes its own fields", "FVector V(1, 2, 3); V.Set(V.Z, V.X, V.Y); return V.X * 100 + V.Y * 10 + V.Z;", 312],
  ["a copy outlasts a change", "FVector V(1, 2, 3); return FVector::DotProduct(FVector(V), V += V);", 28],
  ["a temporary is changed in place", "return (FVector(1, 2, 3) += FVector(1, 1, 1)).Z;", 4],
  ["a base's fields are set", "double X = 5; return FVector_NetQuantize(X, X++, X).X;", 5],
  ["Swap writes through its references", "int32 A = 1, B = 2; Swap(A, B); return A * 10 + B;", 21],
  ["an element is added to its own array", "TArray<int32> A = {7}; A.Add(A[0]); return A[1] + A.Num();", 9],
  ["the right side runs before the index", "TArray<int32> A = {0, 0}; int32 I = 0; A[I] = ++I; return A[1];", 1],
  [
    "an argument outlasts the callee's loop",
    "TArray<int32> A = {4, 5, 6}; int32 N = 0; for (int32 I = 0; I < 4; ++I) N = N * 10 + A.Find(I + 3) + 1; return N;",
    123,
  ],
  ["a bound may be the counter", "int32 N = 0, I = 0; do ++N, ++I; while (I < I); return N;", 1],
  ["a loop's body changes its bound", "int32 N = 9, T = 0; for (int32 I = 0; I < N; ++I) --N, ++T; return T;", 5],
  ["0 and -0 are two constants", "double A = 0.0, B = -0.0; return (1 / A > 0) + (1 / B < 0);", 2],
];

for (const [name, code, expected] of CASES) {
  Deno.test(name, () => assert.equal(runMain(asProgram(code)), expected));
}

Deno.test("a fault in an inlined function is placed at the call in game code", () => {
  const { message, line } = failureOf("int32 Main() {\n  TArray<int32> A;\n  return A.Top();\n}");
  assert.deepEqual([message, line], ["Index -1 is out of range for an array of 0.", 3]);
});

Deno.test("a null smart pointer is named as game code names it", () => {
  const { message } = failureOf(asProgram("TWeakObjectPtr<UObject> Weak; UObject& Object = *Weak; return 0;"));
  assert.match(message, /^'Weak' is null/);
});

Deno.test("a function gives the same results after it is compiled again with its callees inlined", () => {
  const text = `double Step(int32 I) { return FVector(I, 0, 0).GetSafeNormal().X + FMath::Clamp(I, 10, 20); }
    double Main() { double Sum = 0; for (int32 I = 0; I < 200; ++I) Sum += Step(I); return Sum; }`;
  const { program } = new Engine([{ name: "Test.cpp", text }], () => {});
  assert.equal(program.expression("Main()", CALL_SITE, []).run(), 199 + 10 * 10 + 165 + 179 * 20);
});

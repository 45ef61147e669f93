import assert from "node:assert/strict";
import { overloadsOf } from "../../../core/cpp/check/calls.ts";
import { lookupOwn } from "../../../core/cpp/check/lookup.ts";
import type { Scope } from "../../../core/cpp/check/scope.ts";
import { signatureOf } from "../../../core/cpp/check/signatures.ts";
import { Engine } from "../../../core/unreal/mod.ts";
import { asProgram } from "../failures.ts";
import { runMain } from "../interpreter.ts";

/** Rules of the language where they meet the engine's types, which g++ does not have. Each gives true. */
const CASES: Record<string, string> = {
  "a moved-from array is empty":
    "TArray<int32> A = {1, 2}; TArray<int32> B = MoveTemp(A); return !A.Num() && B[1] == 2;",
  "so is one inside a struct, whose numbers and names stay":
    `struct S { TArray<int32> A = {1}; FString Text = "a"; FName Name = "b"; int32 N = 3; }; S From, To;
    To = static_cast<S&&>(From); return !From.A.Num() && From.Text.IsEmpty() && From.Name == "b" && From.N == 3 && To.Text == "a";`,
  "MoveTemp alone moves nothing":
    "void Look(const TArray<int32>&) {} int32 Main() { TArray<int32> A = {1}; MoveTemp(A); Look(MoveTemp(A)); return A.Num(); }",
  "a container takes what is moved into it":
    'FString S = "a", T = "b"; TArray<FString> A; A.Add(MoveTemp(S)); A.Emplace(MoveTemp(T)); return S.IsEmpty() && T.IsEmpty() && A[1] == "b";',
  "a moved-from shared pointer is null":
    "TSharedPtr<FVector> A = MakeShared<FVector>(), B = std::move(A); return !A.IsValid() && B.IsValid();",
  "Forward keeps a reference":
    `void Raise(int32& N) { ++N; } template<class... A> void Pass(A&&... V) { Raise(Forward<A>(V)...); }
    int32 Main() { int32 N = 0; Pass(N); return N; }`,
  "Forward moves only what was expiring": `template<class T> void Take(T&& V) { TArray<int32> Own = Forward<T>(V); }
    int32 Main() { TArray<int32> A = {1}, B = {1}; Take(A); Take(MoveTemp(B)); return A.Num() && !B.Num(); }`,
  "a const value is copied": "const TArray<int32> A = {1}; TArray<int32> B = MoveTempIfPossible(A); return A.Num();",
  "Swap exchanges":
    'FString A = "a", B = "b"; int32 C = 1, D = 2; Swap(A, B); Swap(C, D); Swap(A, A); return A == "b" && B == "a" && C == 2;',
  "TEXT makes a TCHAR": "return sizeof(TEXT('a')) == sizeof(TCHAR) && sizeof('a') == 1;",
  "an inlined call reads each argument once, in order":
    "int32 N = 1; FVector V(N, N++, N); TArray<int32> A = {5, 6}; A[--N - 1] += 2; return V == FVector(1, 1, 2) && A[0] == 7 && N == 1;",
  "an inlined operator may be given its own object":
    "FVector V(1, 2, 3); V += V; V = V ^ FVector(V.Y, 0, 0); return V == FVector(0, 24, -16);",
};

for (const [name, code] of Object.entries(CASES)) Deno.test(name, () => assert.equal(runMain(asProgram(code)), 1));

Deno.test("the engine declares no function twice, which the checker takes on trust", () => {
  let count = 0;
  const visit = (scope: Scope) => {
    for (const [name, [first]] of scope.indexes.flatMap(({ byName }) => [...byName])) {
      if (first.kind !== "function" && first.kind !== "record" && first.kind !== "namespace") continue;
      const entity = lookupOwn(scope, name);
      const signatures = overloadsOf(entity).map(signatureOf);
      assert.equal(new Set(signatures).size, signatures.length, `${scope.name}::${name}`);
      count += signatures.length;
      if (entity?.kind === "namespace") visit(entity.scope);
      const type = entity?.kind === "type" ? entity.declared.type : undefined;
      if (type?.kind === "record" && type.scope !== scope) visit(type.scope);
    }
  };
  visit(new Engine([], () => {}).record("UObject").scope.checker.global);
  assert.ok(count > 500, `${count}`);
});

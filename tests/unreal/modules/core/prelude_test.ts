import assert from "node:assert/strict";
import { type Declaration, type RecordType } from "../../../../core/cpp/mod.ts";
import { Engine } from "../../../../core/unreal/mod.ts";
import { enginePrelude } from "../../../../core/unreal/modules/mod.ts";

const AT = { file: "Test.cpp", line: 1, column: 1 };

function evaluate(body: string, result = "auto") {
  const { program } = new Engine([{ name: AT.file, text: `${result} Main() { ${body} }` }], () => {});
  const snippet = program.expression("Main()", AT, []);
  program.checkReached();
  const value = snippet.run();
  return Array.isArray(value) ? value[1] : value;
}

const INSTANCES = [
  "TArray<int32>",
  "TArray<FString>",
  "TOptional<FVector>",
  "TMap<FName, int32>",
  "TSet<int32>",
  "TTuple<int32, float>",
]
  .concat(["TStaticArray<uint8, 3>", "TSharedPtr<FHitResult>", "TEnumAsByte<ENetRole>"])
  .concat(
    ["TObjectPtr", "TWeakObjectPtr", "TSubclassOf", "TSoftObjectPtr", "TSoftClassPtr"].map((name) => `${name}<AActor>`),
  );

Deno.test("every declaration of the prelude parses, and every method of its classes checks", () => {
  const { declarations } = enginePrelude();
  const unreadable = (list: readonly Declaration[]): string[] =>
    list.flatMap((entry) =>
      entry.kind === "unreadable"
        ? [`${entry.at.line}: ${entry.error.message}`]
        : unreadable("members" in entry && entry.members || [])
    );
  assert.deepEqual(unreadable(declarations), []);

  const { program } = new Engine([], () => {});
  const names = declarations.flatMap((entry) =>
    entry.kind === "record" && !entry.template && entry.members ? [entry.name.last.text] : []
  );
  const problems: string[] = [];
  let count = 0;
  for (const name of [...names, ...INSTANCES]) {
    const entity = program.resolve(name, AT);
    const record = (entity.kind === "type" && entity.declared.type) as RecordType;
    const methodNames = new Set(
      record.members.flatMap((member) => member.kind === "function" ? [member.name.last.text] : []),
    );
    for (const method of [...methodNames].flatMap((methodName) => program.methods(record, methodName))) {
      if (
        method.declaration.modifiers.has("delete") || method.declaration.modifiers.has("pure") ||
        (method.declaration.modifiers.has("default") && method.name !== "operator==")
      ) continue;
      try {
        program.reach(method);
        program.checkReached();
        count++;
      } catch (error) {
        problems.push(`${name}::${method.name}: ${(error as Error).message}`);
      }
    }
  }
  assert.deepEqual(problems, []);
  assert.ok(count > 500);
});

const CASES: [string, unknown][] = [
  [
    'return FString::Printf(TEXT("%d|%5.2f|%s|%03u|%x|%-3d|%lld"), -3, 1.005f, TEXT("a"), 7u, 255, 1, 1ll << 40);',
    "-3| 1.00|a|007|ff|1  |1099511627776",
  ],
  [
    'return FName("Door") == FName("DOOR") && FString("a") == "A" && !FString("a").Equals("A") && FName("").IsNone();',
    true,
  ],
  [
    "TArray<int32> A = {5, 6, 7, 6}; A.Remove(6); A.Insert(1, 0); A.AddUnique(5); int32 N = 0; for (int32 V : A) N = N * 10 + V; return N;",
    157,
  ],
  [
    "TArray<int32> A = {1, 2, 3}; A.RemoveAtSwap(0); TArray<int32> B = MoveTemp(A); return A.Num() * 100 + B[0] * 10 + B.Last();",
    32,
  ],
  [
    "TArray<FVector> A; A.Emplace(1, 2, 3); TArray<FVector> B = A; B[0].X = 9; return A[0].X + A.Contains(FVector(1, 2, 3));",
    2,
  ],
  [
    "TMap<int32, int32> M; for (int32 K : {1, 2, 3, 4}) M.Add(K, 0); M.Remove(1); M.Remove(3); M.Add(5, 0); M.Add(6, 0); M.Add(7, 0);" +
    "int32 N = 0; for (const TPair<int32, int32>& P : M) N = N * 10 + P.Key; return N;",
    62547,
  ],
  [
    'TMap<FName, int32> M; M.FindOrAdd("a") += 2; M.FindOrAdd("A")++; return M["a"] * 10 + M.Num() + M.FindRef("b");',
    31,
  ],
  ["TSet<int32> S = {3, 3, 4}; return S.Num() == 2 && S.Contains(4) && !S.Contains(5);", true],
  ["TOptional<int32> O; int32 N = O.Get(4); O = 7; return N * 10 + *O + O.IsSet();", 48],
  ["TSharedPtr<FVector> A = MakeShared<FVector>(1, 2, 3), B = A; B->X = 5; return A->X;", 5],
  ["return FMath::RoundToInt(-2.5f) * 100 + FMath::CeilLogTwo(33) * 10 + FMath::Clamp(7, 0, 3);", 4294967159],
  ["return FMath::RoundToInt(FRotator(20, 130, -40).Quaternion().Rotator().Roll);", -40n],
  ["return FQuat(FRotator(0, 90, 0)).Equals(FQuat(0, 0, 0.70710678, 0.70710678));", true],
  [
    "TObjectPtr<AActor> A; TWeakObjectPtr<AActor> W = A; return A == nullptr && !A && W == nullptr && !W.IsValid() && !IsValid(A);",
    true,
  ],
  [
    "enum class E : uint8 { A = 1, B = 2 }; return sizeof(std::underlying_type_t<E>) + EnumHasAnyFlags(E::A, E::B);",
    1n,
  ],
];

for (const [body, expected] of CASES) {
  Deno.test(`engine library: ${body.slice(0, 70)}`, () => assert.equal(evaluate(body), expected));
}

Deno.test("a fault inside the engine is reported at the reader's line", () => {
  assert.throws(() => evaluate("TArray<int32> A;\n\nreturn A[0];"), {
    code: "runtime",
    message: /Index 0 is out of range/,
  });
  try {
    evaluate("TArray<int32> A;\n\nreturn A.Pop();");
  } catch (error) {
    return assert.deepEqual([(error as { at: typeof AT }).at.file, (error as { at: typeof AT }).at.line], [
      "Test.cpp",
      3,
    ]);
  }
  assert.fail("Pop on an empty array must fault");
});

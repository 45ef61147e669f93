import assert from "node:assert/strict";
import { runMain } from "../../../cpp/interpreter.ts";

const run = (body: string, before = "") => runMain(`${before}\nint64 Main() { ${body} }`);

Deno.test("a reference into an array names a slot, whatever moves into it", () => {
  const item = "struct FItem { FIntPoint At; int32 Fixed[1]; TArray<int32> List; };";
  const after = (change: string) =>
    run(
      `TArray<FItem> A; for (int32 N : {3, 1, 2}) A.Add(FItem{FIntPoint(N, 0), {N}, {N}});
       FItem& Whole = A[0]; FIntPoint& Part = A[0].At; int32& Number = A[0].Fixed[0]; TArray<int32>& List = A[0].List;
       ${change}; return Whole.At.X * 10000 + Part.X * 1000 + Number * 100 + List[0] * 10 + A.Last().List[0];`,
      item,
    );
  assert.equal(after("A.Sort([](const FItem& L, const FItem& R) { return L.At.X < R.At.X; })"), 11113n);
  assert.equal(after("A.Swap(0, 2)"), 22223n);
  assert.equal(after("A.RemoveAt(0, 2)"), 22222n);
  assert.equal(after("A.RemoveAtSwap(0)"), 22221n);
  assert.equal(after("A.Insert(FItem(A[1]), 0)"), 11112n);
});

Deno.test("a reference into a map outlives the removal of another key", () => {
  const body = "TMap<int32, FIntPoint> M; M.Add(1); FIntPoint& R = M.Add(2); M.Remove(1); R.X = 7; return M[2].X;";
  assert.equal(run(body), 7n);
});

Deno.test("maps add, find and remove 5,000 keys within the step limit", () => {
  const keys = {
    int32: "N",
    FString: "FString::FromInt(N)",
    FName: "FName(*FString::FromInt(N))",
    FIntPoint: "FIntPoint(N, 1)",
    FKey2: "FKey2{N}",
    "FKey2*": "&Targets[N]",
  };
  const before = "struct FKey2 { int32 N; bool operator==(const FKey2&) const = default; }; FKey2 Targets[5000];";
  for (const [type, key] of Object.entries(keys)) {
    const each = "for (int32 N = 0; N < 5000; ++N)";
    const body = `TMap<${type}, int32> M; int64 Sum = 0; ${each} M.Add(${key}, N);
      ${each} { Sum += M[${key}]; M.Remove(${key}); } return Sum + M.Num();`;
    assert.equal(run(body, before), 12_497_500n, type);
  }
});

Deno.test("a key's own == decides, and text ignores case", () => {
  const before = "struct FId { int32 Id, Extra; bool operator==(const FId& O) const { return Id == O.Id; } };";
  const body = `TSet<FId> S; for (int32 N = 0; N < 300; ++N) S.Add({N, 1});
    for (int32 N = 1; N < 300; ++N) S.Remove({N, 2}); return S.Num();`;
  assert.equal(run(body, before), 1n);
  assert.equal(run('TSet<FString> S{"Key", "KEY"}; return S.Num() * 10 + S.Contains("key");'), 11n);
});

Deno.test("a map refills the slot that was freed last, and finds its keys after a copy, a move or a sort", () => {
  const order = (change: string) =>
    run(`TMap<int32, int32> M; for (int32 N : {4, 3, 2, 1}) M.Add(N, N); ${change};
      int64 All = 0; for (auto& Pair : M) All = All * 10 + M[Pair.Key]; return All;`);
  assert.equal(order("M.Remove(3); M.Remove(1); M.Add(5, 5); M.Add(6, 6); M.Add(7, 7)"), 46257n);
  assert.equal(order("auto Old = M; M.Remove(3); M.Add(5, 5); M = Old"), 4321n);
  assert.equal(order("auto New = M; New.Remove(3); New.Add(5, 5); M = MoveTemp(New)"), 4521n);
  assert.equal(order("M.Remove(3); M.KeySort(TLess<int32>()); M.Add(5, 5)"), 1245n);
  assert.equal(order("for (auto It = M.CreateIterator(); It; ++It) if (It.Key() % 2) It.RemoveCurrent()"), 42n);
});

const COUNTER = "[N = 0]() mutable { return ++N; }";

Deno.test("each copy of a TFunction or a delegate has its own captures", () => {
  const copies = `TFunction<int32()> A = ${COUNTER}; A(); TFunction<int32()> B = A, C; C = A;
    TArray<TFunction<int32()>> List{A}; A(); A(); return A() * 1000 + B() * 100 + C() * 10 + List[0]();`;
  assert.equal(run(copies), 4222n);
  assert.equal(run(`TFunction<int32()> A = ${COUNTER}; A(); auto B = MoveTemp(A); return B() * 10 + A.IsSet();`), 20n);
  assert.equal(run("TFunction<void()> A; TUniqueFunction<void()> B = MoveTemp(A); A = nullptr; return B.IsSet();"), 0n);
  assert.equal(run(`TDelegate<int32()> A; A.BindLambda(${COUNTER}); auto B = A; A.Execute(); return B.Execute();`), 1n);
});

Deno.test("a TFunctionRef and a broadcast call the original", () => {
  const before = "int32 Call(TFunctionRef<int32()> F) { return F(); } int32 Five() { return 5; }";
  assert.equal(run(`auto L = ${COUNTER}; Call(L); return Call(L) * 100 + L() * 10 + Call(Five);`, before), 235n);
  const broadcast = `int32 Seen = 0; FSimpleMulticastDelegate D; D.AddLambda([&Seen, N = 0]() mutable { Seen = ++N; });
    D.Broadcast(); D.Broadcast(); return Seen;`;
  assert.equal(run(broadcast), 2n);
});

import assert from "node:assert/strict";
import { facts, run } from "../facts.ts";

const HELPERS = `using FInts = TArray<int32>;
  bool IsOdd(int32 N) { return N % 2; }
  int32 Sum(TArrayView<const int32> Items) { int32 Total = 0; for (int32 N : Items) Total += N; return Total; }
  struct FBase { int32 N = 1; virtual ~FBase() {} };
  struct FChild : FBase, TSharedFromThis<FChild> { int32 M = 2; };`;

facts(
  "arrays",
  `
  FInts A{1, 2, 3, 2}; A.FindLast(2) == 3 && A.FindLastByPredicate(&IsOdd) == 2 && A.FindLast(9) == INDEX_NONE
  FInts A{1, 4}; A.Insert(FInts{2, 3}, 1); A.InsertZeroed(0); A.EmplaceAt(5, 5); A == FInts({0, 1, 2, 3, 4, 5})
  FInts A{1, 2, 3, 5}; for (auto It = A.CreateIterator(); It; It++) if (IsOdd(*It)) It.RemoveCurrent(); A == FInts{2}
  const FInts A{4, 5}; FInts::TConstIterator It(A); ++It; *It == 5 && It.GetIndex() == 1 && !++It && *A.FindByKey(4) == 4
  FInts A{5, 1, 4, 2}, B; A.Heapify(); A.HeapPush(3); for (int32 N; A.Num(); B.Add(N)) A.HeapPop(N); B == FInts({1, 2, 3, 4, 5})
  FInts A{1, 3, 2}; A.Sort(TGreater<int32>()); TArray<float, TInlineAllocator<4>> B(A); B[0] == 3
  TArray<TObjectPtr<UObject>> A{nullptr}; TArray<UObject*> B = A; A = B; A.Num() == 1 && !B[0]
  FInts A{1, 2, 3}; TArrayView<int32> V = MakeArrayView(A).RightChop(1); V[0] = 7; Sum(V) == 10 && Sum(A) == 11 && Sum({4, 5}) == 9 && FInts(V).Num() == 2
  int32 N = 4, C[] = {1, 2, 3}; TArrayView<int32>(&N, 1)[0]++; N == 5 && Sum(MakeArrayView(C)) == 6 && Sum(MakeArrayView(C, 2)) == 3
  TArray<int32, TInlineAllocator<2>> A{1, 2}; const FVector C[] = {FVector(1), FVector(2)}; Sum(A) == 3 && MakeArrayView(C).Last().X == 2`,
  HELPERS,
);

facts(
  "sets, maps and other holders",
  `
  TSet<int32> A{1, 2, 3}, B{3, 4}; A.Union(B).Num() == 4 && A.Intersect(B).Array() == FInts{3} && A.Difference(B).Num() == 2 && !A.Includes(B)
  TSet<int32> A(FInts{1, 1}); bool b; A.Add(1, &b); A.Append({2, 3}); b && A.Num() == 3 && *A.Find(2) == 2
  TMap<int32, int32> M{{1, 9}, {2, 8}, {3, 7}}; for (auto It = M.CreateIterator(); It; ++It) if (IsOdd(It.Key())) It.RemoveCurrent(); else It.Value()++; M.Num() == 1 && M[2] == 9
  TMap<int32, int32> M{{1, 9}, {2, 7}, {3, 8}}; M.ValueSort(TLess<int32>()); FInts K; M.GetKeys(K); K == FInts({2, 3, 1}) && *M.FindKey(8) == 3
  TMap<FName, int32> M; M.FindOrAdd("a", 4); int32 N; M.FindRef("b", 5) == 5 && M.RemoveAndCopyValue("a", N) && N == 4 && M.IsEmpty()
  TTuple<int32, FString, bool, float> T = MakeTuple(1, FString("a"), true, 2.f); T.Get<3>() += 1; T.Get<1>() == "a" && T.Get<3>() == 3
  TQueue<int32> Q; Q.Enqueue(1); Q.Enqueue(2); int32 N; Q.Dequeue(N) && N == 1 && *Q.Peek() == 2 && Q.Pop() && !Q.Dequeue(N)
  TOptional<FVector> O = FVector(3), P = O; O = NullOpt; P = {}; !O.IsSet() && !P.IsSet()
  TOptional<FString> O; O = TEXT("a"); TFunction<int32(FString&&)> F = [](FString&& S) { return S.Len(); }; F(MoveTemp(*O)) == 1
  int32 C[] = {1, 2}, N = 0; FInts A; A.Append(C); for (int32 V : ReverseIterate(A)) N = N * 10 + V; N == 21 && FMath::Max(A) == 2
  FFloatInterval I; I.Include(4); I.Include(2); I.Contains(4) && I.Interpolate(0.5f) == 3
  TUniquePtr<FBase> A = MakeUnique<FChild>(), B = MoveTemp(A); !A && B->N == 1 && A == nullptr
  TSharedRef<FChild> R = MakeShared<FChild>(); TSharedPtr<FBase> P = R; R.Get().M = 5; StaticCastSharedPtr<FChild>(P)->M == 5 && R->AsShared() == R && P.ToSharedRef()->N == 1
  int32 N = 1, Seen; { TGuardValue<int32> Guard(N, 2); ON_SCOPE_EXIT { Seen = N; }; N++; }; N == 1 && Seen == 3`,
  HELPERS,
);

facts(
  "algorithms and the standard library",
  `
  FInts A{2, 3, 1}; Algo::Sort(A); Algo::BinarySearch(A, 3) == 2 && Algo::BinarySearch(A, 0) == INDEX_NONE && Algo::IsSorted(A)
  FInts A{2, 3, 1}; Algo::SortBy(A, [](int32 N) { return N % 3; }); Algo::Reverse(A); A == FInts({2, 1, 3})
  const FInts A{2, 3, 1}; *Algo::MaxElement(A) == 3 && !Algo::Find(A, 4) && Algo::CountIf(A, &IsOdd) == 2 && Algo::Accumulate(A, 10) == 16
  FInts A{2, 3, 1}, B; Algo::CopyIf(A, B, &IsOdd); Algo::Transform(A, B, [](int32 N) { return -N; }); B.Num() == 5 && Algo::AllOf(B) && !Algo::AllOf(B, &IsOdd)
  std::max(1, 2) == 2 && std::clamp(5, 0, 3) == 3 && std::numeric_limits<uint8>::max() == 255 && !std::isfinite(std::numeric_limits<float>::infinity())
  std::atomic<int32> N = 1; N++; N = N + 1; N.fetch_add(2, std::memory_order_relaxed) == 3 && N.load() == 5
  abs(-2) == 2 && round(-2.5) == -3 && std::is_same_v<decltype(sqrt(2.f)), float> && std::is_same_v<decltype(pow(2.f, 2)), double>
  std::is_base_of<FBase, FChild>::value && !TIsDerivedFrom<FBase, FChild>::Value
  int32 N = 0; if constexpr (std::is_base_of<FBase, FChild>()) N++; if constexpr (std::is_base_of<FString, FInts>()) N += 2; N == 1
  std::is_integral_v<uint8> && !std::is_integral_v<float> && !TIsArithmetic<FBase>::Value && std::is_enum_v<EForceInit> && std::is_pointer<FBase*>::value`,
  HELPERS,
);

Deno.test("a TUniquePtr refuses an object whose destructor it would not run", () => {
  assert.throws(() => run("MakeUnique<FLoud>();", "int32 N; struct FLoud { ~FLoud() { N++; } };"), {
    code: "unsupported",
  });
});

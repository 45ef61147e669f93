/** Random work on arrays, maps and functions, with a plain model of Unreal's containers for g++ to run it on. */
import { main } from "./classes.ts";
import { Random } from "./random.ts";

export const MODEL = `#include <algorithm>
#include <functional>
#include <vector>
template<class S> using TFunction = std::function<S>;
template<class T> struct TArray : std::vector<T> {
  int32 Num() const { return this->size(); }
  void Reserve(int32 N) { this->reserve(N); }
  void Add(T Item) { this->push_back(Item); }
  void Insert(T Item, int32 At) { this->insert(this->begin() + At, Item); }
  void RemoveAt(int32 At, int32, bool) { this->erase(this->begin() + At); }
  void RemoveAtSwap(int32 At, int32, bool) { (*this)[At] = this->back(); this->pop_back(); }
  void Swap(int32 A, int32 B) { std::swap((*this)[A], (*this)[B]); }
  template<class P> void StableSort(P Less) { std::stable_sort(this->begin(), this->end(), Less); }
};
template<class K, class V> struct TMap {
  struct Slot { K Key; V Value; bool bUsed; };
  std::vector<Slot> Slots; std::vector<int32> Free;
  Slot* Seek(K Key) { for (Slot& S : Slots) if (S.bUsed && S.Key == Key) return &S; return nullptr; }
  V FindRef(K Key) { return Seek(Key) ? Seek(Key)->Value : V(); }
  V& FindOrAdd(K Key) {
    if (Slot* S = Seek(Key)) return S->Value;
    if (Free.empty()) { Free.push_back(Slots.size()); Slots.push_back({}); }
    Slot& S = Slots[Free.back()] = {Key, V(), true}; Free.pop_back(); return S.Value;
  }
  void Add(K Key, V Value) { FindOrAdd(Key) = Value; }
  int32 Remove(K Key) { Slot* S = Seek(Key); if (S) { S->bUsed = false; Free.push_back(S - Slots.data()); } return !!S; }
  void Empty() { *this = {}; }
  std::vector<Slot> Array() { auto Used = Slots; std::erase_if(Used, [](Slot& S) { return !S.bUsed; }); return Used; }
};
`;

export const ITEMS = `struct FItem { int32 N; int32 Inner[1]; bool operator==(const FItem&) const = default; };
struct FByRemainder { bool operator()(const FItem& L, const FItem& R) const { return L.N % 5 < R.N % 5; } };
TFunction<int32()> MakeCounter() { return [Count = 0]() mutable { return ++Count; }; }
struct FLoose { int32 N; bool operator==(const FLoose& O) const { return N / 2 == O.N / 2; } };
`;

export function randomContainers(seed: number) {
  const random = new Random(seed);
  const keyType = random.pick(["int32", "FItem", "FLoose"]);
  const key = () => `${keyType}{${random.below(10)}}`;
  const item = () => `FItem{${random.below(50)}, {${random.below(50)}}}`;
  const index = () => `${random.below(50)} % A.Num()`;
  const statements = random.several(30, 60, () => {
    const [map, other] = random.pick([["M", "N"], ["M", "N"], ["N", "M"]]);
    return random.pick([
      `A.Add(${item()});`,
      `A.Insert(${item()}, ${index()});`,
      `if (A.Num() > 2) A.${random.pick(["RemoveAt", "RemoveAtSwap"])}(${index()}, 1, false);`,
      `A.Swap(${index()}, ${index()});`,
      "A.StableSort(FByRemainder());",
      "Note(First.N); Note(Second++);",
      `${map}.Add(${key()}, ${random.below(99)}); ${map}.FindOrAdd(${key()}) += 3;`,
      `${map}.Add(${key()}, ${random.below(99)});`,
      `Note(${map}.Remove(${key()})); Note(${map}.Remove(${key()}));`,
      `Note(${map}.FindRef(${key()}));`,
      random.pick([`${map} = ${other};`, `${map} = ${other};`, `${map}.Empty();`]),
      `for (auto& Pair : ${map}.Array()) Note(Pair.Value);`,
      random.pick(["Note(F());", "Note(G());", "G = F;", "F = G;"]),
    ]);
  });
  return main([
    `TArray<FItem> A; A.Reserve(100); A.Add(${item()}); A.Add(${item()}); FItem& First = A[0];`,
    `int32& Second = A[1].Inner[0]; TMap<${keyType}, int32> M, N;`,
    "TFunction<int32()> F = MakeCounter(), G = F;",
    ...statements,
    "for (FItem& Each : A) { Note(Each.N); Note(Each.Inner[0]); } for (auto& Pair : M.Array()) Note(Pair.Value);",
  ]);
}

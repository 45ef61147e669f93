/** Containers, written over the growable `__list` that the C++ runtime provides. */
export const CONTAINERS: string = String.raw`
template<class T> int32 __Length(const __list<T>& List);
template<class T> void __Insert(__list<T>& List, int32 Index, T Item);
template<class T> void __Erase(__list<T>& List, int32 Index, int32 Count);
template<class T> void __Resize(__list<T>& List, int32 Count);
template<class T> void __Reserve(__list<T>& List, int32 Count);

struct FDefaultAllocator {};
template<int32 Count> struct TInlineAllocator {};
enum class EAllowShrinking : uint8 { No, Yes, Default = Yes };
struct __FShrinking { __FShrinking(bool) {} __FShrinking(EAllowShrinking) {} };

template<class T, class Allocator = FDefaultAllocator> class TArray {
public:
  using ElementType = T;
  using SizeType = int32;
  TArray() {}
  TArray(__list<T> Items) : __Value(Items) {}
  int32 Num() const { return __Length(__Value); }
  bool IsEmpty() const { return Num() == 0; }
  bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Num(); }
  T& operator[](int32 Index) { return __Value[Index]; }
  const T& operator[](int32 Index) const { return __Value[Index]; }
  T& Last(int32 FromEnd = 0) { return __Value[Num() - 1 - FromEnd]; }
  const T& Last(int32 FromEnd = 0) const { return __Value[Num() - 1 - FromEnd]; }
  T& Top() { return Last(); }
  T* GetData() { return IsEmpty() ? nullptr : &__Value[0]; }
  const T* GetData() const { return IsEmpty() ? nullptr : &__Value[0]; }
  __list<T>& __Items() { return __Value; }
  const __list<T>& __Items() const { return __Value; }

  int32 Insert(const T& Item, int32 Index) { __Insert<T>(__Value, Index, Item); return Index; }
  int32 Add(const T& Item) { return Insert(Item, Num()); }
  void Push(const T& Item) { Add(Item); }
  T& Add_GetRef(const T& Item) { return __Value[Add(Item)]; }
  template<class... A> int32 Emplace(A&&... Arguments) { return Add(T(Arguments...)); }
  template<class... A> T& Emplace_GetRef(A&&... Arguments) { return Add_GetRef(T(Arguments...)); }
  int32 AddUnique(const T& Item) { int32 Index = Find(Item); return Index != INDEX_NONE ? Index : Add(Item); }
  int32 AddDefaulted(int32 Count = 1) { check(Count >= 0); int32 First = Num(); SetNum(First + Count); return First; }
  int32 AddZeroed(int32 Count = 1) { int32 First = AddDefaulted(Count); for (int32 Index = First; Index < Num(); ++Index) __Zero(__Value[Index]); return First; }
  int32 AddUninitialized(int32 Count = 1) { return AddZeroed(Count); }
  T& AddDefaulted_GetRef() { return __Value[AddDefaulted()]; }
  void Append(const TArray& Other) { TArray Copy = Other; for (const T& Item : Copy) Add(Item); }
  TArray& operator+=(const TArray& Other) { Append(Other); return *this; }
  void Init(const T& Item, int32 Count) { T Copy = Item; Empty(Count); for (int32 Index = 0; Index < Count; ++Index) Add(Copy); }
  void SetNum(int32 Count, __FShrinking = true) { __Resize(__Value, Count); }
  void SetNumZeroed(int32 Count, __FShrinking = true) { if (Count > Num()) AddZeroed(Count - Num()); else SetNum(Count); }
  void SetNumUninitialized(int32 Count, __FShrinking = true) { SetNumZeroed(Count); }
  void Reserve(int32 Count) { __Reserve(__Value, Count); }
  void Empty(int32 Slack = 0) { __Erase(__Value, 0, Num()); Reserve(Slack); }
  void Reset(int32 Slack = 0) { Empty(Slack); }
  void Shrink() {}

  void RemoveAt(int32 Index, int32 Count = 1, __FShrinking = true) { __Erase(__Value, Index, Count); }
  void RemoveAtSwap(int32 Index) { __Value[Index] = Last(); RemoveAt(Num() - 1); }
  T Pop(__FShrinking = true) { T Item = Last(); RemoveAt(Num() - 1); return Item; }
  template<class P> int32 RemoveAll(P Matches) {
    int32 Before = Num();
    for (int32 Index = 0; Index < Num();) { if (Matches(__Value[Index])) RemoveAt(Index); else ++Index; }
    return Before - Num();
  }
  int32 Remove(const T& Item) { T Copy = Item; return RemoveAll([&](const T& Other) { return Other == Copy; }); }
  int32 RemoveSingle(const T& Item) { int32 Index = Find(Item); if (Index == INDEX_NONE) return 0; RemoveAt(Index); return 1; }
  void Swap(int32 First, int32 Second) { ::Swap(__Value[First], __Value[Second]); }

  template<class P> int32 IndexOfByPredicate(P Matches) const {
    for (int32 Index = 0; Index < Num(); ++Index) if (Matches(__Value[Index])) return Index;
    return INDEX_NONE;
  }
  template<class K> int32 IndexOfByKey(const K& Key) const { return IndexOfByPredicate([&](const T& Item) { return Item == Key; }); }
  int32 Find(const T& Item) const { return IndexOfByKey(Item); }
  template<class K> bool Contains(const K& Key) const { return IndexOfByKey(Key) != INDEX_NONE; }
  template<class P> bool ContainsByPredicate(P Matches) const { return IndexOfByPredicate(Matches) != INDEX_NONE; }
  template<class P> T* FindByPredicate(P Matches) { int32 Index = IndexOfByPredicate(Matches); return Index < 0 ? nullptr : &__Value[Index]; }
  template<class P> const T* FindByPredicate(P Matches) const { int32 Index = IndexOfByPredicate(Matches); return Index < 0 ? nullptr : &__Value[Index]; }
  bool operator==(const TArray& Other) const {
    if (Num() != Other.Num()) return false;
    for (int32 Index = 0; Index < Num(); ++Index) if (!(__Value[Index] == Other[Index])) return false;
    return true;
  }

  friend FArchive& operator<<(FArchive& Ar, TArray& Array) {
    Ar.__Recalled("<< on an array");
    int32 Num = Array.Num();
    Ar << Num;
    if (Ar.IsLoading()) {
      if (!Ar.__HasRoomFor(Num)) return Ar;
      Array.Empty();
      Array.SetNum(Num);
    }
    for (int32 Index = 0; Index < Num; ++Index) Ar << Array[Index];
    return Ar;
  }
  __list<T> __Value;
};
template<class T> void __Zero(T& Value);
`;

// case: function templates
template<class T> T Twice(T V) { return V + V; }
template<class T> int Kind(T) { return 1; } template<class T> int Kind(T*) { return 2; } int Kind(int) { return 3; }
template<class T> int Kind(T**) { return 4; }
template<int N, class T> T Times(T V) { return V * N; }
template<class T, int N> int Count(T (&)[N]) { return N; }
void Test() {
  int A[3]; int* P = A;
  EXPECT(Twice(uint8(200)) == 144); EXPECT(Twice<int>(2.9) == 4); EXPECT(Times<3>(1.5) == 4.5); EXPECT(Count(A) == 3);
  EXPECT(Kind(1.0) == 1); EXPECT(Kind(A) == 2); EXPECT(Kind(1) == 3); EXPECT(Kind<>(1) == 1); EXPECT(Kind(&P) == 4);
}
// case: class templates
template<class T, int N = 2> struct TBox { T Items[N] = {}; T Sum() const; template<class U> U As() const { return U(Sum()); } };
template<class T, int N> T TBox<T, N>::Sum() const { T Total = 0; for (T Item : Items) Total += Item; return Total; }
template<class T> using TThree = TBox<T, 3>;
void Test() { TThree<uint8> B; B.Items[0] = 200; B.Items[2] = 100; EXPECT(B.Sum() == 44); EXPECT(B.As<float>() / 8 == 5.5f); }
// case: the most specialised class wins, in any order
template<class T> struct K { enum { V = 0 }; };
template<class T> struct K<T*> { enum { V = 1 }; };
template<class T> struct K<T**> { enum { V = 2 }; };
template<class T> struct K<const T*> { enum { V = 3 }; };
template<> struct K<int*> { enum { V = 4 }; };
template<class A, class B> struct P { enum { V = 0 }; };
template<class A> struct P<A, A> { enum { V = 1 }; };
template<class A> struct P<A*, A*> { enum { V = 2 }; };
void Test() {
  EXPECT(K<int>::V == 0); EXPECT(K<float*>::V == 1); EXPECT(K<int**>::V == 2); EXPECT(K<const int*>::V == 3);
  EXPECT(K<int*>::V == 4); EXPECT(P<int, int>::V == 1); EXPECT(P<int*, int*>::V == 2); EXPECT(P<int, bool>::V == 0);
}
// case: recursion over constants
template<int N> struct Factorial { static constexpr int V = N * Factorial<N - 1>::V; };
template<> struct Factorial<0> { static constexpr int V = 1; };
template<class T> constexpr T Half = T(1) / 2;
void Test() { EXPECT(Factorial<5>::V == 120); EXPECT(Half<int> == 0); EXPECT(Half<float> == 0.5f); }
// case: explicit specialisations of functions
template<class T> int F(T) { return 1; }
template<> int F<float>(float Other) { return 2 + Other; }
template<> int F(bool) { return 3; }
template<class T> int Size() { return 0; }
template<> int Size<int>() { return 4; }
void Test() { EXPECT(F(1) == 1); EXPECT(F(5.f) == 7); EXPECT(F(true) == 3); EXPECT(Size<int>() == 4); EXPECT(Size<bool>() == 0); }
// case: members of one specialisation
template<class T> struct S { int F() { return 1; } int G(); };
template<class T> int S<T>::G() { return 4; }
template<> struct S<int> { int F(); };
int S<int>::F() { return 2; }
template<> int S<bool>::F() { return 3; }
void Test() { EXPECT(S<float>().F() == 1); EXPECT(S<int>().F() == 2); EXPECT(S<bool>().F() == 3); EXPECT(S<bool>().G() == 4); }
// case: each instance has its own statics
template<class T> int Next() { static int N = 0; return ++N; }
template<class T> struct S { static int Count; static inline int Other = 1; };
template<class U> int S<U>::Count = sizeof(U);
void Test() {
  Next<int>(); S<int>::Count++; S<int>::Other++;
  EXPECT(Next<int>() == 2); EXPECT(Next<bool>() == 1); EXPECT(S<int>::Count == 5); EXPECT(S<bool>::Count == 1); EXPECT(S<bool>::Other == 1);
}
// case: packs
int Sum() { return 0; }
template<class T, class... R> int Sum(T First, R... Rest) { return First + Sum(Rest...); }
template<class... T> int Doubled(T... V) { return Sum((V * 2)...); }
template<class... T> int Count(T... V) { return sizeof...(T) * 10 + sizeof...(V); }
template<class... T> int Sizes() { return Sum(sizeof(T)...); }
void Test() { EXPECT(Sum(1, 2, 3) == 6); EXPECT(Doubled(1, 2) == 6); EXPECT(Count(1, 2.0) == 22); EXPECT(Count() == 0); EXPECT(Sizes<int, bool>() == 5); }
// case: folds
template<class... T> int Right(T... V) { return (V - ...); }
template<class... T> int Left(T... V) { return (... - V); }
template<class... T> int From(T... V) { return (100 - ... - V); }
template<class... T> int To(T... V) { return (V - ... - 100); }
template<class... T> bool All(T... V) { return (V && ...); }
template<class... T> void Each(T... V) { (Note(V), ...); }
void Test() {
  EXPECT(Right(9, 4, 2) == 7); EXPECT(Left(9, 4, 2) == 3); EXPECT(From(1, 2) == 97); EXPECT(To(1, 2) == 99); EXPECT(From() == 100);
  EXPECT(All()); EXPECT(!All(1, 0)); Each(); Each(1, 2, 3); EXPECT(Trail() == 123);
}
// case: forwarding references and if constexpr
template<class T> void Bump(T&& V) { V += 1; }
template<class T> int Pick(T V) { if constexpr (sizeof(T) == 1) return V.Missing; else return 2; }
int Use(int&) { return 1; } int Use(int&&) { return 2; }
template<class T> int Pass(T&& V) { return Use(static_cast<T&&>(V)); }
void Test() { int X = 1; Bump(X); Bump(5); EXPECT(X == 2); EXPECT(Pick(1) == 2); EXPECT(Pass(X) == 1); EXPECT(Pass(1) == 2); }
// case: a base that knows its derived class
template<class D> struct TBase { int Run() { return static_cast<D*>(this)->Value; } using Type = D; };
struct S : TBase<S> { int Value = 6; };
template<class T> typename T::Type Make() { return {}; }
void Test() { EXPECT(S().Run() == 6); EXPECT(Make<S>().Value == 6); }
// case: decltype keeps references
int G = 1; int& Get() { return G; }
struct S { int M = 1; };
void Test() {
  decltype(Get()) A = G; A = 2; EXPECT(G == 2);
  decltype(G) B = G; B = 3; EXPECT(G == 2);
  decltype((G)) C = G; C = 4; EXPECT(G == 4);
  S V; decltype(V.M) D = G; D = 5; EXPECT(G == 4);
  int* P = &G; decltype(*P) E = G; E = 6; EXPECT(G == 6);
}
// case: a specialisation must match every argument
template<class... T> struct Count; template<> struct Count<> { enum { V = 0 }; };
template<class H, class... T> struct Count<H, T...> { enum { V = 1 + Count<T...>::V }; };
template<class A, class B = int> struct P { enum { V = 0 }; }; template<> struct P<bool> { enum { V = 1 }; };
void Test() { EXPECT(Count<int, bool, int>::V == 3); EXPECT(P<bool>::V == 1); EXPECT(P<bool, float>::V == 0); }
// case: what counts as const in a specialisation
template<class T> struct K { static constexpr int32 V = 0; };
template<class T> struct K<const T> { static constexpr int32 V = 1; };
const int32 C = 0; enum E { First }; struct S { static const int32 M = 1; };
void Test() { constexpr int32 L = 1; S X; EXPECT(K<int32&>::V == 0); EXPECT(K<const int32&>::V == 0); EXPECT(K<decltype(C)>::V == 1);
  EXPECT(K<decltype(L)>::V == 1); EXPECT(K<decltype(First)>::V == 0); EXPECT(K<decltype(X.M)>::V == 1); }

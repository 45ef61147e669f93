// case: constexpr
constexpr int Bits(uint32 V) { int N = 0; for (; V; V >>= 1) ++N; return N; }
struct P { int X; constexpr P(int X) : X(X) {} constexpr int Twice() const { return X * 2; } };
constexpr P Origin(3); constexpr int Table[] = {1, 2, 4};
void Test() {
  int A[Bits(255)]; static_assert(Origin.Twice() == 6); constexpr int N = Table[2]; const int M = N + 1; int B[M];
  EXPECT(sizeof(A) == 32); EXPECT(sizeof(B) / sizeof(B[0]) == 5);
}
// case: local constexpr aggregates
struct P { int X, Y; };
void Test() { constexpr int T[] = {1, 2}; constexpr P V{3, 4}; static_assert(T[1] == 2); int A[V.Y]; EXPECT(sizeof(A) == 16); EXPECT(T[Note(1)] == 2); }
// case: a constant has an address
const int Limit = 4; int Read(const int* P) { return *P; }
void Test() { const int N = 3; const int& R = N; EXPECT(Read(&N) == 3); EXPECT(Read(&Limit) == 4); EXPECT(&R == &N); }
// case: const does not mean known in advance
int G = 1; int* const P = &G; const int& R = G;
int ByPointer() { const int V = *P; return V; } int ByReference() { const int V = R; return V; }
void Test() { G = 2; EXPECT(ByPointer() == 2); EXPECT(ByReference() == 2); }
// case: globals start before any of them changes
int A = 1; int B = A + 1; int Next() { return ++A; } const int C = Next();
void Test() { A = 10; const int D = C; EXPECT(B == 2); EXPECT(D == 2); EXPECT(A == 10); }
// case: enums
enum EPlain { A, B = 5, C, D = C * 2 }; enum class EByte : uint8 { X = 255, Y = 1 }; enum EWide : int64 { Far = 1ll << 40 };
namespace EOld { enum Type { One = 1 }; } enum class ELater : int16; enum class ELater : int16 { Z = -1 };
void Test() {
  EXPECT(D == 12); EXPECT(EPlain::C == 6); EXPECT(sizeof(EByte) == 1); EXPECT(EByte::X > EByte::Y); EXPECT(int(EByte(257)) == 1);
  EXPECT(Far >> 40 == 1); EOld::Type V = EOld::One; EXPECT(V + 1 == 2); EXPECT(int(ELater::Z) == -1); using enum EByte; EXPECT(int(X) == 255);
}
// case: namespaces
namespace A { int V = 1; namespace B { int V = 2; int F(); } struct S {}; int Found(S) { return 3; } }
namespace A::B { int G() { return V; } } int A::B::F() { return V + A::V; } namespace { int Hidden = 4; }
void Test() { EXPECT(A::B::F() == 3); EXPECT(A::B::G() == 2); EXPECT(Found(A::S()) == 3); EXPECT(Hidden == 4); using A::V; EXPECT(V == 1); }
// case: overloads from several namespaces compete
namespace A { int F(int) { return 1; } int G(int) { return 1; } } namespace B { int F(double) { return 2; } int G(double) { return 2; } }
int F(bool) { return 3; } using namespace A; using namespace B;
namespace C { using A::G; using B::G; }
void Test() { EXPECT(F(1) == 1); EXPECT(F(1.0) == 2); EXPECT(F(true) == 3); EXPECT(C::G(1.0) == 2); EXPECT(C::G(1) == 1); }
// case: a using-directive in a block does not hide outer overloads
namespace A { int F(int) { return 1; } } int F(double) { return 2; }
void Test() { using namespace A; EXPECT(F(1.0) == 2); EXPECT(F(1) == 1); }
// case: statics
struct S { static int Count; static const int Most = 3; S() { ++Count; } }; int S::Count = Most;
int Next() { static int N = Note(5); return N++; }
void Test() { S A, B; EXPECT(S::Count == 5); Next(); EXPECT(Next() == 6); EXPECT(Trail() == 5); }
// case: extern in a block
int G = 7;
void Test() { extern int G; EXPECT(G == 7); }
// case: aliases and local types
typedef int* FPointer, FPair[2]; using FByte = unsigned char;
void Test() { struct L { FByte V = 255; }; L X; X.V++; FPair P = {1, 2}; const FPointer Q = P; *Q = 3; EXPECT(X.V == 0); EXPECT(P[0] == 3); }
// case: spellings of types, and code that is never run
extern "C" { int LinkedAsC() { return 1; } }
void Test() {
  EXPECT(sizeof(unsigned short int) + sizeof(long long unsigned) + sizeof(signed char) + sizeof(short signed) == 13);
  if (!LinkedAsC()) { const int Never = 1 / 0; }
}
// case: brackets that hold values make a variable
enum EMode { Fast = 3 }; const int K = 2; struct S { int V; S(int A, int B = 0) : V(A + B) {} static const S Unit; };
S A(Fast), B(K, 5); static int C(K * K); const S S::Unit(EMode::Fast); int F(S); int F(S Value) { return Value.V; }
void Test() { EXPECT(A.V == 3); EXPECT(B.V == 7); EXPECT(C == 4); EXPECT(F(S::Unit) == 3); }

// case: a static variable that nothing names is still initialised
int32 Count = 0; int32 Unused = ++Count;
struct FRegistrar { FRegistrar() { Count += 10; } }; static FRegistrar Registrar;
void Test() { EXPECT(Count == 11); }

// case: so is one that only a static local shows
int32& Registry() { static int32 Count = 0; return Count; }
int32 Unused = ++Registry();
void Test() { EXPECT(Registry() == 1); }

// case: a static_assert that holds, outside a function
static_assert(sizeof(int32) == 4); struct S { static constexpr int32 N = 2; static_assert(N == 2, "N"); };
static_assert(sizeof(S) > 0);
void Test() { S V; EXPECT(V.N == 2); }
// case: a plain name is not looked for in a dependent base
int32 V = 1; int32 F() { return 1; } struct Plain { int32 W() { return 3; } }; int32 W() { return 4; }
template<class T> struct B { int32 V = 2; int32 F() { return 2; } };
template<class T> struct D : B<T>, Plain { int32 Get() { return V * 1000 + F() * 100 + this->V * 10 + W(); } };
template<class T> struct E : T { using T::V; int32 Get() { return V * 10 + F(); } };
struct Fixed : B<int32> { int32 Get() { return V; } };
void Test() { EXPECT(D<int32>().Get() == 1123); EXPECT(E<B<int32>>().Get() == 21); EXPECT(Fixed().Get() == 2); }
// case: a namespace's name hides an outer one only from its declaration on
int32 X = 1; using Small = uint8; int32 F() { return 1; } const int32 K = 1;
namespace N { int32 Before() { Small Y = 300; return Y + X + F(); } const int32 A = K; const int32 K = A + 1;
  int32 X = 2; using Small = int32; int32 F() { return 2; } int32 After() { Small Y = 300; return Y + X + F(); } }
void Test() { EXPECT(N::Before() == 46); EXPECT(N::After() == 304); EXPECT(N::K == 2); }

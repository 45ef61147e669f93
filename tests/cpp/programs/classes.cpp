// case: virtual calls
struct A { virtual ~A() {} virtual int F(int V = 1) const { return V; } int G() const { return 1; } };
struct B : A { int F(int V = 2) const override { return 10 + A::F(V); } int G() const { return 2; } };
struct C final : B {};
void Test() { C V; A& R = V; A Sliced = V; EXPECT(R.F() == 11); EXPECT(V.F() == 12); EXPECT(R.G() == 1); EXPECT(Sliced.F() == 1); EXPECT(R.A::F() == 1); }
// case: virtual calls while constructing and destroying
struct A { A() { F(); } virtual ~A() { F(); } virtual void F() { Note(1); } };
struct B : A { B() { F(); } ~B() { F(); } void F() override { Note(2); } };
void Test() { A* P = new B; delete P; EXPECT(Trail() == 1221); }
// case: interfaces
struct IThing { virtual int F() = 0; int Twice() { return 2 * F(); } };
struct A { int V = 4; }; struct B : A, IThing { int F() override { return V; } };
void Test() { B V; IThing* P = &V; EXPECT(P->Twice() == 8); EXPECT(static_cast<B*>(P)->V == 4); }
// case: every base is constructed, copied and destroyed
struct A { A() { Note(1); } A(const A&) { Note(5); } ~A() { Note(2); } };
struct I { I(int V = 3) { Note(V); } I(const I&) { Note(6); } ~I() { Note(4); } };
struct B : A, I { int V = 0; }; struct C : A, I { C() : I(7) {} };
void Test() { { B X; B Y = X; } EXPECT(Trail() == 13564242); { C X; } EXPECT(Trail() == 1742); }
// case: members start in declaration order
struct S { int A = Note(1); int B; int C = B + 1; S() : B(Note(2)), A(Note(3)) {} S(int) : S() { Note(4); } };
void Test() { S V(0); EXPECT(Trail() == 324); EXPECT(V.C == 3); }
// case: aggregates
struct P { int X = 1; int Y = X + 1; uint8 Z : 2 = 3; int F() { return P{50}.Y; } }; struct L { P A; int B[3]; };
void Test() {
  P A{5}; EXPECT(A.Y == 6); EXPECT(A.F() == 51); P B{.Y = 9}; EXPECT(B.X == 1 && B.Y == 9 && B.Z == 3);
  L C = {{2}, {7}}; EXPECT(C.A.Y == 3 && C.B[0] == 7 && C.B[2] == 0);
}
// case: inner braces may be left out
struct P { int X, Y; }; struct L { P A; int B[2]; int C; };
void Test() {
  int M[2][2] = {1, 2, 3}; EXPECT(M[1][0] == 3 && M[1][1] == 0);
  L V = {1, 2, 3, 4, 5}; EXPECT(V.A.Y == 2 && V.B[1] == 4 && V.C == 5);
  P List[] = {1, 2, 3, 4}; int Count = 0; for (P& Item : List) ++Count; EXPECT(Count == 2);
}
// case: inherited constructors
struct A { int V; A(int V) : V(V) {} virtual int F() { return 1; } };
struct B : A { using A::A; int W = V + 1; int F() override { return 2; } };
void Test() { B X(3); A& R = X; EXPECT(X.W == 4); EXPECT(R.F() == 2); }
// case: copies are deep, and assignment keeps identity
struct I { int A[2] = {1, 2}; }; struct O { I In; int* P = nullptr; };
void Change(O V) { V.In.A[0] = 9; }
void Test() { O A; O B = A; int& R = B.In.A[1]; A.In.A[1] = 5; EXPECT(R == 2); B = A; EXPECT(R == 5); Change(A); EXPECT(A.In.A[0] == 1); }
// case: copy constructors and assignments run
struct S { S() { Note(1); } S(const S&) { Note(2); } S& operator=(const S&) { Note(3); return *this; } };
struct H { S A, B; }; S Make() { return S(); } void Take(S) {}
void Test() { S A = Make(); Take(A); Take(Make()); A = A; EXPECT(Trail() == 1213); H X; H Y = X; X = Y; X = X; EXPECT(Trail() == 11223333); }
// case: destructors run in reverse on every way out
struct D { int N; D(int N) : N(N) {} ~D() { Note(N); } }; struct H { D A{1}, B{2}; ~H() { Note(3); } };
int Early() { D A(1); { D B(2); return Note(3); } }
void Test() {
  Early(); EXPECT(Trail() == 321); { H V; } EXPECT(Trail() == 321); { D A[2] = {4, 5}; } EXPECT(Trail() == 54);
  for (int I = 1; I < 4; ++I) { D V(I); if (I == 1) continue; break; } EXPECT(Trail() == 12);
  switch (1) { case 1: { D V(7); break; } } EXPECT(Trail() == 7);
}
// case: temporaries
struct D { int N; D(int N) : N(N) {} ~D() { Note(N); } int Get() const { return N; } };
struct E : D { E() : D(1) {} ~E() { Note(2); } };
void Test() {
  Note(D(1).Get() + 1); EXPECT(Trail() == 21);
  { const D& R = D(1); Note(2); } EXPECT(Trail() == 21);
  { const D& R = E(); Note(3); } EXPECT(Trail() == 321);
  false && D(1).Get(); EXPECT(Trail() == 0);
  { D V = true ? D(1) : D(2); Note(3); } EXPECT(Trail() == 31);
}
// case: a reference to part of a temporary keeps it alive
struct D { int N = 1; ~D() { Note(N); } };
void Test() { { const int& R = D().N; Note(2); } EXPECT(Trail() == 21); }
// case: a reference does not destroy what it refers to
struct D { ~D() { Note(1); } }; D& Same(D& V) { return V; }
void Test() { { D A; { D& R = A; const D& Q = Same(A); D& C = true ? A : R; } Note(2); } EXPECT(Trail() == 21); }
// case: returning a local moves it or elides the copy
struct S { int V = 0; S() {} S(const S&) { Note(1); } S(S&& O) : V(O.V) {} };
S Make() { S Local; Local.V = 3; return Local; } S Pass(S Value) { return Value; } S Copy(S& Value) { return Value; }
void Test() { S A = Pass(Make()); EXPECT(A.V == 3); EXPECT(Trail() == 0); Copy(A); EXPECT(Trail() == 1); }
// case: nested classes, friends and mutable
class O { int Secret = 3; mutable int Reads = 0; friend int Peek(const O&); public: struct I { int F(O& V) { return V.Secret; } }; int Read() const { return ++Reads; } };
int Peek(const O& V) { return V.Secret; }
void Test() { O V; const O& C = V; C.Read(); EXPECT(C.Read() == 2); EXPECT(Peek(V) == 3); EXPECT(O::I().F(V) == 3); }
// case: the object of a static member is still evaluated
struct S { static int F() { return 1; } static inline int V = 2; enum { E = 3 }; }; S Make() { Note(7); return S(); }
void Test() { EXPECT(Make().F() == 1); EXPECT(Make().V == 2); EXPECT(Make().E == 3); EXPECT(Trail() == 777); }
// case: bitfields
struct S { uint8 A : 1; int8 B : 3; uint32 : 4; uint32 C : 31; bool D : 1; };
void Test() { S V{}; V.A = 2; V.B = 5; V.D = 2; EXPECT(V.A == 0); EXPECT(V.B == -3); EXPECT(V.C - 1 < 0); EXPECT(V.D); EXPECT((V.A = 3) == 1); }
// case: an override through a second base
struct I { virtual int F() { return 1; } }; struct B : virtual I {}; struct C : virtual I { int F() override { return 2; } }; struct D : B, C {};
void Test() { D X; I& R = X; EXPECT(R.F() == 2); }
// case: an enum in a bitfield
enum E { A, B, C, D }; enum class EByte : uint8 { X }; struct S { E V : 2; EByte W : 2; };
void Test() { S X{D, EByte{3}}; EXPECT(X.V == D); EXPECT(int(X.W) == 3); }

// case: the compiler's moves move each member, unless the class declares a copy or a destructor
struct FPart {
  FPart() {} FPart(const FPart&) { Note(1); } FPart(FPart&&) { Note(2); }
  FPart& operator=(const FPart&) { Note(3); return *this; } FPart& operator=(FPart&&) { Note(4); return *this; }
};
struct FPlain { FPart A, Pair[2]; }; struct FDerived : FPlain {}; struct FFixed { const FPart A; };
struct FWithDestructor { FPart A; ~FWithDestructor() {} };
struct FDefaulted { FPart A; FDefaulted() {} FDefaulted(FDefaulted&&) = default; ~FDefaulted() {} };
template<class T> T&& Move(T& V) { return static_cast<T&&>(V); }
void Test() {
  FDerived A; FDerived B = Move(A); EXPECT(Trail() == 222); B = Move(A); EXPECT(Trail() == 444);
  B = A; EXPECT(Trail() == 333); B = FDerived(); EXPECT(Trail() == 444);
  const FPlain Const; FPlain FromConst = Move(Const); EXPECT(Trail() == 111);
  FPart Member = Move(A).A; EXPECT(Trail() == 2);
  FFixed C; FFixed D = Move(C); EXPECT(Trail() == 1);
  FWithDestructor E; FWithDestructor F = Move(E); EXPECT(Trail() == 1);
  FDefaulted G; FDefaulted H = Move(G); EXPECT(Trail() == 2);
}

// case: the one variable that a function returns is neither copied nor destroyed
struct S { int32 V = 0; S() {} S(const S& O) : V(O.V) { Note(1); } ~S() { Note(2); } };
S Make(bool bEarly) { S Result; S Other; if (bEarly) return Result; Result.V = 7; return Result; }
void Test() {
  { S A = Make(false); EXPECT(Trail() == 2); EXPECT(A.V == 7); }
  EXPECT(Trail() == 2); Make(true); EXPECT(Trail() == 22);
}

// case: a constructor template does not copy its own class by value
struct S { int32 V; template<class F> S(F) : V(1) {} };
void Test() { S A(0); A.V = 5; S B(A); S C = B; EXPECT(C.V == 5); }

// case: a private base serves its class, and what that makes public
struct B { int32 A = 1; int32 F() { return 2; } };
class D : B { public: using B::F; int32 Get() { B* Base = this; return Base->A + A; } };
void Test() { D V; EXPECT(V.F() == 2); EXPECT(V.Get() == 2); }
// case: one base does not override another
struct Base { int32 Data = 0; virtual int32 Id() { return 1; } };
struct Face { virtual int32 Id() { return 2; } int32 Call() { return Id(); } };
struct Both : Base, Face {}; struct Over : Both { int32 Id() override { return 3; } };
void Test() { Both B; Base& First = B; EXPECT(B.Call() == 2); EXPECT(First.Id() == 1); EXPECT(Over().Call() == 3); }
// case: a virtual base takes the override of either branch
struct Top { virtual int32 Id() { return 1; } virtual ~Top() {} };
struct L : virtual Top { int32 Call() { return Id(); } }; struct R : virtual Top { int32 Id() override { return 2; } };
struct Both : L, R {};
void Test() { EXPECT(Both().Call() == 2); }
// case: covariant results
struct A { int32 N = 1; virtual A* Self() { return this; } virtual const A& Ref() { return *this; } };
struct B : A { B* Self() override { N = 2; return this; } B& Ref() override { N = 3; return *this; } };
void Test() { B X; A& R = X; EXPECT(R.Self()->N == 2); EXPECT(R.Ref().N == 3); }
// case: a defaulted == compares arrays by element, and bases by their own ==
struct Odd { int32 N; bool operator==(const Odd& O) const { return N % 2 == O.N % 2; } };
struct S : Odd { int32 B[2][2] = {}; Odd C[2] = {}; bool operator==(const S&) const = default; bool operator!=(const S&) const = default; };
void Test() { S X, Y; X.N = 1; Y.N = 3; Y.C[1].N = 2; EXPECT(X == Y); Y.B[1][1] = 1; EXPECT(X != Y); X.B[1][1] = 1; EXPECT(!(X != Y)); X.N = 2; EXPECT(!(X == Y)); }

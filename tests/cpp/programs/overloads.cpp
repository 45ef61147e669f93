// case: promotion beats conversion
int F(int) { return 1; } int F(double) { return 2; } int F(uint32) { return 3; } int F(bool) { return 4; }
enum EPlain { A };
void Test() {
  int X = 0;
  EXPECT(F(uint8(1)) == 1); EXPECT(F(1.f) == 2); EXPECT(F(1u) == 3); EXPECT(F('a') == 1);
  EXPECT(F(A) == 1); EXPECT(F(&X) == 4); EXPECT(F(X < 1) == 4); EXPECT(F(true + true) == 1);
}
// case: references and constness
int F(int&) { return 1; } int F(const int&) { return 2; } int F(int&&) { return 3; }
struct S { int G() { return 1; } int G() const { return 2; } };
const S Make() { return S(); }
void Test() {
  int X = 0; const int Y = X; const int Known = 4; S A; const S B{};
  EXPECT(F(X) == 1); EXPECT(F(Y) == 2); EXPECT(F(X + 1) == 3); EXPECT(F(X++) == 3); EXPECT(F(++X) == 1);
  EXPECT(F(Known) == 2); EXPECT(A.G() == 1); EXPECT(B.G() == 2); EXPECT(Make().G() == 2);
}
// case: a cast to an rvalue reference
struct S { S() {} S(const S&) { Note(1); } S(S&&) { Note(2); } };
int F(int&) { return 1; } int F(int&&) { return 2; }
template<class T> T&& Move(T& Value) { return static_cast<T&&>(Value); }
void Test() {
  int X = 0; S A; S B(static_cast<S&&>(A)); S C = Move(A); S D = A;
  EXPECT(Trail() == 221); EXPECT(F(static_cast<int&&>(X)) == 2); EXPECT(F(Move(X)) == 2);
  int&& Same = Move(X); Same = 5; EXPECT(X == 5); EXPECT(F(Same) == 1);
}
// case: the nearest base wins
struct A {}; struct B : A {}; struct C : B {};
int F(A*) { return 1; } int F(B*) { return 2; } int F(void*) { return 3; }
int G(const A&) { return 1; } int G(const B&) { return 2; }
void Test() { C V; int X; EXPECT(F(&V) == 2); EXPECT(F(&X) == 3); EXPECT(G(V) == 2); }
// case: default arguments run at each call
int Next = 0;
int F(int A, int B = ++Next);
int F(int A, int B) { return A * 10 + B; }
void Test() { int Next = 50; EXPECT(F(1) == 11); EXPECT(F(1) == 12); EXPECT(F(1, 7) == 17); }
// case: user conversions
struct W { W(int V) : V(V) {} int V; }; struct N { operator int() const { return 7; } };
struct B { explicit operator bool() const { return true; } };
int F(W A) { return A.V; } int G(W) { return 1; } int G(double) { return 2; }
void Test() { EXPECT(F(3) == 3); EXPECT(G(3) == 2); EXPECT(N() + 1 == 8); EXPECT(B() && !!B()); double D = N(); EXPECT(D == 7); }
// case: hiding and using
struct A { int F(int) { return 1; } }; struct B : A { int F(double) { return 2; } };
struct C : A { using A::F; int F(double) { return 2; } };
void Test() { EXPECT(B().F(1) == 2); EXPECT(C().F(1) == 1); EXPECT(C().F(1.0) == 2); }
// case: a conversion operator follows the object's constness
struct S { operator int() const { return 1; } operator int() { return 2; } };
void Test() { S A; const S B{}; int X = A, Y = B; EXPECT(X == 2); EXPECT(Y == 1); }
// case: an overload further down is no candidate
int F(int) { return 1; } int Early() { return F(1.0); } int F(double) { return 2; }
void Test() { EXPECT(Early() == 1); EXPECT(F(1.0) == 2); }

// case: a condition prefers an explicit operator bool, unless the object fits another better
struct FConst { explicit operator bool() const { return true; } operator int32() const { return 0; } };
struct FMutable { explicit operator bool() const { return true; } operator int32() { return 0; } };
void Test() {
  FConst A; FMutable B; const FMutable C;
  EXPECT(A ? true : false); EXPECT(bool(A)); EXPECT(!!A); EXPECT(A + 1 == 1); EXPECT(!B); EXPECT(!!C);
}

// case: a pointer to a const pointer is not a pointer to a pointer to const
int32 F(int32* const*) { return 1; } int32 F(const int32**) { return 2; }
void Test() { int32* const A = nullptr; const int32* B = nullptr; EXPECT(F(&A) == 1); EXPECT(F(&B) == 2); }

// case: members, friends and free functions
struct V { int X; V operator+(V O) const { return {X + O.X}; } V operator-() const { return {-X}; } V& operator+=(int N) { X += N; return *this; }
  V& operator++() { ++X; return *this; } V operator++(int) { return {X++}; } int& operator[](int) { return X; } int operator()(int A, int B) const { return X + A * B; }
  friend V operator*(int N, V O) { return {N * O.X}; } bool operator==(const V&) const = default; };
V& operator<<(V& A, int N) { A.X = A.X * 10 + N; return A; }
void Test() { V A{1}; (A += 1) += 1; EXPECT((A++).X == 3); EXPECT((++A).X == 5); A[0] = 2; EXPECT(-A + 3 * A == V{4}); EXPECT(A != V{9}); A << 1 << 2; EXPECT(A(2, 3) == 218); }
// case: logical, comma and address operators
struct S { int V; operator bool() const { return false; } int operator&&(const S&) const { return 5; } int operator||(int) const { return 6; } int operator,(int) const { return 7; } int operator&() const { return 8; } };
void Test() { S A{1}; EXPECT((A && A) == 5); EXPECT((A || 1) == 6); EXPECT((A, 1) == 7); EXPECT(&A == 8); }
// case: an overloaded assignment evaluates its right side first
struct S { void operator=(int) {} void operator+=(int) {} }; S G; S& Left() { Note(1); return G; }
void Test() { Left() = Note(2); Left() += Note(3); EXPECT(Trail() == 2131); }
// case: smart pointers and flags
struct T { int V = 3; }; struct P { T* Raw; T* operator->() const { return Raw; } T& operator*() const { return *Raw; } };
enum class E : uint8 { A = 1, B = 2 }; constexpr E operator|(E L, E R) { return E(uint8(L) | uint8(R)); }
void Test() { T X; P Q{&X}; Q->V++; EXPECT((*Q).V == 4); EXPECT(int(E::A | E::B) == 3); }
// case: pointers
struct N { int V; N* Next; }; void Point(int** Out, int* To) { *Out = To; }
void Test() {
  int A[4] = {1, 2, 3, 4}; int* P = A + 1; *P++ = 7; EXPECT(A[1] == 7); EXPECT(P[-2] == 1); EXPECT(P == &A[2]); Point(&P, A); EXPECT(*P == 1);
  N Last{2, nullptr}, First{1, &Last}; for (N* I = &First; I; I = I->Next) Note(I->V); EXPECT(Trail() == 12);
  void* Any = &Last; EXPECT(static_cast<N*>(Any)->V == 2); int* Heap = new int(5); EXPECT(*Heap == 5); delete Heap;
  float F = 1; EXPECT(reinterpret_cast<uint32&>(F) == 0x3f800000);
}
// case: pointers into one array have an order and a distance
void Test() { int A[4] = {1, 2, 3, 4}; for (const int* P = A; P < A + 4; ++P) Note(*P); EXPECT(Trail() == 1234); EXPECT(&A[1] - &A[3] == -2); }
// case: new makes a fresh value
void Test() { int X = 1; int* P = new int{X}; *P = 2; EXPECT(X == 1); int Y = int{X}; const int& R = int{X}; X = 3; EXPECT(R == 1); }

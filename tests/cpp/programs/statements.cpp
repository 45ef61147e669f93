// case: range-for
struct R { struct I { int V; int operator*() const { return V; } void operator++() { ++V; } bool operator!=(const I& O) const { return V != O.V; } }; I begin() const { return {1}; } I end() const { return {4}; } };
struct P { int A[2] = {5, 6}; int* begin() { return A; } int* end() { return A + 2; } };
void Test() {
  int A[] = {1, 2, 3}; for (int V : A) V = 0; for (int& V : A) V *= 2; for (const auto& V : A) Note(V); EXPECT(Trail() == 246);
  for (int V : R()) Note(V); for (int V : P()) Note(V); for (int V : {7, 8}) Note(V); EXPECT(Trail() == 1235678);
}
// case: a temporary range lives to the end of the loop
struct P { int A[2] = {1, 2}; int* begin() { return A; } int* end() { return A + 2; } ~P() { Note(3); } };
void Test() { for (int V : P()) Note(V); Note(4); EXPECT(Trail() == 1234); }
// case: switch
int F(int V) { int R = 0; switch (V) { case 1: R += 1; [[fallthrough]]; default: R += 10; case 2: R += 100; break; case 3: int L; L = 4; return L; } return R; }
void Test() { EXPECT(F(1) == 111); EXPECT(F(2) == 100); EXPECT(F(9) == 110); EXPECT(F(3) == 4); }
// case: declarations in conditions, and scopes
void Test() {
  int X = 1; if (int X = 2; X > 5) Note(9); else Note(X); { int X = 3; Note(X); } int N = 2;
  while (int Left = N--) Note(Left); if (X) if (!X) Note(8); else Note(7);
  for (int I = 0, J = 3; I < J; ++I, --J) Note(J); EXPECT(Trail() == 2321732);
}
// case: precedence and grouping
struct S { int A = 1, B = 8; }; int Both(bool A, bool B) { return A * 2 + B; }
void Test() {
  int A = 2, B = 3; S V;
  EXPECT(1 + 2 * 3 << 1 == 14); EXPECT((A & 1 == 0) == 0); EXPECT((A) - B == -1); EXPECT((int)-1.5 == -1); EXPECT(7 - 2 - 1 == 4);
  EXPECT((A > B ? 1 : A < B ? 2 : 3) == 2); EXPECT(-7 / 2 == -3 && -7 % 2 == -1); EXPECT(-1 > 0u); A = B += 1; EXPECT(A == 4);
  EXPECT(V.A < V.B >> (1)); EXPECT(Both(V.A < 2, V.B > (9)) == 2); EXPECT((A bitand 6) == 4 and A not_eq 1);
}
// case: lvalue results
void Test() { int A = 1, B = 2; (A < B ? A : B) = 7; (A += 1) *= 2; ++++B; (Note(1), B) += 1; EXPECT(A == 16); EXPECT(B == 5); }
// case: literals
void Test() {
  EXPECT(010 + 0x10 + 0b10 + 1'000 == 1026); EXPECT(sizeof(2147483648) == 8); EXPECT(sizeof(0x80000000) == 4);
  EXPECT(0.1f != 0.1); EXPECT(0x1.8p1 == 3); EXPECT('\n' + '\x41' + '\0' == 75); EXPECT(.5e1f == 5); EXPECT(16777217 == 16777216.f);
}

// case: a product is no declaration
void Test() { bool bOk = true; int32 X = 3; bOk & Note(X); X * Note(4); bOk & Note(1) & Note(2); EXPECT(Trail() == 3412); }

// case: auto from braces is an initializer list
void Test() { auto List = {1, 2, 3}; for (int32 Item : List) Note(Item); EXPECT(Trail() == 123); }

// case: an address may be just past the end
void Test() {
  int32 A[3] = {1, 2, 3}; int32 N = 3; int32* First = A;
  for (int32* P = &A[0]; P != &A[N]; ++P) Note(*P);
  EXPECT(Trail() == 123); EXPECT(&First[3] - First == 3);
}

// case: a counted loop sees changes to its counter and its bound
void Test() {
  int32 Bound = 6;
  for (int32 I = 0; I < Bound; I++) { if (I == 1) continue; Note(I + 1); if (I == 2) { int32* P = &I; ++*P; Bound = 5; } }
  EXPECT(Trail() == 135);
}

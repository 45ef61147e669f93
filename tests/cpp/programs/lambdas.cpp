// case: captures
void Test() {
  int A = 1, B = 1;
  auto ByValue = [=] { return A; }; auto ByReference = [&] { return A; }; auto Mixed = [=, &B](int V) { B = A + V; };
  auto Counter = [N = A * 10]() mutable { return ++N; };
  A = 5; Mixed(2); Counter(); auto Copy = Counter; Counter();
  EXPECT(ByValue() == 1); EXPECT(ByReference() == 5); EXPECT(B == 3); EXPECT(Copy() == 12);
}
// case: this, nesting and generic parameters
struct S { int V = 1; int F() { return [this] { return [&] { return ++V; }(); }(); } };
template<class F> int Apply(F Function) { return Function(2); }
auto Adder(int N) { return [N](auto V) { return V + N; }; }
void Test() { S X; X.F(); EXPECT(X.V == 2); EXPECT(Apply(Adder(3)) == 5); EXPECT(Adder(1)(0.5) == 1.5); EXPECT([](int V) -> uint8 { return V; }(257) == 1); }
// case: a default capture copies only what is used
struct S { S() {} S(const S&) { Note(1); } };
void Test() { S Value; auto F = [=](int Value) { return Value; }; EXPECT(F(2) == 2); EXPECT(Trail() == 0); }
// case: a generic lambda sees the names that stood before it
int V = 1;
void Test() { auto F = [](auto X) { return X + V; }; int V = 10; EXPECT(F(1) == 2); }
// case: constants and references
void Test() { const int N = 3; int X = 1; int& R = X; auto F = [] { return N; }; auto G = [R] { return R; }; auto H = [&N, &Y = X] { return N + Y; }; X = 2; EXPECT(F() == 3); EXPECT(G() == 1); EXPECT(H() == 5); }

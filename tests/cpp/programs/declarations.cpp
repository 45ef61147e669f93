// case: structured bindings
struct P { int A; float B; }; P Make() { Note(1); return {2, 3.5f}; }
void Test() {
  auto [A, B] = Make(); EXPECT(A == 2 && B == 3.5f && Trail() == 1);
  P V{1, 2}; auto [C, D] = V; C = 7; EXPECT(V.A == 1 && C == 7 && D == 2); auto& [E, F] = V; E = 8; F++; EXPECT(V.A == 8 && V.B == 3);
  int List[] = {4, 5}; const auto& [First, Second] = List; List[1] = 6; EXPECT(First == 4 && Second == 6);
  P All[] = {{1, 2}, {3, 4}}; for (auto& [X, Y] : All) X += Y; for (const auto [X, Y] : All) Note(X); EXPECT(Trail() == 37);
  if (auto [G, H] = Make(); G == 2) Note(H); EXPECT(Trail() == 13);
}
// case: a bound temporary lives to the end of the block
struct P { int A = 1, B = 2; ~P() { Note(9); } };
void Test() { { const auto& [A, B] = P(); Note(A); Note(B); } EXPECT(Trail() == 129); }
// case: conditions and ranges with initialisers
struct R { int A, B; bool Has(int N) const { return A <= N && N <= B; } };
void Test() {
  if (const int N{3}) Note(N); int List[] = {4, 5}; for (int I = 1; int V : List) Note(V + I++);
  bool bAny = true; if (bAny && R{1, 2}.Has(2)) Note(8); EXPECT(Trail() == 3578);
}
// case: a try block runs, and so does a labelled statement
void Test() { try { Note(1); } catch (int) { Note(2); } catch (...) { Note(3); } Unused: Note(4); EXPECT(Trail() == 14); }
// case: namespace aliases and friends with qualified names
namespace Game::Math { struct Peek; int Two() { return 2; } } namespace M = Game::Math;
class Safe { friend Game::Math::Peek; int N = 5; }; struct Game::Math::Peek { static int In(const Safe& S) { return S.N; } };
void Test() { namespace L = Game; EXPECT(M::Two() + L::Math::Two() == 4); EXPECT(M::Peek::In(Safe()) == 5); }
// case: template arguments with no call after them
namespace T { template<class A, class B> constexpr bool Same = false; template<class A> constexpr bool Same<A, A> = true; }
template<class A, class B> struct Two { int N = 2; };
struct H { template<int N> int Slot() { return N; } }; template<class F> int Call(H& On, F Method) { return (On.*Method)(); }
void Test() {
  const bool A = T::Same<int, int>, B = T::Same<int, float>; EXPECT(A && !B); EXPECT(T::Same<int, char> || T::Same<char, char>);
  auto Pick = [](const Two<int, int>& In) -> const Two<int, int>& { return In; }; EXPECT(Pick(Two<int, int>()).N == 2);
  H V; EXPECT(Call(V, &H::Slot<2>) * 10 + Call(V, &H::Slot<3>) == 23);
}
// case: attributes, extensions and spare brackets
enum class [[nodiscard]] E { Old [[deprecated]] = 1, New }; __attribute__((noinline)) int (Max)(int A, int B) noexcept { return A > B ? A : B; }
template<int N> int Count(int (&List)[N]); template<int N> int Count(int (&List)[N]) { return N; } constinit int Start = 4;
struct Pair { int A, B; } Made{1, 2};
void Test() {
  int List[3] = {}; alignas(8) int const volatile* const P = &Start; auto Get = [N(Start), M{2}] { return N + M; };
  EXPECT((int)E::New == 2); EXPECT(Max(1, 2) == 2); EXPECT(Count(List) == 3); EXPECT(*P == 4); EXPECT(Get() == 6); EXPECT(Made.B == 2);
  EXPECT('RIFF' == 0x52494646);
}
// case: function pointers
int Twice(int N) { return 2 * N; } int Less(int N) { return N - 1; } void Bump(int& N) { N++; }
typedef int (*FStep)(int); using FChange = void (*)(int& Value); int Apply(int (*Step)(int), int N) { return Step ? (*Step)(N) : N; }
template<class R, class... A> R Call(R (*Function)(A...), A... Arguments) { return Function(Arguments...); }
struct Holder { FStep Step = nullptr; static int Zero(int) { return 0; } };
void Test() {
  FStep P = Twice; EXPECT(P(3) == 6); FStep Q = P; P = &Less; EXPECT(P(3) == 2 && Q(3) == 6); EXPECT(Apply(Twice, 4) == 8 && Apply(nullptr, 4) == 4);
  int (*Table[3])(int) = {Twice, Holder::Zero, [](int N) { return N + 2; }}; for (FStep Step : Table) Note(Step(1)); EXPECT(Trail() == 203);
  FChange Change = Bump; int N = 1; Change(N); EXPECT(N == 2); Holder H; EXPECT(!H.Step && H.Step == nullptr); H.Step = Less; EXPECT(H.Step != nullptr);
  EXPECT(Call(Twice, 5) == 10);
}
// case: pointers to methods
struct Hero {
  typedef void (Hero::*FState)(int); FState State = &Hero::Idle; int Steps = 0; void Tick() { (this->*State)(2); }
  virtual int Rank() const { return 1; } int Pick(int) { return 1; } int Pick(float) { return 2; }
private:
  void Idle(int) { State = &Hero::Walk; } void Walk(int By) { Steps += By; }
};
struct Boss : Hero { int Rank() const override { return 9; } };
template<class C> void Run(C* Object, void (C::*Method)()) { (Object->*Method)(); }
void Test() {
  Hero H; H.Tick(); H.Tick(); Run(&H, &Hero::Tick); EXPECT(H.Steps == 4);
  int (Hero::*Ask)() const = &Hero::Rank; const Boss B; EXPECT((H.*Ask)() == 1 && (B.*Ask)() == 9);
  auto Chosen = static_cast<int (Hero::*)(float)>(&Hero::Pick); EXPECT((H.*Chosen)(1) == 2);
}

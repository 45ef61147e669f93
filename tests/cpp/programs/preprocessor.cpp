// case: substitution
#define SQUARE(X) X * X
#define JOIN(A, B) A##B
#define LATE_JOIN(A, B) JOIN(A, B)
#define ONE 1
#define CALL(F, ...) F(__VA_ARGS__)
#define LONG(A) \
  (A + \
   1)
int Self = 2; int Add(int A, int B) { return A + B; }
#define Self (Self + 1)
void Test() { int VONE = 5, V1 = 6; EXPECT(SQUARE(1 + 2) == 5); EXPECT(JOIN(V, ONE) == 5); EXPECT(LATE_JOIN(V, ONE) == 6); EXPECT(CALL(Add, 1, 2) == 3); EXPECT(LONG(LONG(Self)) == 5); }
#undef Self
// case: conditions
#define LEVEL 2
#if LEVEL > 2
int A = 1;
#elif defined(LEVEL) && !defined NOTHING && NOTHING == 0
int A = 2;
#else
#error never
#endif
#if 'A' == 65
int B = 1;
#else
int B = 0;
#endif
#if -1 > 0u && (~0u >> 63) == 1 && 0xffffffffffffffff > 0 && 0xffffffff > -1
int C = 1;
#else
int C = 0;
#endif
void Test() { EXPECT(A == 2); EXPECT(B); EXPECT(C); }
// case: optional arguments and pasted operators
#define SUM(First, ...) Total(First __VA_OPT__(,) __VA_ARGS__)
#define UPDATE(A, Op, B) A Op##= B
int Total(int A, int B = 10) { return A + B; }
void Test() { int X = 8; UPDATE(X, >>, 1); UPDATE(X, +, 1); EXPECT(X == 5); EXPECT(SUM(1) == 11); EXPECT(SUM(1, 2) == 3); }
// case: lists of names
#define COLOURS(X) X(Red, 1) X(Green, 4)
#define AS_ENUMERATOR(Name, Value) Name = Value,
enum EColour { COLOURS(AS_ENUMERATOR) };
void Test() { int First = __LINE__;
  EXPECT(__LINE__ == First + 1); EXPECT(Green == 4); }
// case: names that only look like the build's
constexpr int USE_API = 2;
#if defined(__cplusplus) && __cplusplus >= 201703L
void Test() { EXPECT(USE_API - 1 == 1); }
#endif

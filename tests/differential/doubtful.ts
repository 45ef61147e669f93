/** Random one-line programs with specifiers and types in any combination, so that many of them are not valid C++. */
import { Random } from "./random.ts";

export function doubtfulProgram(seed: number) {
  const random = new Random(seed);
  /** The first choice is the usual one, so that a program seldom has two mistakes. */
  const usually = (usual: string, ...others: string[]) => random.below(3) ? usual : random.pick(others);
  const any = (...choices: string[]) => random.pick(choices);
  const result = () => any("int32", "int32", "float", "int64", "A*", "const A*", "B*");
  const main = (body: string) => ` int32 Main() { ${body} return 1; }`;
  return random.oneOf(
    () =>
      `struct B; struct A ${usually("", "final")} { ${usually("virtual", "", "static")} ${any("int32", "A*")} F() ` +
      `${usually("", "const", "final")} { return {}; } }; struct B : A { ${
        usually("", "virtual", "static")
      } ${result()} F() ` +
      `${usually("", "const", "override", "final")} { return {}; } };` + main("B X; X.F(); A& R = X; R.F();"),
    () =>
      `struct S { ${usually("", "virtual", "static")} int32 F(int32 N${any("", " = 1")}) ${usually("", "const")}; }; ` +
      `${usually("", "virtual", "static", "inline", "explicit")} ${usually("int32", "float")} ` +
      `S::F(int32 N${usually("", " = 2")}) ${usually("", "const", "override", "final")} { return N; }` +
      main("S X; X.F(1);"),
    () =>
      `struct S { static ${any("", "const", "inline", "constexpr")} ${any("int32", "float", "bool")} N = 1; };` +
      main(`Note(S::N); ${usually("", "S::N = 0;")}`),
    () =>
      `struct In { ${any("int32", "const int32", "int32&", "mutable int32")} K; }; struct S { ${
        usually("", "const")
      } In M; };` +
      main(`int32 N = 1; S P{{N}}; ${usually("", "const")} S Q = P; ${any("Q = P;", "Q.M = P.M;", "Q.M.K = 2;")}`),
    () =>
      `${any("", "constexpr")} int32 F(int32 N) { return N; } ${any("", "const", "constexpr")} int32 G = 1;` +
      main(
        `${any("", "const")} int32 N = 2; constexpr int32 K = ${
          any("N", "G", "F(1)", "F(N)", "1 ? 2 : N", "sizeof(N)")
        };`,
      ),
    () =>
      main(
        any("for (int32 I = 0; I < 1; ++I)", "if (int32 I = 1)", "if (int32 I = 1; I)", "while (int32 I = 0)") +
          any(" { int32 I = 2; }", " { { int32 I = 2; } }", " for (int32 I = 0; I < 1; ++I) {}", " { int32 J = I; }"),
      ),
    () =>
      `struct S { ${any("public", "protected", "private")}: int32 N = 1; }; ` +
      `struct D : ${usually("public", "protected", "private")} S { int32 F() ${any("", "const")} { return ${
        any("N", "++N")
      }; } };` +
      main(`${usually("", "const")} D X; ${any("X.F();", "X.F(); Note(X.N);", "X.F(); const S& R = X;")}`),
    () =>
      `struct S { ${any("", "explicit")} S(int32) {} ${usually("", "S(const S&) = delete;", "S() {}")} };` +
      main(any("S X = 1;", "S X(1);", "S X = {1};", "S X;", "S X(1); S Y = X;", "S X{1.5};", "S& R = S(1);")),
  );
}

import assert from "node:assert/strict";
import { Engine } from "../../../core/unreal/mod.ts";
import { asProgram, failureOf } from "../failures.ts";
import { acceptedByGcc, skipGcc } from "../gcc.ts";

/** The code, with `@` where the diagnostic must point, and a part of its message. */
const MISTAKES: Record<string, [string, string][]> = {
  syntax: [
    ["int32 A = 1@\nreturn A;", "Expected ';' after '1'."],
    ["int32 A = 1; A = 2@\nA = 3; return A;", "Expected ';' after '2'."],
    ["struct S { int32 A; }@\nint32 Main() { S V; return V.A; }", "Expected ';' after '}'."],
    ["struct S { int32 A@\nint32 B; };\nint32 Main() { S V; return V.A; }", "Expected ';' after 'A'."],
    ["int32 Main() @{\nif (true) {\nreturn 1;\n}", "This '{' has no matching '}'."],
    ["int32 Main() { return 1; }\n@}", "This '}' closes nothing."],
    ["int32 A = @(1 + 2; return A;", "This '(' has no matching ')'."],
    ["int32 A = @; return A;", "Expected a value"],
    ['return @"a;', 'no closing "'],
    ['return @R"(a;', "raw string is never closed"],
    ["return @“a”;", "typographic quote"],
    ["@for (int32 I = 0, I < 3, I++) {} return 1;", "three parts, with ';' between them"],
    ["void F(int32 A = @) {} int32 Main() { F(); return 1; }", "Expected a default value"],
    ["struct S { ~@S(int32) {} }; int32 Main() { S V; return 1; }", "takes no parameters"],
    ["@retrun 1;", "Did you mean 'return'?"],
    ["float A = @1f; return A;", "write 1.f"],
    ["return 1; @else return 2;", "no 'if' before it"],
    ["@const float int A = 1; return A;", "'float int' is not a type."],
  ],
  type: [
    [
      "struct A { virtual void F() {} }; struct B : A { static void @F() {} }; int32 Main() { B X; return 1; }",
      "cannot be static",
    ],
    [
      "struct A { virtual int32 F() { return 1; } }; struct B : A { float @F() override { return 1.5f; } }; int32 Main() { B X; return 1; }",
      "returns float, but it overrides A::F",
    ],
    [
      "struct A { virtual int64 F() { return 1; } }; struct B : A { double @F() { return 1.5; } }; int32 Main() { B X; A& R = X; return R.F(); }",
      "which returns int64",
    ],
    [
      "struct C {}; struct A { virtual A* F() { return this; } }; struct B : A { C* @F() { return nullptr; } }; int32 Main() { B X; return 1; }",
      "returns C*",
    ],
    [
      "struct A { virtual void F() final {} }; struct B : A { void @F() {} }; int32 Main() { B X; return 1; }",
      "is final",
    ],
    ["struct A final {}; struct B : @A {}; int32 Main() { B X; return 1; }", "A is final"],
    [
      "struct A { virtual void F() {} }; struct S : A { void F(); }; void S::@F() override {} int32 Main() { S().F(); return 1; }",
      "'override' belongs only",
    ],
    [
      "struct S { virtual void F(); }; virtual void S::@F() {} int32 Main() { S().F(); return 1; }",
      "'virtual' belongs only",
    ],
    [
      "struct S { static void F(); }; static void S::@F() {} int32 Main() { S::F(); return 1; }",
      "'static' belongs only",
    ],
    ["struct S { static int32 N; }; static int32 S::@N = 1; int32 Main() { return S::N; }", "'static' belongs only"],
    ["int32 @F() const { return 1; } int32 Main() { return F(); }", "only for member functions"],
    [
      "struct S { void F(int32 N = 1); }; void S::F(int32 @N = 2) {} int32 Main() { S().F(); return 1; }",
      "already has a default",
    ],
    ["struct S { static int32 @N = 1; }; int32 Main() { return S::N; }", "'inline' or 'constexpr'"],
    ["struct S { const int32 K = 1; }; int32 Main() { S P, Q; P @= Q; return 1; }", "its member 'K' is const"],
    [
      "struct R { int32& K; }; struct S { R In; }; int32 Main() { int32 N = 1; S P{{N}}; P @= P; return 1; }",
      "'K' is a reference",
    ],
    ["int32 N = 2; constexpr int32 K = 1 + @N; return K;", "not known at compile time"],
    ["int32 N = 2; constexpr int32 K = @N; int32 Main() { return K; }", "not known at compile time"],
    ["for (int32 I = 0; I < 1; ++I) { int32 @I = 5; } return 1;", "already declared by this 'for'"],
    ["int32 A[1] = {}; for (int32 I : A) { int32 @I = 5; } return 1;", "already declared by this 'for'"],
    ["if (int32 I = 1) {} else { int32 @I = 5; } return 1;", "already declared by this 'if'"],
    ["int32 Health = 1; return @Helth;", "Did you mean 'Health'?"],
    ["@Int32 A = 1; return A;", "Did you mean 'int32'?"],
    ["return @True;", "Did you mean 'true'?"],
    ["struct S { int32 Ammo; }; S V; return V.@Amo;", "S has no member named 'Amo'. Did you mean 'Ammo'?"],
    ['int32 A = @"x"; return A;', "does not convert to int32"],
    ["enum class E { A }; int32 V = E::@A; return V;", "without a static_cast"],
    ["const int32 A = 1; A @= 2; return A;", "as it is const"],
    ["const int32 @A; return A;", "must be given its value"],
    ["struct S { int32 A; void F() const { A @= 1; } }; S V; V.F(); return 1;", "the function is const"],
    ["struct S { void F() {} }; const S V{}; V.@F(); return 1;", "cannot be called on a const object"],
    ["class S { int32 A; }; S V; return V.@A;", "'A' is private in S"],
    ["struct S { int32 A; }; S V; S* P = &V; return P.@A;", "Use '->' instead of '.'"],
    ["struct S { int32 A; }; S V; return V->@A;", "Use '.' instead of '->'"],
    ["struct S { uint8 A : 1; }; S V; return *@&V.A;", "A bitfield has no address."],
    ["void F(int32& V) {} int32 Main() { F(@1); return 1; }", "must be a variable"],
    ["void F(int64) {} void F(float) {} int32 Main() { @F(1); return 1; }", "ambiguous between F(int64) and F(float)"],
    ["int32 A = 1; int32 @A = 2; return A;", "already declared"],
    ["uint8 A{@300}; return A;", "Braces do not narrow a value to uint8."],
    ["int32 A[] = {@1.5}; return A[0];", "Braces do not narrow a value to int32."],
    ["struct B { virtual void F() = 0; }; B @V; return 1;", "B is abstract, so none can be made. Override B::F()."],
    [
      "struct B { virtual void F() const {} }; struct D : B { void @F() override {} }; D V; return 1;",
      "overrides nothing",
    ],
    ["int32 A = 1; return [] { return @A; }();", "Capture it"],
    ["return [](int32 A) { if (A) return 1; @return 2.5; }(0);", "Write the return type."],
    ["@void& F() {} int32 Main() { F(); return 1; }", "no reference to void"],
    ["struct S { S() {} @S(const S Other) {} }; S A; S B = A; return 1;", "must take a reference. Add '&'."],
    ["@break;", "no loop here"],
    ['@static_assert(1 > 2, "Why"); int32 Main() { return 1; }', "This static_assert fails. Why"],
    [
      "template<int32 N> struct S { @static_assert(N > 0); }; int32 Main() { S<0> V; return 1; }",
      "static_assert fails",
    ],
    ["struct B { int32 A; }; class D : B {}; D V; return V.@A;", "B is a private base of D"],
    ["struct B {}; struct D : protected B {}; D V; B* P = &@V; return 1;", "Write ': public B'."],
    ["struct S { int32 A; }; S @V(); return V.A;", "declared as a function"],
    ["int32 Main() { return @F(); }\nint32 F() { return 1; }", "'F' is used before it is declared, on line 2."],
    ["int32 Main() { return @N; } const int32 N = 1;", "used before it is declared"],
    ["struct A { @B Inner; }; struct B {}; int32 Main() { A V; return 1; }", "B is used before it is defined"],
    [
      "template<class T> struct W {}; template<> struct W<@S> {}; struct S {}; int32 Main() { return 1; }",
      "Move this below it.",
    ],
    ["struct S { S() {} S(S&&) {} }; S A; S B = @A; return 1;", "declares a move and no copy"],
    ["auto A = @{1, 2.f}; return 1;", "all have one type"],
    ["enum { N = 1 }; @namespace N {} int32 Main() { return 1; }", "cannot name both"],
  ],
  unsupported: [
    ["void F() {} int32 Main() { void (*P)() = F; return P @== &F; }", "comparing two function pointers"],
    [
      "int32 N; struct V { V() { ++N; } }; struct L : virtual V {}; struct M : virtual V {}; struct D : @L, M {}; int32 Main() { D X; return N; }",
      "the virtual base V",
    ],
    [
      "struct V { virtual int32 F() { return 1; } }; struct L : V {}; struct M : V {}; struct D : L, @M {}; int32 Main() { D X; return 1; }",
      "inheriting V twice",
    ],
    ["@goto End; End: return 1;", "goto"],
    ["union @U { int32 A; float B; }; U V; return V.A;", "unions"],
    ["struct S { @struct { int32 A; }; }; S V; return V.A;", "anonymous structs"],
    ["try { @throw 1; } catch (...) { return 2; }", "'throw'"],
    ["struct S { int32 A : 2; }; auto @[X] = S{1}; return X;", "no bitfield"],
    ["return @requires { 1; };", "concepts"],
    ["struct S { int32 A; }; return @sizeof(S);", "memory layout"],
    ["struct S { int32 A; }; auto P = @&S::A; return 1;", "pointers to data members"],
    ["struct S { int32 A; }; @int32 S::*P; return 1;", "pointers to data members"],
    ["@int32 (*P)[2] = nullptr; return 1;", "pointers to arrays"],
    ["int32* P = @new int32[2]; return 1;", "a TArray works"],
    ["struct B { int32 X; }; struct D : B { int32 Y; }; D V@{{1}, 2}; return V.Y;", "give it a constructor"],
    ["struct S { template<class T> operator T() { return 1; } }; int32 Main() { S V; return @V; }", "is a template"],
    ["return @1.0L;", "long double"],
    ['char @Name[] = "a"; return 1;', "an FString works"],
    ["template<class T> struct W { W(T) {} }; int32 Main() { @W X(1); return 1; }", "write them in <>"],
    ["template<class T> @requires true void F(T) {} void F(double) {} int32 Main() { F(1); return 1; }", "concepts"],
    [
      "template<class T> @concept C = true; template<C T> void F(T) {} void F(double) {} int32 Main() { F(1); return 1; }",
      "concepts",
    ],
    [
      "template<class T, class = typename @T::X> void F(T) {} void F(double) {} int32 Main() { F(1); return 1; }",
      "if constexpr works",
    ],
    [
      "template<class> using V = void; template<class T, class = void> struct H {};\ntemplate<class T> struct @H<T, V<typename T::X>> {}; int32 Main() { H<int> X; return 1; }",
      "if constexpr works",
    ],
  ],
  runtime: [
    ["struct S { int32 A; }; S* P = nullptr; return P->@A;", "'P' is null. Check it before using it."],
    ["int32 A[2] = {}; int32 I = 2; return A@[I];", "Index 2 is out of range for an array of 2."],
    ["TArray<int32> A = {1}; return A@[-1];", "Index -1 is out of range for an array of 1."],
    ["TArray<int32> A = {1}; return &A@[1] != nullptr;", "Index 1 is out of range"],
    ["int32 A[2] = {}; int32* P = &A[2]; return @*P;", "past the end"],
    ["UActorComponent* P = @new UActorComponent; return 1;", "Use NewObject"],
    ["int32 Zero = 0; return 1 @/ Zero;", "Division by zero."],
    ["int64 Zero = 0; return 1 @% Zero;", "Division by zero."],
    ["int32 Count = 32; return 1 @<< Count;", "The count must be 0 to 31."],
    ["int32 Main() { int32 A = 1; @}", "Add a return statement."],
    ["int32 A = 1; @check(A == 2); return A;", "check(A == 2) failed."],
    ["struct S { int32 A; }; S* P = new S; delete P; return P->@A;", "'P' points to something that was deleted."],
    ["int32* P = new int32; delete P; @delete P; return 1;", "deleted already"],
    ["struct S { double A = @B.X; FVector B; }; S V; return 1;", "'B' is used before it is constructed."],
    ["TArray<int32> A = {1}; @for (int32 V : A) A.Add(V); return 1;", "changed size"],
  ],
};

for (const [code, cases] of Object.entries(MISTAKES)) {
  for (const [marked, sentence] of cases) {
    Deno.test(`${code}: ${marked.replaceAll("\n", " ")}`, () => {
      const program = asProgram(marked);
      const before = program.slice(0, program.indexOf("@")).split("\n");
      const { severity: _, message, ...actual } = failureOf(program.replace("@", ""));
      assert.ok(message.includes(sentence), message);
      assert.deepEqual(actual, { code, file: "Test.cpp", line: before.length, column: before.at(-1)!.length + 1 });
    });
  }
}

Deno.test("g++ rejects what is called wrong, and accepts what is called unsupported", { ignore: skipGcc }, () => {
  for (const code of ["syntax", "type", "unsupported"]) {
    for (const [marked] of MISTAKES[code]) {
      assert.equal(acceptedByGcc(asProgram(marked).replace("@", "")), code === "unsupported", marked);
    }
  }
});

Deno.test("a container refuses elements whose destructors it would not run", () => {
  const { code, message } = failureOf("int32 N; struct D { ~D() { N++; } }; int32 Main() { TArray<D> A; return 1; }");
  assert.equal(code, "unsupported");
  assert.match(message, /D inside engine containers/);
});

Deno.test("a near miss on an engine class may be a member that RepLab lacks", () => {
  const { code, message } = failureOf(asProgram("TArray<int32> A; return A.IsValidIndez(0);"));
  assert.equal(code, "unsupported");
  assert.match(message, /RepLab's TArray has no member named 'IsValidIndez'. Did you mean 'IsValidIndex'\?/);
});

Deno.test("a specialisation for a type that no file declares gets a warning", () => {
  const messages: string[] = [];
  const text =
    "struct FKnown; template<> struct TStructOpsTypeTraits<FKnown> {}; template<> struct TStructOpsTypeTraits<FVitals> {};";
  new Engine([{ name: "Test.h", text }], ({ message }) => messages.push(message)).program.checkReached();
  assert.equal(messages.length, 1);
  assert.match(messages[0], /'FVitals' is not declared/);
});

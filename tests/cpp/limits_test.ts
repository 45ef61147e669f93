import assert from "node:assert/strict";
import { LIMITS, requireLiveValuesFit } from "../../core/cpp/mod.ts";
import { asProgram, failureOf } from "./failures.ts";
import { CALL_SITE, runMain } from "./interpreter.ts";

const nest = (open: string, inside: string, close: string, depth = 50_000) =>
  open.repeat(depth) + inside + close.repeat(depth);
const levels = (length: number, make: (level: number) => string) =>
  Array.from({ length }, (_, level) => make(level)).join("");
const doublingMacros = levels(40, (level) => `#define M${level + 1} M${level} M${level}\n`);
const countDown = (calls: number) =>
  `int32 F(int32 N) { return N ? F(N - 1) + 1 : 0; } int32 Main() { return F(${calls - 2}); }`;

const PAST_A_LIMIT: [string, string, RegExp][] = [
  ["an endless loop", "while (true) {}", /step budget/],
  ["an endless constant", "constexpr int32 F() { for (;;) {} } int32 Main() { int32 A[F()]; }", /step budget/],
  ["a string that doubles", 'FString S = TEXT("x"); for (;;) S += S;', /256 MB/],
  ["one call too many", countDown(LIMITS.callDepth + 1), /more than 512 deep/],
  ["nested parentheses", `return ${nest("(", "1", ")")};`, /256 levels/],
  ["nested blocks", nest("{", "", "}"), /256 levels/],
  ["nested operators", `return ${nest("!", "1", "")};`, /256 levels/],
  ["a long chain", `return ${"1 + ".repeat(50_000)}1;`, /1,000 operators/],
  ["nested ifs", nest("if (1) ", ";", ""), /256 levels/],
  ["nested template arguments", `${nest("TArray<", "int32", ">")} A;`, /256 levels/],
  ["nested #if", nest("#if 1\n", "", "#endif\n"), /256 levels/],
  ["a macro bomb", `#define M0 ;\n${doublingMacros}M40`, /two million tokens/],
  ["a huge array", "int32 A[1000000000];", /256 MB/],
  ["a huge TArray", "TArray<int32> A; A.SetNum(2000000000);", /256 MB/],
  [
    "endless function templates",
    "template<class T> int32 F(T V) { return F(&V); } int32 Main() { return F(1); }",
    /without end/,
  ],
  [
    "endless class templates",
    "template<int32 N> struct R : R<N + 1> {}; int32 Main() { R<0> X; }",
    /more than 128 deep/,
  ],
  [
    "a struct that doubles",
    `struct S0 { int32 A; }; ${levels(60, (n) => `struct S${n + 1} { S${n} A, B; };`)} S60 V;`,
    /256 MB/,
  ],
  ["arrays that pile up", "TArray<TArray<int32>> A; for (;;) A.AddDefaulted_GetRef().SetNum(1000000);", /256 MB/],
  [
    "indexing a long string as it grows",
    'FString S = "x"; for (int32 I = 0; I < 22; I++) S += S; for (;;) { S += "y"; S[5]; }',
    /step budget|256 MB/,
  ],
  ["endless deleting", "for (;;) delete new int32;", /step budget/],
  [
    "a constant that names the next",
    "template<int N> struct F { static constexpr int V = F<N + 1>::V; }; int32 Main() { return F<0>::V; }",
    /more than 128 deep/,
  ],
  [
    "a default argument that calls its function",
    "int32 F(int32 A = F()) { return 1; } int32 Main() { return F(); }",
    /more than 128 deep/,
  ],
  [
    "a pack that doubles",
    "template<class... A> int F(A... V) { return F(V..., V...); } int32 Main() { return F(1); }",
    /without end/,
  ],
  ["a name that doubles", `#define A(X) X##X\n#define B(X) A(X)\n${nest("B(", "x", ")", 40)};`, /two million tokens/],
  [
    "a quotation that doubles",
    `#define A(X) #X\n#define B(X) A(X)\n${nest("B(", '"x"', ")", 40)};`,
    /two million tokens/,
  ],
  ["a name with endless qualifiers", `namespace ${"A::".repeat(50_000)}B {} int32 Main() {}`, /256 levels/],
  [
    "namespaces that all use each other",
    levels(30, (n) => `namespace N${n} { ${levels(30, (other) => `using namespace N${other};`)} }`) +
    "using namespace N0; int32 Main() { return Missing; }",
    /too many steps to check/,
  ],
  [
    "deep calls inside deep expressions",
    `int32 F() { return ${nest("-(", "F()", ")", 100)}; } int32 Main() { return F(); }`,
    /too deeply|512 deep/,
  ],
  ["too much source", " ".repeat(LIMITS.sourceLength), /2 MB/],
];

for (const [name, code, sentence] of PAST_A_LIMIT) {
  Deno.test(`${name} is past a limit`, () => {
    const failure = failureOf(asProgram(code));
    assert.equal(failure.code, "limit", failure.message);
    assert.match(failure.message, sentence);
  });
}

Deno.test("code within the limits runs", () => {
  assert.equal(runMain(countDown(LIMITS.callDepth)), LIMITS.callDepth - 2);
  assert.equal(runMain(asProgram(`return ${nest("(", "1", ")", 250)};`)), 1);
  assert.equal(runMain(asProgram("return 1;").padEnd(LIMITS.sourceLength)), 1);
  assert.equal(runMain(asProgram(`uint8 A[] = {${"0,".repeat(150_000)} 7}; return A[150000];`)), 7);
  assert.equal(runMain(asProgram(`int32 A = 0; ${"A++;".repeat(20_000)} return A;`)), 20_000);
});

Deno.test("shapes that could take exponential time do not", () => {
  const diamonds = levels(
    60,
    (n) => `struct A${n} : S${n} {}; struct B${n} : S${n} {}; struct S${n + 1} : A${n}, B${n} {};`,
  );
  assert.match(failureOf(asProgram(`struct S0 {}; ${diamonds} S60* P = nullptr; return P->X;`)).message, /no member/);
  assert.equal(runMain(asProgram(`${nest("TArray<const ", "int32", ">", 40)} A; return 1;`)), 1);
});

Deno.test("live values count once each, however they point to each other", () => {
  const text = "x".repeat(LIMITS.valueBytes / 8);
  const holder: unknown[] = [text];
  holder.push(holder);
  requireLiveValuesFit([holder, holder, holder, holder, holder], CALL_SITE);
  assert.throws(() => requireLiveValuesFit([[text], [text], [text], [text]], CALL_SITE), { code: "limit" });
});

for (const name of ["__proto__", "constructor", "prototype", "toString", "hasOwnProperty", "valueOf"]) {
  Deno.test(`${name} is a name like any other`, () => {
    for (
      const use of [
        `return ${name};`,
        `return ${name}(1);`,
        `${name} V; return 1;`,
        `struct S {}; S V; return V.${name};`,
      ]
    ) {
      assert.equal(failureOf(asProgram(use)).code, use.includes(".") ? "type" : "unsupported", use);
    }
    assert.match(failureOf(`int32 ${name}(); int32 Main() { return ${name}(); }`).message, /has no body/);
    assert.match(failureOf(`#${name}\nint32 Main() {}`).message, /not a preprocessor directive/);
    assert.equal(
      runMain(`#if defined(${name})\n#error\n#endif\n#define ${name} 4\nint32 Main() { return ${name}; }`),
      4,
    );
    assert.equal(
      runMain(`namespace ${name} { struct S { int32 ${name} = 5; }; } int32 Main() { return ${name}::S().${name}; }`),
      5,
    );
  });
}

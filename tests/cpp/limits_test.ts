import assert from "node:assert/strict";
import { LIMITS } from "../../core/cpp/mod.ts";
import { asProgram, failureOf } from "./failures.ts";
import { runMain } from "./interpreter.ts";

const nest = (open: string, inside: string, close: string, depth = 50_000) =>
  open.repeat(depth) + inside + close.repeat(depth);
const doublingMacros = Array.from({ length: 40 }, (_, level) => `#define M${level + 1} M${level} M${level}\n`).join("");
const countDown = (calls: number) =>
  `int32 F(int32 N) { return N ? F(N - 1) + 1 : 0; } int32 Main() { return F(${calls - 2}); }`;

const PAST_A_LIMIT: [string, string, RegExp][] = [
  ["an endless loop", "while (true) {}", /step budget/],
  ["an endless constant", "constexpr int32 F() { for (;;) {} } int32 Main() { int32 A[F()]; }", /step budget/],
  ["a string that doubles", 'FString S = TEXT("x"); for (;;) S += S;', /step budget|256 MB/],
  ["one call too many", countDown(LIMITS.callDepth + 1), /more than 512 deep/],
  ["nested parentheses", `return ${nest("(", "1", ")")};`, /256 levels/],
  ["nested blocks", nest("{", "", "}"), /256 levels/],
  ["nested operators", `return ${nest("!", "1", "")};`, /256 levels/],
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
    /too deeply|without end/,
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
  assert.equal(runMain(asProgram(`uint8 A[] = {${"0,".repeat(200_000)} 7}; return A[200000];`)), 7);
  assert.equal(runMain(asProgram(`int32 A = 0; ${"A++;".repeat(200_000)} return A;`)), 200_000);
});

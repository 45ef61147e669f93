import assert from "node:assert/strict";
import { errorIn, evaluateIn, filesOf, valueIn } from "../folders.ts";

const SOUND = {
  "Game/Main.h": "struct FDoor { int32 Width = 3; int32 Area(); };\nint32 Twice(int32 N);",
  "Game/Main.cpp": `#include "Main.h"
    static int32 Height = 7;
    int32 FDoor::Area() { return Width * Height; }
    int32 Twice(int32 N) { return 2 * N; }
    int32 Main() { FDoor Door; return Twice(Door.Area()); }`,
};
const OTHER = "int32 Other() { return 1; }";

/** A file that declares `Other`, and the error for whoever calls that. */
const FAULTS: Record<string, [text: string, error: RegExp]> = {
  "an #error": [`\n#error Not for this platform\n${OTHER}`, /:2 syntax: #error Not for/],
  "an #error in a branch": [`#ifndef VENDOR_SDK\n#error No SDK\n#endif\n${OTHER}`, /:2 unsupported: #error No SDK/],
  "an #if with no end": [`${OTHER}\n#if 1\n`, /:2 syntax: This #if has no #endif/],
  "an unknown directive": [`#region\n${OTHER}`, /:1 syntax: #region is not/],
  "a comment with no end": [`${OTHER}\n/* old`, /:2 syntax: This comment is never closed/],
  "a brace with no end": [`void Open() {\n if (true) {\n}\n${OTHER}`, /:1 syntax: This '\{' has no matching/],
  "a brace too many": [`}\n${OTHER}`, /:1 syntax: This '\}' closes nothing/],
  "a body that is not C++": ["int32 Other() {\n return 1 @ 2; }", /:2 syntax: The character "@"/],
  "a misused macro": ["#define PAIR(A, B) A\nint32 Other() { return PAIR(1); }", /:2 syntax: PAIR takes 2/],
  "a signature that is not C++": ["\nint32 Other(int32 A int32 B) { return 1; }", /:2 syntax: Expected ','/],
  "a function defined twice": [`${OTHER}\n${OTHER}`, /:2 type: This function is already defined/],
  "a definition with no declaration": [
    "struct FLost {};\nint32 FLost::Get() { return 1; }\nint32 Other() { return FLost().Get(); }",
    /:2 type: This definition is not declared/,
  ],
  "a variable whose initialiser fails": [
    "int32 Zero() { return 0; }\nint32 Ratio = 1 / Zero();\nint32 Other() { return Ratio; }",
    /:2 runtime: /,
  ],
  "macros that nest without end": [
    `#define ID(X) X\n${OTHER}\n#undef NOTHING\nint32 Deep = ${"ID(".repeat(300)}1${")".repeat(300)};`,
    /:4 limit: Macros nest/,
  ],
};

for (const [name, [text, error]] of Object.entries(FAULTS)) {
  Deno.test(`${name} in a folder stops only what needs its file`, () => {
    const folder = { ...SOUND, "Game/Other.cpp": text };
    assert.equal(valueIn(folder), 42);
    assert.match(errorIn(folder, "Other()"), new RegExp(`^Game/Other.cpp${error.source}`));
  });
}

Deno.test("a failing static_assert in a folder is noted by the runs that need its file, and stops none", () => {
  const folder = { ...SOUND, "Game/Other.cpp": `${OTHER}\nstatic_assert(1 == 2, "No");` };
  assert.equal(valueIn(folder), 42);
  const noted = { value: 1, warnings: ["Game/Other.cpp:2 skipped-declaration"] };
  assert.deepEqual(evaluateIn(filesOf(folder), "Other()"), noted);
});

Deno.test("a declaration that cannot be read does not hold up the types and functions that it mentions", () => {
  const other = "FDoor Make(int32 A int32 B);\nvoid FDoor::Paint(@) {}\nint32 Twice(float A float B);";
  assert.equal(valueIn({ ...SOUND, "Game/Other.h": other }), 42);
});

Deno.test("an overload that cannot be read stops the files that include it", () => {
  const folder = { ...SOUND, "Game/Main.h": `${SOUND["Game/Main.h"]}\nint32 Twice(float A float B);` };
  assert.match(errorIn(folder), /^Game\/Main.h:3 syntax/);
});

Deno.test("a file's warnings appear once the run needs it", () => {
  const folder = { ...SOUND, "Game/Other.cpp": `#if WITH_STEAM\n#endif\n${OTHER}` };
  assert.equal(valueIn(folder), 42);
  assert.deepEqual(evaluateIn(filesOf(folder), "Other()").warnings, ["Game/Other.cpp:1 undefined-macro"]);
});

Deno.test("a broken header is named to a file that includes it and uses none of it", () => {
  const folder = { "Sdk.h": "#error No SDK\nstruct FSdk {};", "Main.cpp": `#include "Sdk.h"\n${OTHER}` };
  assert.deepEqual(evaluateIn(filesOf(folder), "Other()"), { value: 1, warnings: ["Sdk.h:1 skipped-declaration"] });
  assert.match(errorIn(folder, "FSdk()"), /^Sdk.h:1 syntax: #error/);
});

Deno.test("a variable in a file that nothing calls still registers itself", () => {
  const folder = {
    "Registry.h": "inline int32 Count = 0;\nstruct FRegistrar { FRegistrar() { Count++; } };",
    "A.cpp": '#include "Registry.h"\nstatic FRegistrar Entry;',
    "B.cpp": '#include "Registry.h"\nstatic FRegistrar Entry;',
  };
  assert.equal(valueIn(folder, "Count"), 2);
});

Deno.test("a file that is given by name reports its faults at once", () => {
  const files = [...filesOf(SOUND), { name: "Pasted.h", text: "#error Stop" }];
  assert.throws(() => evaluateIn(files), /#error Stop/);
});

import assert from "node:assert/strict";
import { errorIn, evaluateIn, filesOf, type Folder, valueIn } from "../folders.ts";

/** Two files that differ only in their number `N`. */
function twins(text: string): Folder {
  const numbered = (number: number) => text.replaceAll("$", `${number}`);
  return { "Game/A.cpp": numbered(1), "Game/B.cpp": numbered(2) };
}

const KEPT_TO_A_FILE: Record<string, string> = {
  "a static variable": "static int32 N = $; int32 Get$() { return N; }",
  "a constant": "const int32 N = $; int32 Get$() { return N; }",
  "a static function": "static int32 N(); int32 Get$() { return N(); } int32 N() { return $; }",
  "a static operator": "static int32 operator!(FName) { return $; } int32 Get$() { return !FName(); }",
  "an unnamed namespace": "namespace { struct FN { int32 N = $; }; FN Held; } int32 Get$() { return Held.N; }",
  "a static in a namespace": "namespace Vars { static int32 N = $; } int32 Get$() { return Vars::N; }",
  "an enum": "enum { N = $ }; int32 Get$() { return N; }",
  "an alias": "struct F$ { int32 N = $; }; using FOwn = F$; int32 Get$() { return FOwn().N; }",
  "a struct": "struct FOwn { int32 N(); }; int32 FOwn::N() { return $; } int32 Get$() { return FOwn().N(); }",
  "a using-directive": "namespace S$ { int32 N = $; } using namespace S$; int32 Get$() { return N; }",
  "a macro": "#ifndef N\n#define N $\n#endif\nint32 Get$() { return N; }",
  "a static that a lambda uses": "static int32 N = $; int32 Get$() { return [&](auto A) { return N + A; }(0); }",
};

for (const [name, text] of Object.entries(KEPT_TO_A_FILE)) {
  Deno.test(`${name} stays in its .cpp`, () => {
    assert.equal(valueIn(twins(text), "Get1() * 10 + Get2()"), 12);
    const pasted = filesOf(twins(text)).map(({ name, text }) => ({ name, text }));
    assert.equal(evaluateIn(pasted, "Get1() * 10 + Get2()").value, 12);
  });
}

Deno.test("a static overload joins the shared ones, which stay one function", () => {
  const folder = {
    "Count.h": "inline int32 Count(int32) { static int32 Calls = 0; return ++Calls; }",
    "A.cpp":
      '#include "Count.h"\nstatic int32 Count(float) { return 100; }\nint32 A() { return Count(1) + Count(1.f); }',
    "B.cpp": '#include "Count.h"\nint32 B() { return Count(1.f); }',
  };
  assert.equal(valueIn(folder, "A() * 10 + B()"), 1012);
});

Deno.test("a scenario can read a static, unless two files have one of that name", () => {
  assert.equal(valueIn({ "A.cpp": "static int32 N = 5;" }, "N"), 5);
  assert.match(errorIn(twins("static int32 N = $;"), "N"), /'N' is defined both at Game\/A.cpp:1 and at Game\/B.cpp:1/);
});

function example(name: string, number: number): Folder {
  return {
    [`${name}/Source/Public/Items/Item.h`]: `#ifndef ITEM_H\n#define ITEM_H\n#define MAX_ITEMS ${number}
      namespace EKind { enum Type { First = ${number} }; }
      struct FItem { int32 Weight(); };
      int32 Price(const FItem&);
      int32 Tax();\n#endif`,
    [`${name}/Source/Private/Item.cpp`]: `#include "Items/Item.h"
      int32 FItem::Weight() { return MAX_ITEMS; }
      int32 Price(const FItem&) { return EKind::First; }
      int32 Tax() { return ${number}; }`,
    [`${name}/Source/Public/Bag.h`]: `struct FItem;\nstruct F${name}Bag { FItem* Held; int32 Total(); };`,
    [`${name}/Source/Private/Bag.cpp`]: `#include "Bag.h"\n#include "Items/Item.h"
      int32 F${name}Bag::Total() { FItem Item; Held = &Item; return Held->Weight() * 100 + Price(Item) * 10 + Tax(); }`,
  };
}
const EXAMPLES = { ...example("Lite", 1), ...example("Full", 2) };

Deno.test("two projects with the same headers, guards and names each use their own", () => {
  assert.equal(valueIn(EXAMPLES, "FLiteBag().Total() * 1000 + FFullBag().Total()"), 111_222);
});

Deno.test("a class that two projects define is named with both places, until an include decides", () => {
  assert.match(errorIn(EXAMPLES, "FItem().Weight()"), /^test:1 type: .*Lite\/.*Item.h:5 and at Full\/.*Item.h:5/);
  const code = { name: "test", text: '#include "Full/Source/Public/Items/Item.h"', start: { line: 1, column: 1 } };
  assert.equal(evaluateIn([...filesOf(EXAMPLES), code], "FItem().Weight() * MAX_ITEMS").value, 4);
});

Deno.test("an include means the file whose path ends as it does", () => {
  const headers = { "Game/AI/Types.h": "#define N 1", "Game/UI/Types.h": "#define N 2" };
  const valueWith = (name: string, include: string) =>
    valueIn({ ...headers, [name]: `#include ${include}\n#ifndef N\n#define N 0\n#endif\nint32 Main() { return N; }` });
  assert.equal(valueWith("Game/AI/Main.cpp", '"UI/Types.h"'), 2);
  assert.equal(valueWith("Game/AI/Main.cpp", '"Types.h"'), 1);
  assert.equal(valueWith("Game/AI/Main.cpp", '"../UI/Types.h"'), 2);
  assert.equal(valueWith("Game/Main.cpp", "<ui/types.h>"), 2);
  assert.equal(valueWith("Game/Main.cpp", '"AI\\Types.h"'), 1);
  assert.equal(valueWith("Game/Main.cpp", '"Engine/Types.h"'), 0);
  const unclear = { ...headers, "Game/Main.cpp": '#include "Types.h"\nint32 Main() { return 0; }' };
  assert.deepEqual(evaluateIn(filesOf(unclear)).warnings, ["Game/Main.cpp:1 skipped-declaration"]);
});

Deno.test("a header's macros reach those that include it, and those that count on a precompiled header", () => {
  const folder = {
    "Pch.h": "#define GAME_SLOTS 4\n#define Width 100",
    "Main.cpp": "int32 Main() { int32 Width = 2; return Width * GAME_SLOTS; }",
  };
  assert.equal(valueIn(folder), 8);
});

Deno.test("a list that is included inside brackets is read there each time", () => {
  const folder = {
    "Items.inl": "ITEM(Sword, 3)\nITEM(Shield, 4)",
    "Main.cpp": `enum {\n#define ITEM(Name, Cost) Name,\n#include "Items.inl"\n#undef ITEM\n};
      int32 Main() { return Shield * 100\n#define ITEM(Name, Cost) + Cost\n#include "Items.inl"\n; }`,
  };
  assert.equal(valueIn(folder), 107);
});

Deno.test("a macro's arguments may hold an #if", () => {
  const text = "#define SUM(A, B) A + B\nint32 Main() { return SUM(1,\n#if 0\n2\n#else\n3\n#endif\n); }";
  assert.equal(valueIn({ "Main.cpp": text }), 4);
});

Deno.test("a .cpp that would change a header by a macro is told that it does not", () => {
  const folder = {
    "Door.h": "#ifdef HEAVY\nconst int32 Mass = 9;\n#else\nconst int32 Mass = 1;\n#endif",
    "A.cpp": '#include "Door.h"\nint32 A() { return Mass; }',
    "B.cpp": '#define HEAVY\n#include "Door.h"\nint32 B() { return Mass; }',
  };
  assert.equal(valueIn(folder, "A()"), 1);
  for (const files of [filesOf(folder), filesOf(folder).toReversed()]) {
    assert.deepEqual(evaluateIn(files, "B()").warnings, ["B.cpp:1 undefined-macro"]);
  }
});

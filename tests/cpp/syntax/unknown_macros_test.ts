import assert from "node:assert/strict";
import { actorClass, expect, on, simulate } from "../../scenarios.ts";
import { failureOf } from "../failures.ts";
import { evaluateIn } from "../folders.ts";

/** Code that gives 7, as the compilers and headers that Unreal projects use would read it. */
const READABLE: Record<string, string> = {
  "a macro before a type": "struct F { int32 N; }; void Set(INOUT F& V, OPTIONAL const int32 N) { V.N = N; }\n" +
    "int32 Main() { F V; Set(OUT V, 7); return V.N; }",
  "macros around a function":
    "struct F { NODISCARD_CTOR explicit F() {} static LIB_EXPORT int32 WINAPI Get() LIB_FINAL; };\n" +
    "int32 F::Get() { return 7; } int32 Main() { return F().Get(); }",
  "macros in a class's head": "class LIB_EXPORT ALIGNED(16) F LIB_FINAL : public FVector { public: int32 N = 7; };\n" +
    "int32 Main() { return F().N; }",
  "Slate's arguments": "struct SBar {\nSLATE_BEGIN_ARGS(SBar) : _Width(1), _Tag() {}\nSLATE_ARGUMENT(int32, Width)\n" +
    "SLATE_END_ARGS()\nint32 N = 7; };\nint32 Main() { return SBar().N; }\nEND_SLATE_FUNCTION_BUILD_OPTIMIZATION",
  "a macro for an access specifier": "class F {\nPACKAGE_SCOPE:\nint32 N = 7; };\nint32 Main() { return F().N; }",
  "limits in an #if": "#if (UINT_MAX >> 30) == 3 && INT_MIN < 0\nint32 Main() { return 7; }\n#endif",
  "a macro that heads a function": "FRigUnit_Aim_Execute()\n{ Weight = 1; }\nint32 Main() { return 7; }",
  "a type in capitals": "using DWORD = uint32; struct RGB { DWORD R; DWORD Get() const; };\n" +
    "DWORD RGB::Get() const { return R; } int32 Main() { DWORD const MAX_R = 7; RGB Color{MAX_R}; return Color.Get(); }",
  "Visual C++'s spellings": "struct F { F::F() {} __forceinline __int64 F::Get() { return 7i64; } };\n" +
    "__declspec(noinline) int32 __cdecl Main() { register int32 N = F().Get(); return N; }",
  "ON_SCOPE_EXIT":
    "int32 Main() { int32 N = 1; { ON_SCOPE_EXIT { N += 1; };\nON_SCOPE_EXIT { N *= 3; }; N = 2; } return N; }",
  "bindings over a map":
    "int32 Main() { TMap<int32, int32> Map; Map.Add(1, 2); for (auto& [K, V] : Map) V += K * 5; return Map[1]; }",
};

for (const [name, text] of Object.entries(READABLE)) {
  Deno.test(`reads ${name}`, () => {
    assert.deepEqual(evaluateIn([{ name: "Test.cpp", text }]), { value: 7, warnings: [] });
  });
}

const REFUSED: Record<string, string> = {
  FOR_EACH_SLOT: "FOR_EACH_SLOT(I) { return I; }",
  PLATFORM_U64: 'FString Text = TEXT("%") PLATFORM_U64;',
  va_arg: "return va_arg(List, const char*);",
  UE_AUTORTFM_OPEN: "UE_AUTORTFM_OPEN(int32 N = 1; N++);",
  LIB_CALL: "LIB_CALL(int32, 2 +);",
};

for (const [macro, statement] of Object.entries(REFUSED)) {
  Deno.test(`code that is C++ only after ${macro} expands is refused, and not called wrong`, () => {
    const { code, message } = failureOf(`int32 Main() { ${statement} return 0; }`);
    assert.deepEqual([code, message.includes(macro)], ["unsupported", true]);
  });
}

Deno.test("a mistake beside a constant in capitals is still a mistake", () => {
  assert.equal(failureOf("int32 Main() {\nint32 A = INDEX_NONE\nreturn A; }").code, "syntax");
});

Deno.test("in game code, a macro with no ';' is skipped, and a goto stops only a run that gets to it", () => {
  const members = `int32 N = 0;
    void Use(bool bJump) {
      GAME_PROFILE_SCOPE(Use)
      N = (EUnknownKind)(uint8)1 == EUnknownKind::None ? 5 : 5;
      if (bJump) goto Done;
      N++;
    Done:
      N *= 2;
    }`;
  const errorsAfter = (call: string) =>
    simulate({
      code: actorClass("AThing", members),
      actors: [{ name: "Thing", class: "AThing" }],
      steps: [on("server", call), expect("server", "Thing->N == 12")],
    }).diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message);
  assert.deepEqual(errorsAfter("Thing->Use(false);"), []);
  assert.match(errorsAfter("Thing->Use(true);")[0], /goto/);
});

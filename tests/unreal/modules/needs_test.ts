import assert from "node:assert/strict";
import { type Declaration, type RecordType } from "../../../core/cpp/mod.ts";
import { Engine } from "../../../core/unreal/mod.ts";
import { CATALOG } from "../../../core/unreal/modules/catalog.ts";
import { MODULE_NAMES, type ModuleName, moduleSet } from "../../../core/unreal/modules/mod.ts";
import { PRELOADED } from "../../../core/unreal/modules/preloaded.ts";

const AT = { file: "Test.cpp", line: 1, column: 1 };

function declaredNames(declarations: readonly Declaration[]): string[] {
  return declarations.flatMap((declaration) => [
    ..."name" in declaration && declaration.name && typeof declaration.name === "object" && "last" in declaration.name
      ? [declaration.name.last.text]
      : [],
    ..."members" in declaration ? declaredNames(declaration.members ?? []) : [],
  ]);
}

/** What the serializers' modules name ahead of the module that declares it. Do not add one that a scenario can lack. */
const NAMED_AHEAD: Partial<Record<ModuleName, readonly string[]>> = {
  Core: ["Slerp", "UWorld", "FLifetimeProperty", "FCustomPropertyConditionState"],
  NetCore: ["AActor", "TArrayView", "UPhysicalMaterial", "UPrimitiveComponent", "USceneComponent"],
  GameplayAbilities: ["UPhysicalMaterial"],
};

Deno.test("a module's headers name nothing that only a module outside its needs declares", () => {
  const everything = new Set(declaredNames(moduleSet().prelude.declarations));
  const strays = MODULE_NAMES.flatMap((module) => {
    const known = new Set(declaredNames(moduleSet([module]).prelude.declarations));
    const code = PRELOADED[module]!.headers.join("\n").replace(/"(\\.|[^"\\\n])*"|\/\/.*/g, "");
    // Only calls, qualified names and types count. Any other word may be a local variable.
    const used = code.matchAll(/(?:\.|->|::)(\w+)(?=[(<])|\b([AEFTU][A-Z][a-z]\w*)/g);
    const words = new Set([...used].map(([, member, type]) => member ?? type));
    return [...words].filter((word) => everything.has(word) && !known.has(word) && !NAMED_AHEAD[module]?.includes(word))
      .map((word) => `${module}: ${word}`);
  });
  assert.deepEqual(strays, []);
});

/** What is wrong with the methods of the classes that `module` declares or extends, given only `modules`. */
function problemsOf(module: ModuleName, modules: readonly ModuleName[]): string[] {
  const { program } = new Engine([], () => {}, { modules });
  const text = PRELOADED[module]!.headers.join("\n");
  const records = moduleSet([module]).prelude.declarations.flatMap((entry) =>
    entry.kind === "record" && !entry.template && entry.members && text.includes(entry.name.last.text)
      ? [entry.name.last.text]
      : []
  );
  return [...new Set(records)].flatMap((name) => {
    const entity = program.resolve(name, AT);
    if (entity.kind !== "type") return [];
    const record = entity.declared.type as RecordType;
    const names = record.members.flatMap((member) => member.kind === "function" ? [member.name.last.text] : []);
    return [...new Set(names)].flatMap((method) => program.methods(record, method)).flatMap((method) => {
      if (["delete", "pure", "default"].some((modifier) => method.declaration.modifiers.has(modifier))) return [];
      try {
        program.reach(method);
        program.checkReached();
        return [];
      } catch (error) {
        return [`${module}: ${name}::${method.name}: ${(error as Error).message}`];
      }
    });
  });
}

const WORLD_MODULES = MODULE_NAMES.filter((module) => moduleSet([module]).names.includes("Engine"));

Deno.test("every method of a module checks with only the modules that it needs", () => {
  assert.deepEqual(WORLD_MODULES.flatMap((module) => problemsOf(module, [module])), []);
  // These have methods whose natives need a world.
  const valueModules: readonly ModuleName[] = ["CoreMath", "CoreText", "SoftObjects", "CoreLibrary"];
  assert.deepEqual(valueModules.flatMap((module) => problemsOf(module, [module, "Engine"])), []);
});

Deno.test("a module that a scenario can lack adds no overload, operator or constructor to another's class", () => {
  const membersOf = (modules: readonly ModuleName[]): Map<string, readonly Declaration[]> =>
    new Map(
      moduleSet(modules).prelude.declarations.flatMap((entry) =>
        entry.kind === "record" && entry.members && entry.name.last.text !== "TStructOpsTypeTraits" &&
          entry.name.last.text !== "TTuple"
          ? [[entry.name.last.text, entry.members]]
          : []
      ),
    );
  const added = MODULE_NAMES.filter((module) => !moduleSet(["Engine"]).names.includes(module)).flatMap((module) => {
    const after = membersOf([module]);
    return [...membersOf(CATALOG[module].needs)].flatMap(([record, before]) =>
      declaredNames(after.get(record)!.filter((member) => member.kind === "function" && !before.includes(member)))
        .filter((name) => /^operator|^\(/.test(name) || declaredNames(before).includes(name))
        .map((name) => `${record}::${name}`)
    );
  });
  // This one takes a type of its own module, so code that calls it has named the module.
  assert.deepEqual(added, ["FCollisionObjectQueryParams::(constructor)"]);
});

import assert from "node:assert/strict";
import { indexDeclarations } from "../../../core/cpp/check/declaration_index.ts";
import { CATALOG } from "../../../core/unreal/modules/catalog.ts";
import { MODULE_NAMES, type ModuleName, moduleSet, modulesNamedIn } from "../../../core/unreal/modules/mod.ts";
import { loadCourse } from "../../../tools/lessons/load_course.ts";

/** What a program can name once it has these modules: declarations, macros, and the members of Core's classes. */
function namesWith(modules: readonly ModuleName[]): Set<string> {
  const { declarations, macros } = moduleSet(modules).prelude;
  const { byName } = indexDeclarations(declarations);
  const names = [...byName].flatMap(([name, all]) =>
    all.flatMap((declaration) => {
      if (declaration.kind === "namespace" || declaration.kind === "record") {
        const members = declaration.members && indexDeclarations(declaration.members).byName.keys();
        return members ? [name, ...[...members].map((member) => `${name}::${member}`)] : [];
      }
      return [name];
    })
  );
  return new Set(
    [...names, ...[...macros].map(([name]) => name)].filter((name) =>
      !/__|\(|operator|^TStructOpsTypeTraits::/.test(name)
    ),
  );
}

Deno.test("a program that names anything in a module's parsed headers gets that module", () => {
  const names = MODULE_NAMES.slice(1).flatMap((module) => {
    const below = namesWith(CATALOG[module].needs);
    return [...namesWith([module])].filter((name) => !below.has(name)).map((name) => ({ name, module }));
  });
  assert.ok(
    ["AActor", "DOREPLIFETIME", "FVector::XAxisVector"].every((known) => names.some(({ name }) => name === known)),
  );
  const unselected = names.filter(({ name, module }) => !modulesNamedIn([name]).includes(module));
  // Without the module, the name of one of its overrides still means the base's function.
  const inherited = new Set([...namesWith(["Engine"])].map((name) => name.split("::")[1]));
  const isOverride = ({ name, module }: typeof names[number]): boolean =>
    module === "CharacterMovement" && name.includes("::") && inherited.has(name.split("::")[1]);
  assert.deepEqual(unselected.filter((entry) => !isOverride(entry)), []);
});

Deno.test("a serializer lesson needs at most Core and NetCore", () => {
  const lessons = loadCourse().lessons.filter(({ exercise }) => exercise.kind === "serializer");
  const needed = lessons.flatMap(({ files, solution }) =>
    modulesNamedIn([...files, ...solution].map(({ text }) => text))
  );
  assert.deepEqual([...new Set(needed)], ["Core", "NetCore"]);
});

Deno.test("a scenario gets a module for a field, an assumed base, a pasted member, or a name after a URL", () => {
  const added = (text: string) =>
    modulesNamedIn([text], ["Engine"]).filter((name) => !modulesNamedIn([], ["Engine"]).includes(name));
  assert.deepEqual(added("class ACrate : public AActor {}; // TakeDamage"), []);
  assert.deepEqual(added("if (LastHitBy) {}"), ["Damage"]);
  assert.deepEqual(added("class AHero : public AModularCharacter {};"), ["Collision"]);
  assert.deepEqual(added("GetWorld()->OverlapAnyTestByProfile"), ["Collision"]);
  assert.deepEqual(added('Open("http://a"); AGameMode* Mode;'), ["Match"]);
  assert.ok(added("Root->Bounds").includes("Components"));
});

Deno.test("only a program that has a character, and a way to move it, gets character movement", () => {
  const moves = (text: string) => modulesNamedIn([text], ["Engine"]).includes("CharacterMovement");
  assert.ok(!moves("class AHero : public ACharacter { void PostInitializeComponents(); void TickComponent(); };"));
  assert.ok(!moves("class ADrone : public APawn { void Jump() { AddMovementInput(Up); } };"));
  for (const use of ["Jump()", "bIsCrouched", "AddMovementInput(Up)", "GetMovementComponent()", "TeleportTo(At)"]) {
    assert.ok(moves(`class AHero : public ACharacter { void Go() { ${use}; } };`), use);
  }
  assert.ok(moves("class AHero : public AModularCharacter { void Landed(const FHitResult& Hit); };"));
});

Deno.test("only the lessons that call UGameplayStatics need Kismet, Damage or the library", () => {
  const needing = loadCourse().lessons.filter(({ files, solution }) =>
    modulesNamedIn([...files, ...solution].map(({ text }) => text), ["Engine"])
      .some((name) => ["Kismet", "Damage", "CoreLibrary"].includes(name))
  );
  assert.deepEqual(needing.map(({ id }) => id), ["local-control", "last-words"]);
});

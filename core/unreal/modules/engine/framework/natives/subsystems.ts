/**
 * Which subsystems start. Unreal starts every one. A folder may bring many that a run has no use for, so one from a
 * folder starts only if code that the run can reach asks for it.
 */
import { diagnostic, type RecordDeclaration, type RecordType, type Slots } from "../../../../../cpp/mod.ts";
import { allocateObject, builtAs, constructObject, engineObject } from "../../../../world/objects.ts";
import { classArgument, currentWorld, type EngineForNatives, type NativeTable } from "../../../native.ts";

const wantedBy = new WeakMap<EngineForNatives, Set<RecordType>>();

const ENGINE_BASES: Readonly<Record<string, readonly string[]>> = {
  UWorldSubsystem: ["UWorldSubsystem", "UTickableWorldSubsystem"],
};

/** The game's classes that derive from `base`. It goes by the spelling of bases, so that no class has to be checked. */
function declarationsBelow(engine: EngineForNatives, base: string): Set<RecordDeclaration> {
  const classes = engine.program.declarations.filter((entry): entry is RecordDeclaration =>
    entry.kind === "record" && entry.annotation !== undefined
  );
  const names = new Set(ENGINE_BASES[base] ?? [base]);
  const found = new Set<RecordDeclaration>();
  for (const name of names) {
    for (const entry of classes) {
      if (!entry.bases.some((type) => type.kind === "named" && type.name.last.text === name)) continue;
      found.add(entry);
      names.add(entry.name.last.text);
    }
  }
  return found;
}

function startingClasses(engine: EngineForNatives, base: RecordType): RecordType[] {
  const wanted = [...wantedBy.get(engine) ?? []];
  return [...declarationsBelow(engine, base.name)].flatMap(({ name: { last: { text: name, at } }, annotation }) => {
    if (annotation!.specifiers.has("abstract")) return [];
    const record = engine.program.findRecord(name, at);
    if (!record) return [];
    const isFromFolder = engine.files.some((file) => file.name === at.file && file.isFromFolder);
    if (!isFromFolder || wanted.some((asked) => record.derivesFrom(asked))) return [record];
    const message =
      `${name} is not started with its owner, as no code in this run asks for it. To start it, ask for it in a step.`;
    engine.report(diagnostic("note", "never-called", message, at));
    return [];
  });
}

export const SUBSYSTEM_NATIVES: NativeTable = {
  __SubsystemClasses: (engine, entity) => ([, base]) => [
    entity.result!.type,
    startingClasses(engine, engineObject(base as Slots).describes!).map((record) =>
      engine.classObjects.of(record).slots
    ),
  ],
  __WantedSubsystem: (engine, entity) => {
    const record = classArgument(entity);
    wantedBy.set(engine, (wantedBy.get(engine) ?? new Set()).add(record));
    return () => engine.classObjects.of(record).slots;
  },
  __NewSubsystem: (engine) => ([, outer, given]) => {
    const world = currentWorld(engine);
    const record = engineObject(given as Slots).describes!;
    const object = allocateObject(engine, record, world.newName(record), world);
    object.outer = engineObject(outer as Slots);
    object.isMadeAtRunTime = true;
    constructObject(engine, object, builtAs(record));
    return object.slots;
  },
};

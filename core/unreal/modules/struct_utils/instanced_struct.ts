/** What an instanced struct does by reflection: it makes, copies, compares and sends a struct of any type. */
import { classOf, CppError, type RecordType, Reference, type Slots } from "../../../cpp/mod.ts";
import { archiveIn } from "../../archives/archive.ts";
import { commandsFor, serializeWhole } from "../../reflection/commands.ts";
import { identityTest } from "../../reflection/identity.ts";
import { instanceIn, setInstance } from "../../reflection/instanced_structs.ts";
import { reflectedName } from "../../world/objects.ts";
import { classArgument, describedBy, type EngineForNatives, type NativeTable } from "../native.ts";

function copyOf({ program }: EngineForNatives, value: Slots, as: RecordType = classOf(value)): Slots {
  return program.copier(as)(value) as Slots;
}

/** Works something out once for each type. */
function perType<T>(make: (record: RecordType) => T): (value: Slots) => T {
  const made = new Map<RecordType, T>();
  return (value) => {
    const record = classOf(value);
    if (!made.has(record)) made.set(record, make(record));
    return made.get(record)!;
  };
}

export const INSTANCED_STRUCT_NATIVES: NativeTable = {
  "FInstancedStruct::InitializeAs": (engine) => ([self, type]) => {
    const create = type === null ? undefined : engine.program.creator(describedBy(engine, type), engine.runtime.site);
    setInstance(self, create?.() as Slots | undefined ?? null);
  },
  "FInstancedStruct::GetScriptStruct": (engine) => ([self]) => {
    const held = instanceIn(self);
    return held && engine.classObjects.of(classOf(held)).slots;
  },
  "FInstancedStruct::__CopyFrom": (engine) => ([self, other]) => {
    const held = instanceIn(other);
    setInstance(self, held && copyOf(engine, held));
  },
  "FInstancedStruct::__Hold": (engine, entity) => {
    const record = classArgument(entity);
    if (!record.isEngine && record.annotation?.at.text !== "USTRUCT") {
      throw new CppError("type", `${record.name} must be a USTRUCT to go in an instanced struct.`, entity.origin!);
    }
    return ([self, value]) => {
      setInstance(self, copyOf(engine, value as Slots, record));
    };
  },
  "FInstancedStruct::__As": (_, entity) => {
    const wanted = classArgument(entity);
    return ([self]) => {
      const held = instanceIn(self);
      return held && classOf(held).derivesFrom(wanted) ? held : null;
    };
  },
  "FInstancedStruct::__NameOf": (_, entity) => () => reflectedName(classArgument(entity)),
  "FInstancedStruct::operator==": (engine) => {
    const testFor = perType((record) => identityTest(engine, record));
    return ([self, other]) => {
      const first = instanceIn(self);
      const second = instanceIn(other);
      if (!first || !second) return first === second;
      return classOf(first) === classOf(second) && testFor(first)(first, second);
    };
  },
  "FInstancedStruct::__SerializeContents": (engine) => {
    const commandsOf = perType((record) =>
      commandsFor(engine, record, { path: [], label: "", at: engine.runtime.site })
    );
    return (frame) => {
      const held = instanceIn(frame[0])!;
      serializeWhole(archiveIn(frame, 1), commandsOf(held), new Reference([held], 0));
    };
  },
};

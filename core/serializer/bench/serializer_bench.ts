/**
 * Runs one struct's `NetSerialize` with no network, as Unreal's `FStructProperty::NetSerializeItem` calls it. Each save
 * and each load starts with a new struct and new globals, so only bits pass from the sender to the receiver.
 */
import {
  type Authored,
  CppError,
  type Diagnostic,
  diagnostic,
  didYouMean,
  failureDiagnostic,
  type FunctionEntity,
  type Location,
  type RecordType,
  type Slots,
  type SourceFile,
  UnknownNameError,
} from "../../cpp/mod.ts";
import {
  Archive,
  callNetSerialize,
  Engine,
  findNetSerialize,
  type JsonObject,
  modulesNamedIn,
  StandInObjects,
  type ValueCodec,
  ValueCodecs,
  ValueError,
} from "../../unreal/without_world.ts";
import { BitReader, type Bits, BitWriter, type LabelledBits } from "../../wire/mod.ts";

/** The step budget of one `probe`. After three probes have used theirs up, the rest get none. */
const PROBE_STEPS = 12_000_000;

export interface Saved {
  /** The sender's struct as it was before saving, which a serializer may change. */
  readonly value: Slots;
  readonly afterSaving: Slots;
  readonly bits: LabelledBits;
  readonly archive: Archive;
  /** `bOutSuccess`. */
  readonly succeeded: boolean;
}

export interface Loaded {
  readonly value: Slots;
  readonly reader: BitReader;
  readonly archive: Archive;
  readonly succeeded: boolean;
}

/** Where to report a failure that has no place of its own. */
export function firstLine(files: readonly SourceFile[]): Location {
  return { file: files[0]?.name ?? "", line: 1, column: 1 };
}

/** If the struct is not found, a declaration that could not be read is blamed first, since it may be that struct. */
function findStruct(engine: Engine, name: string, at: Location): RecordType {
  const declared = engine.program.declarations.flatMap((entry) =>
    entry.kind === "record" && entry.members ? [entry.name.last.text] : []
  );
  try {
    const entity = engine.program.resolve(name, at);
    if (entity.kind === "type" && entity.declared.type.kind === "record") return entity.declared.type;
  } catch (error) {
    const isMissing = error instanceof UnknownNameError && !engine.program.isEngineName(name);
    if (!isMissing && !(error instanceof CppError && error.code === "syntax")) throw error;
  }
  const culprit = engine.program.unreadableWith(name) ?? engine.program.unreadableInNamedFile();
  throw culprit?.error ??
    new CppError("type", `These files define no struct named '${name}'.${didYouMean(name, declared)}`, at);
}

/** Files that are read once, for the benches of several structs. Only the newest bench can be used. */
export class BenchEngine {
  readonly engine: Engine;
  report: (entry: Diagnostic) => void;

  constructor(
    readonly files: readonly SourceFile[],
    report: (entry: Diagnostic) => void = () => {},
    authored?: Authored,
  ) {
    this.report = report;
    const modules = modulesNamedIn(files.map(({ text }) => text));
    // A project's struct may have methods that RepLab cannot run, and that its serializer never gets to.
    const leniency = files.some(({ isFromFolder }) => isFromFolder) ? "trap" : "refuse";
    this.engine = new Engine(files, (entry) => this.report(entry), {
      modules,
      leniency,
      authorship: authored && { authored, files },
    });
  }
}

/** One struct's serializer, checked and ready to save and load. Mistakes in the code are thrown as `CppError`. */
export class SerializerBench {
  readonly engine: Engine;
  readonly record: RecordType;
  readonly serializer: FunctionEntity;
  readonly codecs: ValueCodecs;
  readonly codec: ValueCodec;
  /** Where the serializer is defined. */
  readonly at: Location;
  readonly objects: StandInObjects;
  private readonly isShared: boolean;
  private isQuiet = false;
  private probeStepsLeft = 3 * PROBE_STEPS;
  private readonly create: () => unknown;

  constructor(
    source: readonly SourceFile[] | BenchEngine,
    struct: string,
    report: (entry: Diagnostic) => void,
    authored?: Authored,
  ) {
    this.isShared = source instanceof BenchEngine;
    const shared = source instanceof BenchEngine ? source : new BenchEngine(source, report, authored);
    const { engine, files } = shared;
    shared.report = (entry) => {
      if (!this.isQuiet) report(entry);
    };
    this.engine = engine;
    try {
      this.record = findStruct(engine, struct, firstLine(files));
      engine.runtime.restart(this.record.declaration.at);
      this.create = engine.program.creator(this.record, this.record.declaration.at);
      this.serializer = findNetSerialize(engine, this.record);
      engine.program.checkReached();
    } catch (error) {
      this.release();
      throw error;
    }
    this.at = (this.serializer.definition ?? this.serializer.declaration).at;
    const objects = new StandInObjects(engine);
    this.objects = objects;
    const naming = {
      read: (object: Slots) => objects.idOf(object),
      write: (id: number, record: RecordType) => objects.objectFor(id, record),
    };
    this.codecs = new ValueCodecs(engine, naming);
    this.codec = this.codecs.of(this.record)!;
  }

  /** Hands the checked engine on to the next program or bench. This bench cannot be used afterwards. */
  release(): void {
    if (this.isShared) this.engine.program.dropReached();
    else this.engine.program.release();
  }

  /** Gives what runs next a full step budget. */
  renewBudget(): void {
    this.engine.runtime.restart(this.at);
  }

  /** A struct on a new machine, with `members` set over its defaults. Throws a `ValueError` if they do not fit. */
  build(members: JsonObject = {}): Slots {
    this.engine.runtime.globals = [];
    return this.codec.write(members, this.create() as Slots, "") as Slots;
  }

  read(value: Slots): JsonObject {
    return this.codec.read(value) as JsonObject;
  }

  save(members?: JsonObject): Saved {
    const value = this.build(members);
    const writer = new BitWriter(true);
    const archive = new Archive(this.engine, writer, this.objects);
    const afterSaving = this.build(members);
    const succeeded = callNetSerialize(this.engine, this.serializer, afterSaving, archive);
    return { value, afterSaving, bits: { ...writer.finish(), spans: writer.spans! }, archive, succeeded };
  }

  load(bits: Bits, into?: JsonObject, labelled = true): Loaded {
    return this.loadFrom(new BitReader(bits, labelled), into);
  }

  /** Loads through the caller's `reader`, which still holds the fields read so far if the code faults. */
  loadFrom(reader: BitReader, into?: JsonObject): Loaded {
    const value = this.build(into);
    const archive = new Archive(this.engine, reader, this.objects);
    return { value, reader, archive, succeeded: callNetSerialize(this.engine, this.serializer, value, archive) };
  }

  /** Runs `action` without reporting the logs and warnings of values that the user did not ask for. */
  quietly<T>(action: () => T): T {
    const wasQuiet = this.isQuiet;
    this.isQuiet = true;
    try {
      return action();
    } finally {
      this.isQuiet = wasQuiet;
    }
  }

  /** Runs `action` quietly on a small step budget, for a finding's own trials. Gives `undefined` if the code faults. */
  probe<T>(action: () => T): T | undefined {
    const { runtime } = this.engine;
    runtime.restart(this.at);
    runtime.stepsLeft = Math.min(PROBE_STEPS, this.probeStepsLeft);
    const allowed = runtime.stepsLeft;
    try {
      return this.quietly(action);
    } catch (error) {
      // The diagnostic is not wanted, but the call throws again whatever is a bug of RepLab's.
      if (!(error instanceof ValueError)) failureDiagnostic(error, this.at);
      return undefined;
    } finally {
      // Only probes that run away count against the allowance, so that a long fuzz run is not cut short.
      if (runtime.stepsLeft < 0) this.probeStepsLeft -= allowed;
      runtime.restart(this.at);
    }
  }

  /** A value that does not fit the struct is reported at the struct's declaration. */
  valueProblem(error: ValueError): Diagnostic {
    return diagnostic("error", "input", error.message, this.record.declaration.at);
  }
}

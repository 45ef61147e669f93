/**
 * Joins game code to the stand-in for the engine: it answers the interpreter's questions as its `Host`, and binds
 * natives. Like Unreal's `GEngine`, there is one for all the worlds of a run. The folders below see it only through
 * their own interfaces.
 */
import type { Rpc } from "./reflection/rpcs.ts";
import {
  type Authorship,
  CONSTRUCTOR,
  CppError,
  type Diagnostic,
  diagnostic,
  ENGINE_FILE,
  type Evaluate,
  type FunctionEntity,
  type Host,
  Program,
  type RecordType,
  type Runtime,
  type Slots,
  type SourceFile,
  unsupported,
} from "../cpp/mod.ts";
import type { ObjectMap } from "./archives/archive.ts";
import { assumedBase, isEngineName } from "./unknown/engine_names.ts";
import { BlueprintDefaults, type MemberDefault } from "./reflection/class_defaults.ts";
import { privateMemberWarning, watchForBuildErrors } from "./header_tool/build_warnings.ts";
import { generatedMembers } from "./header_tool/generated_members.ts";
import { isCosmetic, isRefused } from "./unknown/name_lists.ts";
import { isMarkedReplicated } from "./reflection/registrations.ts";
import { isArchive, UnknownCode, type UnknownCodeOptions } from "./unknown/unknown_code.ts";
import { requireSkippable, skippedBody, type SkippedFunction } from "./unknown/skipped_functions.ts";
import { observeArchiveCall } from "./archives/field_labels.ts";
import { generatedFunction } from "./header_tool/generated_functions.ts";
import { allocateObject, ClassObjects, type EngineObject } from "./world/objects.ts";
import type { EngineForNatives } from "./modules/native.ts";
import type { LogLevel } from "./engine_program.ts";
import { PROFILE } from "./profile.ts";
import { homeOf, type ModuleName, type ModuleSet, moduleSet } from "./modules/mod.ts";
import type { World } from "./world/world.ts";

export interface EngineOptions extends UnknownCodeOptions {
  readonly defaults?: readonly MemberDefault[];
  readonly skip?: readonly SkippedFunction[];
  readonly authorship?: Authorship;
  /** All of them, unless given. */
  readonly modules?: readonly ModuleName[];
}

/** The interfaces that it implements describe its members. */
export class Engine implements EngineForNatives {
  readonly program: Program;
  readonly modules: ModuleSet;
  readonly unknownCode: UnknownCode;
  readonly defaults: BlueprintDefaults;
  /** The `unreal-build` warnings so far. */
  readonly buildWarnings: Diagnostic[] = [];
  readonly rpcs: Map<FunctionEntity, Rpc> = new Map();
  readonly classObjects: ClassObjects = new ClassObjects(this);
  world: World | undefined;
  readonly underConstruction: EngineObject[] = [];
  watchArrays: ((count: number, isAppending: boolean) => void) | undefined;
  reliableBuffer: number = PROFILE.settings.reliableBuffer;
  activeObjects: ObjectMap | undefined;
  private packageMapObject: Slots | undefined;
  private readonly methods = new Map<string, Map<string, FunctionEntity>>();
  private readonly records = new Map<string, RecordType>();

  /** Throws a `CppError` if the files cannot be indexed. `report` gets warnings and notes. */
  constructor(
    readonly files: readonly SourceFile[],
    readonly report: (entry: Diagnostic) => void,
    options: EngineOptions = {},
  ) {
    this.modules = moduleSet(options.modules);
    this.unknownCode = new UnknownCode(this, options);
    this.program = new Program(files, () => this.host(options), report);
    requireSkippable(this, options.skip ?? []);
    this.defaults = new BlueprintDefaults(this, options.defaults ?? []);
    watchForBuildErrors(this.program, (warning) => this.warnOfBuild(warning));
  }

  get runtime(): Runtime {
    return this.program.runtime;
  }

  get packageMap(): Slots {
    return this.packageMapObject ??= allocateObject(this, this.record("UPackageMap"), "PackageMap").slots;
  }

  record(name: string): RecordType {
    let record = this.records.get(name);
    if (!record) this.records.set(name, record = this.program.findRecord(name)!);
    return record;
  }

  method(className: string, name: string): FunctionEntity {
    let byName = this.methods.get(className);
    if (!byName) this.methods.set(className, byName = new Map());
    let method = byName.get(name);
    if (!method) byName.set(name, method = this.program.methods(this.record(className), name)[0]);
    return method;
  }

  slot(className: string, name: string): number {
    return this.record(className).field(name)!.slot;
  }

  isObjectClass(record: RecordType): boolean {
    return record.derivesFrom(this.record("UObject"));
  }

  newString(text: string): Slots {
    return [this.record("FString"), text];
  }

  unsupportedHere(what: string): CppError {
    return unsupported(what, this.runtime.site);
  }

  limitHere(limit: string): CppError {
    return new CppError("limit", `This goes past the limit of ${limit}.`, this.runtime.site);
  }

  enter(world: World): void {
    this.world = world;
    this.runtime.globals = world.globals;
  }

  leave(): void {
    this.world = undefined;
    this.runtime.globals = [];
  }

  log(level: LogLevel, text: string): void {
    if (this.world) this.world.log(level, text, this.runtime.site);
    else this.report(diagnostic("note", "log", text, this.runtime.site));
  }

  private warnOfBuild(warning: Diagnostic | undefined): void {
    if (!warning) return;
    this.buildWarnings.push(warning);
    this.report(warning);
  }

  private host({ onlyReads, authorship, skip = [] }: EngineOptions): Host {
    return {
      onlyReads,
      authorship,
      prelude: this.modules.prelude,
      assumedBase: (className) => homeOf(className)?.base ?? assumedBase(className),
      isEngineName,
      isImplicitMember: (record, name) =>
        record.annotation !== undefined &&
        /_Implementation$|_Validate$|^GetLifetimeReplicatedProps$|^\(constructor\)$/.test(name),
      generatedMembers: (record, outside) =>
        generatedMembers(record, outside?.get(CONSTRUCTOR)?.map(({ declaration }) => declaration) ?? []),
      leniencyOf: (entity) => this.unknownCode.leniencyOf(entity),
      maySkipCalls: (caller) => this.unknownCode.maySkipCalls(caller),
      givenValue: (name, owners) => this.unknownCode.givenValue(name, owners),
      isRefused: onlyReads ? () => false : isRefused,
      isCosmetic,
      isArchive: onlyReads ? () => false : isArchive,
      isObjectClass: (record) => this.isObjectClass(record),
      isReplicated: isMarkedReplicated,
      noteEngineFieldUse: (field, at) => this.warnOfBuild(privateMemberWarning(field, at)),
      native: (entity): Evaluate | undefined => findNative(this, entity),
      replacement: (entity) => skippedBody(this, skip, entity),
      observeCall: (call) => observeArchiveCall(this, call),
    };
  }
}

/** The implementation of a function that has no body: a module's native, or one that the header tool would write. */
export function findNative(engine: Engine, entity: FunctionEntity): Evaluate | undefined {
  const { natives } = engine.modules;
  const key = entity.owner ? `${entity.owner.plainName}::${entity.name}` : entity.name;
  const isNative = entity.declaration.at.file === ENGINE_FILE && Object.hasOwn(natives, key);
  return isNative ? natives[key](engine, entity) as Evaluate : generatedFunction(engine, entity);
}

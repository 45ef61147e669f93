/**
 * Numbers a class's replicated properties and RPCs, as Unreal's `FRepLayout` and `FClassNetCache` do. A layout follows
 * from the declarations alone, so every machine shares it. Registrations come from running code, so each has its own.
 */
import {
  asRefusal,
  CppError,
  diagnostic,
  type Field,
  type FunctionEntity,
  isLazy,
  type RecordType,
  type Type,
  unsupported,
  type Value,
} from "../../cpp/mod.ts";
import {
  callGetLifetimeReplicatedProps,
  checkEngineOverrides,
  type Command,
  commandsFor,
  type Engine,
  type EngineObject,
  findRepNotify,
  hasTrait,
  type Identical,
  identityTest,
  isMarkedReplicated,
  objectConstructor,
  type Registration,
  type Rpc,
  rpcsOf,
  siteOfField,
  type World,
} from "../../unreal/mod.ts";
import type { OptionalMembers } from "./optional_members.ts";

export interface ReplicatedProperty {
  readonly field: Field;
  /** Its place in `ClassLayout.properties`. */
  readonly index: number;
  readonly notify?: FunctionEntity;
  /** An object has no value for it until something uses it, and until then it counts as unchanged. */
  readonly isLazy: boolean;
  readonly identical: Identical;
  /** Its indices in `ClassLayout.handles`. A fast array has none. */
  readonly handles: number[];
  /** A fast array's `NetDeltaSerialize`. */
  readonly deltaSerializer?: FunctionEntity;
}

export interface RpcLayout {
  readonly rpc: Rpc;
  readonly parameters: readonly {
    readonly commands: readonly Command[];
    readonly identical: Identical;
    readonly create: () => Value;
  }[];
}

/** What both ends know about a class from its declaration. */
export interface RepLayout {
  readonly properties: readonly ReplicatedProperty[];
  /** By the handle on the wire, less one. Handle 0 ends a list. */
  readonly handles: readonly { readonly command: Command; readonly property: ReplicatedProperty }[];
  /** The command of each of `handles`. */
  readonly commands: readonly Command[];
  /** The properties that have a `deltaSerializer`. */
  readonly fastArrays: readonly ReplicatedProperty[];
  /** How many of the properties have a field index. The indices of the RPCs follow theirs. */
  readonly indexedCount: number;
  readonly rpcs: readonly RpcLayout[];
}

/** What one machine learns about a class by running its code. */
export interface ClassDefaults {
  /** The class default object, against which a new actor's values are compared. */
  readonly archetype: EngineObject;
  /** One for each property, unless it was never registered. */
  readonly registrations: readonly (Registration | undefined)[];
}

/**
 * An engine property that is marked `__NumberedLast` gets its handles after the game's, and no field index, so it costs
 * no bits until it changes. It is for properties where `__IfNamed` cannot tell whether a program uses them.
 */
function isNumberedLast({ declaration }: Field): boolean {
  return declaration.annotation!.specifiers.has("__numberedlast");
}

function findDeltaSerializer(engine: Engine, type: Type): FunctionEntity | undefined {
  if (type.kind !== "record" || !hasTrait(engine, type, "WithNetDeltaSerializer")) return undefined;
  if (!type.derivesFrom(engine.record("FFastArraySerializer"))) {
    throw unsupported("delta serializers other than fast arrays", type.declaration.at);
  }
  if (engine.program.member(type, "ShouldWriteFastArrayItem")) {
    throw unsupported("choosing a fast array's items with ShouldWriteFastArrayItem", type.declaration.at);
  }
  const serializer = engine.program.methods(type, "NetDeltaSerialize").find(({ parameters }) =>
    parameters.length === 1
  );
  if (!serializer) {
    throw new CppError(
      "type",
      `${type.name} needs a function of this form: bool NetDeltaSerialize(FNetDeltaSerializeInfo& Params)`,
      type.declaration.at,
    );
  }
  engine.program.reach(serializer);
  return serializer;
}

/** Unless code is strict, an RPC with a parameter that RepLab cannot send is refused only when it is called. */
function rpcLayout(engine: Engine, rpc: Rpc): RpcLayout {
  try {
    const parameters = rpc.stub.parameters.map(({ declared: { type }, name, at }) => ({
      commands: commandsFor(engine, type, { path: [], label: name, at }),
      identical: identityTest(engine, type),
      create: engine.program.creator(type, at),
    }));
    return { rpc, parameters };
  } catch (error) {
    const refusal = error instanceof CppError && engine.unknownCode.leniencyOf(undefined) === "assume" &&
      asRefusal(error);
    if (!refusal) throw error;
    const message = `${rpc.name} cannot be sent. ${refusal.message}`;
    engine.report(diagnostic("note", "trap", `${message} The run stops if it is called.`, refusal.at));
    return {
      rpc,
      get parameters(): never {
        throw new CppError("unsupported", message, refusal.at);
      },
    };
  }
}

export class RepLayouts {
  private readonly layouts = new Map<RecordType, RepLayout>();

  private readonly items = new Map<RecordType, Command[]>();

  constructor(
    private readonly engine: Engine,
    private readonly optional: OptionalMembers,
    private readonly autoRegisters: boolean,
  ) {}

  /** The classes seen so far. */
  get records(): RecordType[] {
    return [...this.layouts.keys()];
  }

  /** Whether any class seen so far replicates a property or an RPC of this name. */
  hasMember(name: string): boolean {
    return [...this.layouts.values()].some(({ properties, rpcs }) =>
      properties.some(({ field }) => field.name === name) || rpcs.some(({ rpc }) => rpc.name === name)
    );
  }

  /** False for an optional RPC of the engine's that this program does not name. */
  includes({ stub }: Rpc): boolean {
    return this.optional.includes(stub.declaration.annotation);
  }

  /** How one item of a fast array is sent. */
  itemCommands(record: RecordType): Command[] {
    if (!this.items.has(record)) {
      this.items.set(record, commandsFor(this.engine, record, { path: [], label: "", at: record.declaration.at }));
    }
    return this.items.get(record)!;
  }

  /** Checks the class as the header tool would, and reaches everything that the engine calls on it. */
  of(record: RecordType): RepLayout {
    const { engine } = this;
    let layout = this.layouts.get(record);
    if (layout) return layout;
    engine.program.reach(objectConstructor(engine, record));
    checkEngineOverrides(engine, record);
    const handles: RepLayout["handles"][number][] = [];
    const fields = record.fields.filter((field) =>
      isMarkedReplicated(field) && this.optional.includes(field.declaration.annotation)
    );
    const indexed = fields.filter((field) => !isNumberedLast(field));
    const properties = [...indexed, ...fields.filter(isNumberedLast)].map((field, index): ReplicatedProperty => {
      const { type } = field.declared;
      const deltaSerializer = findDeltaSerializer(engine, type);
      const commands = deltaSerializer ? [] : commandsFor(engine, type, siteOfField(field));
      const indices = commands.map((_, offset) => handles.length + offset);
      const property = {
        field,
        index,
        notify: findRepNotify(engine, field),
        isLazy: isLazy(field),
        identical: identityTest(engine, type),
        handles: indices,
        deltaSerializer,
      };
      for (const command of commands) handles.push({ command, property });
      return property;
    });
    const rpcs = rpcsOf(engine, record).filter((rpc) => this.includes(rpc))
      .map((rpc) => rpcLayout(engine, rpc));
    const fastArrays = properties.filter(({ deltaSerializer }) => deltaSerializer);
    const commands = handles.map(({ command }) => command);
    this.layouts.set(
      record,
      layout = { properties, handles, commands, fastArrays, indexedCount: indexed.length, rpcs },
    );
    return layout;
  }

  /** Builds the default object in `world` and asks it for its registrations. */
  defaultsIn(world: World, record: RecordType, name: string): ClassDefaults {
    const { engine } = this;
    const archetype = world.construct(record, name);
    const registered = callGetLifetimeReplicatedProps(world, archetype);
    const registrations = new Map(registered.map((registration) => [registration.field, registration]));
    const fields = this.of(record).properties.map(({ field }) => field);
    for (const field of this.autoRegisters ? fields.filter((other) => !registrations.has(other)) : []) {
      const { at } = field.declaration;
      registrations.set(field, { field, condition: "COND_None", notifiesAlways: false, isPushBased: false, at });
    }
    const missing = fields.filter((field) => !registrations.has(field));
    for (const field of missing.filter(({ owner }) => !owner.isEngine)) {
      const message =
        `Property ${field.owner.name}::${field.name} was not registered in GetLifetimeReplicatedProps. This property will not be replicated.`;
      const caveat =
        "Current engines register it themselves and send it to everyone, as engine: { autoRegister: true } " +
        "does here. Register it, with COND_Never if it must not be sent.";
      engine.report(diagnostic("warning", "unregistered-property", `${message} ${caveat}`, field.declaration.at));
      if (world.netMode !== "client") world.log("warning", `LogRep: Warning: ${message}`, field.declaration.at);
    }
    if (missing.some((field) => field.owner.isEngine && !isNumberedLast(field))) {
      const override = engine.program.override(engine.method("UObject", "GetLifetimeReplicatedProps"), record);
      const message =
        "The engine's own properties, such as Owner and Role, are not registered. Call Super::GetLifetimeReplicatedProps.";
      engine.report(
        diagnostic("warning", "unregistered-property", message, (override.definition ?? override.declaration).at),
      );
    }
    return { archetype, registrations: this.of(record).properties.map(({ field }) => registrations.get(field)) };
  }
}

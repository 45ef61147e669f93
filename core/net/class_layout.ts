import { diagnostic, type Field, type FunctionEntity, type RecordType, type Slots, unsupported } from "../cpp/mod.ts";
import {
  type ActorModel,
  checkEngineOverrides,
  type Engine,
  type EngineObject,
  findRepNotify,
  isMarkedReplicated,
  objectConstructor,
  type Registration,
  registrationsIn,
  type Rpc,
  rpcsOf,
  type World,
} from "../unreal/mod.ts";
import { type Command, commandsFor } from "./commands.ts";
import { type Identical, identityTest } from "./identity.ts";

export interface ReplicatedProperty {
  readonly field: Field;
  readonly notify?: FunctionEntity;
  readonly identical: Identical;
}

export interface RpcLayout {
  readonly rpc: Rpc;
  readonly parameters: readonly (readonly Command[])[];
}

/** What both ends know about a class from its declaration. */
export interface ClassLayout {
  readonly properties: readonly ReplicatedProperty[];
  /** Handle 1 is the first. */
  readonly handles: readonly { readonly command: Command; readonly property: ReplicatedProperty }[];
  /** Their field indices follow those of the properties. */
  readonly rpcs: readonly RpcLayout[];
}

/** What one machine learns about a class by running its code. */
export interface ClassDefaults {
  /** The class default object, against which a new actor's values are compared. */
  readonly archetype: EngineObject;
  readonly registrations: ReadonlyMap<Field, Registration>;
}

export class ClassLayouts {
  private readonly layouts = new Map<RecordType, ClassLayout>();

  constructor(
    private readonly engine: Engine,
    private readonly model: ActorModel,
    private readonly pushModel: boolean,
  ) {}

  /** Checks the class as the header tool would, and reaches everything that the engine calls on it. */
  of(record: RecordType): ClassLayout {
    const { engine } = this;
    let layout = this.layouts.get(record);
    if (layout) return layout;
    engine.program.reach(objectConstructor(engine, record));
    checkEngineOverrides(engine, record);
    const properties = record.fields.filter(isMarkedReplicated).map((field) => ({
      field,
      notify: findRepNotify(engine, field),
      identical: identityTest(engine, field.declared.type),
    }));
    const handles = properties.flatMap((property) => {
      const { declared, slot, name, bitWidth, declaration } = property.field;
      return commandsFor(engine, declared.type, { path: [slot], label: name, bitWidth, at: declaration.at }).map((
        command,
      ) => ({ command, property }));
    });
    const rpcs = rpcsOf(engine, record).map((rpc) => ({
      rpc,
      parameters: rpc.stub.parameters.map(({ declared, name, at }) =>
        commandsFor(engine, declared.type, { path: [], label: name, at })
      ),
    }));
    this.layouts.set(record, layout = { properties, handles, rpcs });
    return layout;
  }

  /** Builds the default object in `world` and asks it for its registrations. */
  defaultsIn(world: World, record: RecordType, name: string): ClassDefaults {
    const { engine } = this;
    const archetype = world.construct(record, name);
    const method = this.model.methods.lifetimeProperties;
    const list = engine.program.creator(method.parameters[0].declared.type, record.declaration.at)() as Slots;
    world.send(archetype, method, list);
    const registrations = new Map(registrationsIn(list).map((registration) => [registration.field, registration]));
    for (const { isPushBased, at } of registrations.values()) {
      if (isPushBased && this.pushModel) throw unsupported("push-based properties with the push model on", at);
    }
    const missing = this.of(record).properties.map(({ field }) => field).filter((field) => !registrations.has(field));
    for (const field of missing.filter(({ owner }) => !owner.isEngine)) {
      const message =
        `Property ${field.owner.name}::${field.name} was not registered in GetLifetimeReplicatedProps. This property will not be replicated.`;
      engine.report(diagnostic("warning", "unregistered-property", message, field.declaration.at));
      if (world.netMode !== "client") world.log("warning", `LogRep: Warning: ${message}`, field.declaration.at);
    }
    if (missing.some(({ owner }) => owner.isEngine)) {
      const override = engine.program.override(method, record);
      const message =
        "The engine's own properties, such as Owner and Role, are not registered. Call Super::GetLifetimeReplicatedProps.";
      engine.report(
        diagnostic("warning", "unregistered-property", message, (override.definition ?? override.declaration).at),
      );
    }
    return { archetype, registrations };
  }
}

/**
 * Reads objects' members as text, on any machine, for the trace's snapshots and history. It shows only members that
 * game classes declare, and gives equal values the same text on every machine.
 */
import { type Field, hashOf, type RecordType, type Value } from "../../cpp/mod.ts";
import {
  type ActorModel,
  cullDistanceOf,
  drawnComponents,
  type Engine,
  type EngineObject,
  engineObject,
  formatValue,
  isMarkedReplicated,
  type Json,
  MAX_ELEMENTS_SHOWN,
  objectConstructor,
  type ObjectPointer,
  qualifiedName,
  type ValueCodec,
  ValueCodecs,
  wallsOf,
} from "../../unreal/mod.ts";
import type { Machine } from "../machine/machine.ts";
import type { Pose } from "../trace/movement.ts";
import type { ClassSource, MachineSnapshot, MemberSnapshot, ObjectSnapshot } from "../trace/trace.ts";

/** An actor, its components, and the subobjects that it or they list or have been sent. */
export function partsOf(model: ActorModel, actor: EngineObject, others: readonly EngineObject[] = []): EngineObject[] {
  const components = model.components(actor);
  const parts = new Set<EngineObject>().add(actor);
  const add = (objects: Iterable<EngineObject>): void => {
    for (const object of objects) parts.add(object);
  };
  add(components);
  add(actor.subobjects);
  if (actor.hasNetState) add(actor.net.registeredSubobjects.keys());
  for (const component of components) if (component.hasNetState) add(component.net.registeredSubobjects.keys());
  add(others);
  return [...parts].filter(({ isDestroyed }) => !isDestroyed);
}

/** A fast array's ids and keys are each machine's own, so they would make equal arrays look different. */
function isBookkeeping({ owner }: Field): boolean {
  return owner.isEngine && owner.name.startsWith("FFastArraySerializer");
}

/** A game's movement component holds its own move data, which is only a buffer for the RPCs. */
function isMoveBuffer({ declared: { type } }: Field): boolean {
  return type.kind === "record" && type.lineage().some(({ name }) => /^FCharacter\w+DataContainer$/.test(name));
}

/** Codecs that show an object by its name. */
export function displayCodecs(engine: Engine): ValueCodecs {
  const read = (pointer: ObjectPointer): string => {
    const object = engineObject(pointer);
    return qualifiedName(object) + (object.isDestroyed ? " (destroyed)" : "");
  };
  return new ValueCodecs(engine, { read }, isBookkeeping);
}

/** How many values `json` is made of, itself included. */
function sizeOf(json: Json): number {
  if (json === null || typeof json !== "object") return 1;
  return Object.values(json).reduce<number>((sum, inner) => sum + sizeOf(inner), 1);
}

/** In centimetres. A character that stands floats a little above the ground. */
const LEAST_HEIGHT = 5;
const MAX_SHARED_SCALARS = 1000;
/** The largest value, by `sizeOf`, whose whole text a snapshot keeps. */
const MAX_WHOLE_SIZE = 1000;

interface ShownField {
  readonly field: Field;
  readonly codec: ValueCodec;
  /**
   * Snapshots of scalar values, to reuse. Many actors have few distinct values, and a shared snapshot is copied to the
   * page only once.
   */
  readonly scalars: Map<Value, MemberSnapshot>;
}

export class Inspector {
  /** How many values it has read, so that a caller can bound the work. */
  valuesRead = 0;
  private readonly codecs: ValueCodecs;
  private readonly shown = new Map<RecordType, readonly ShownField[]>();

  constructor(private readonly engine: Engine, private readonly model: ActorModel) {
    this.codecs = displayCodecs(engine);
  }

  /** An actor, and those of its parts that have members to show. */
  visibleParts(actor: EngineObject): EngineObject[] {
    return partsOf(this.model, actor).filter((part) => part === actor || this.shownFields(part.record).length > 0);
  }

  members(object: EngineObject): ObjectSnapshot["members"] {
    return this.shownFields(object.record).map((shown) => {
      const value = object.read(shown.field);
      const known = shown.scalars.get(value);
      if (known) {
        this.valuesRead++;
        return known;
      }
      const member = this.describe(shown, value);
      if (typeof value !== "object" && shown.scalars.size < MAX_SHARED_SCALARS) shown.scalars.set(value, member);
      return member;
    });
  }

  sourceOf(record: RecordType): ClassSource {
    const { file, line } = objectConstructor(this.engine, record).definition?.at ?? record.declaration.at;
    const members = this.shownFields(record).map(({ field: { name, declaration: { at } } }) => ({
      name,
      file: at.file,
      line: at.line,
    }));
    return { name: record.name, file, line, members };
  }

  location(object: EngineObject): ObjectSnapshot["location"] {
    const { model } = this;
    const isInTheWorld = model.isActor(object) && !model.isA(object, "AInfo") && !model.isA(object, "AController");
    return isInTheWorld ? model.location(object) : undefined;
  }

  /** `location` is the object's, if it has one. */
  pose(actor: EngineObject, location: ObjectSnapshot["location"]): Pose | undefined {
    const { model } = this;
    const root = location && model.root(actor);
    if (!location || !root) return undefined;
    const isPawn = model.isA(actor, "APawn");
    const yaw = Math.round(model.rotation(actor)[1]) + 0;
    // Most actors of a crowd are a bare root, and this runs for each of them at every tick.
    if (!isPawn && model.components(actor).length === 1 && !model.isA(root, "UBoxComponent")) {
      return yaw === 0 ? undefined : { yaw };
    }
    const [drawn] = drawnComponents(model, actor);
    const standing = model.isA(actor, "ACharacter")
      ? actor.world!.driver.groundHeight + model.capsuleHalfHeight(actor)
      : 0;
    const height = Math.round(location[2] - standing);
    const [x, y] = model.scene.location(drawn).map((value, axis) => Math.round(value - location[axis]) + 0);
    const walls = isPawn ? [] : wallsOf(model, actor);
    const pose: Pose = {
      ...(isPawn || yaw !== 0) && { yaw },
      ...isPawn && height >= LEAST_HEIGHT && { height },
      ...(x !== 0 || y !== 0) && { meshOffset: [x, y] },
      ...walls.length > 0 && { walls },
    };
    return Object.keys(pose).length > 0 ? pose : undefined;
  }

  cullDistance(object: EngineObject): number | undefined {
    const { model } = this;
    const isOnServer = object.world?.netMode !== "client";
    return isOnServer && model.isActor(object) && model.replicates(object) ? cullDistanceOf(model, object) : undefined;
  }

  /** The actors come in the `order` of their names, and any others after them. */
  snapshot(machine: Machine, connected: boolean, order: readonly string[]): MachineSnapshot {
    const { engine, model } = this;
    engine.enter(machine.world);
    const ranks = new Map(order.map((name, index) => [name, index]));
    const rank = ({ name }: EngineObject): number => ranks.get(name) ?? ranks.size;
    const objects = machine.world.actors.toSorted((first, second) => rank(first) - rank(second)).flatMap((actor) =>
      this.visibleParts(actor).map((part) => ({
        name: qualifiedName(part),
        className: part.record.name,
        role: model.role(actor),
        location: this.location(part),
        pose: this.pose(part, this.location(part)),
        cullDistance: this.cullDistance(part),
        members: this.members(part),
      }))
    );
    return { name: machine.name, netMode: machine.world.netMode, connected, hasLeft: machine.hasLeft, objects };
  }

  private describe({ field, codec }: ShownField, value: Value): MemberSnapshot {
    const json = codec.read(value);
    const size = sizeOf(json);
    const member = { name: field.name, value: formatValue(codec.shape, json), isReplicated: isMarkedReplicated(field) };
    this.valuesRead += size;
    if (size <= MAX_ELEMENTS_SHOWN) return member;
    const digest = hashOf(JSON.stringify(json));
    const whole = size <= MAX_WHOLE_SIZE ? formatValue(codec.shape, json, Infinity) : member.value;
    return whole === member.value ? { ...member, digest } : { ...member, digest, whole };
  }

  private shownFields(record: RecordType): readonly ShownField[] {
    let fields = this.shown.get(record);
    if (!fields) {
      fields = record.fields.filter(({ owner, declared }) => !owner.isEngine && !declared.reference).flatMap(
        (field) => {
          const codec = !isMoveBuffer(field) && this.codecs.of(field.declared.type, field.bitWidth);
          return !codec || (codec.shape.kind === "struct" && codec.shape.members.length === 0)
            ? []
            : [{ field, codec, scalars: new Map() }];
        },
      );
      this.shown.set(record, fields);
    }
    return fields;
  }
}

/**
 * A `Body` reads a primitive component's shape and collision settings, as Unreal's `FBodyInstance` holds them. A mesh
 * has no asset and so no shape: it only causes a warning where it might have been touched.
 */
import type { Slots } from "../../../cpp/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../../../wire/mod.ts";
import { type EngineObject, qualifiedName } from "../../world/objects.ts";
import { multiply, readTriple } from "../../world/transforms.ts";
import type { World } from "../../world/world.ts";
import type { Convex } from "./geometry.ts";

/** In the order of `ECollisionResponse`. */
export const IGNORE = 0;
export const OVERLAP = 1;
export const BLOCK = 2;

/** `QueryOnly`, `QueryAndPhysics` and `QueryAndProbe`. */
const ANSWERS_QUERIES = [1, 3, 5];

/** How far a mesh might reach from its origin. It decides only whether to warn. */
const MESH_REACH = { static: 100, skeletal: 200 } as const;

/** An `FCollisionResponseContainer`: a bit for each channel. `unknown` marks those that a project's settings decide. */
export interface Responses {
  readonly blocks: number;
  readonly overlaps: number;
  readonly unknown: number;
}

/** What a body or a query is, and how it responds to each type of object. */
export interface Filter extends Responses {
  readonly channel: number;
}

export function readResponses(value: Slots): Responses {
  return { blocks: value[1] as number, overlaps: value[2] as number, unknown: value[3] as number };
}

function responseTo({ blocks, overlaps }: Responses, channel: number): number {
  return blocks & 1 << channel ? BLOCK : overlaps & 1 << channel ? OVERLAP : IGNORE;
}

/** The weaker of the two responses holds. */
export function responseBetween(first: Filter, second: Filter): number {
  return Math.min(responseTo(first, second.channel), responseTo(second, first.channel));
}

/** Whether the project's collision settings, which RepLab does not have, could change the response. */
export function isUncertain(first: Filter, second: Filter): boolean {
  const firstDoubts = first.unknown & 1 << second.channel;
  const secondDoubts = second.unknown & 1 << first.channel;
  return Boolean(
    (firstDoubts || secondDoubts) && (firstDoubts || responseTo(first, second.channel)) &&
      (secondDoubts || responseTo(second, first.channel)),
  );
}

export class Body {
  readonly actor: EngineObject | undefined;
  /** A mesh has no asset here, and so no collision. Its shape is only a guess at where it would be. */
  readonly isMesh: boolean;
  readonly isPawn: boolean;
  /** In the order in which they began. */
  readonly overlapping: Set<Body> = new Set();
  private readonly settings: Slots;
  private readonly channelSlot: number;
  private readonly responsesSlot: number;
  private readonly enabledSlot: number;

  constructor(private readonly world: World, readonly component: EngineObject, readonly serial: number) {
    const { model } = world;
    this.actor = model.actorOf(component);
    this.isMesh = model.isA(component, "UMeshComponent");
    this.isPawn = this.actor !== undefined && model.isA(this.actor, "APawn");
    this.settings = component.slots[model.slotOf("UPrimitiveComponent", "BodyInstance")] as Slots;
    this.channelSlot = model.slotOf("FBodyInstance", "ObjectType");
    this.responsesSlot = model.slotOf("FBodyInstance", "__Responses");
    this.enabledSlot = model.slotOf("FBodyInstance", "CollisionEnabled");
  }

  get filter(): Filter {
    const { blocks, overlaps, unknown } = readResponses(this.settings[this.responsesSlot] as Slots);
    return { channel: this.settings[this.channelSlot] as number, blocks, overlaps, unknown };
  }

  get answersQueries(): boolean {
    const { actor, world: { model } } = this;
    return ANSWERS_QUERIES.includes(this.settings[this.enabledSlot] as number) &&
      actor?.slots[model.slots.enablesCollision] !== false;
  }

  get generatesOverlaps(): boolean {
    const { actor, component, world: { model } } = this;
    return actor?.slots[model.slots.beginningPlay] === true && !actor.slots[model.slots.beingDestroyed] &&
      component.slots[model.componentSlots.registered] === true && this.answersQueries &&
      component.slots[model.slotOf("UPrimitiveComponent", "bGenerateOverlapEvents")] === true;
  }

  get shape(): Convex {
    const { component, world: { model } } = this;
    const { location: center, rotation, scale: signed } = model.scene.transform(component);
    const scale: Triple = [Math.abs(signed[0]), Math.abs(signed[1]), Math.abs(signed[2])];
    const member = (className: string, name: string): Slots[number] => component.slots[model.slotOf(className, name)];
    if (model.isA(component, "UBoxComponent")) {
      const extent = multiply(readTriple(member("UBoxComponent", "BoxExtent") as Slots), scale);
      return { center, rotation, extent, radius: 0 };
    }
    if (model.isA(component, "UCapsuleComponent")) {
      const radius = member("UCapsuleComponent", "CapsuleRadius") as number * Math.min(scale[0], scale[1]);
      const halfHeight = member("UCapsuleComponent", "CapsuleHalfHeight") as number * scale[2];
      return { center, rotation, extent: [0, 0, Math.max(halfHeight - radius, 0)], radius };
    }
    const radius = this.isMesh
      ? MESH_REACH[model.isA(component, "USkinnedMeshComponent") ? "skeletal" : "static"] * Math.max(...scale)
      : member("USphereComponent", "SphereRadius") as number * Math.min(...scale);
    return { center, rotation, extent: ZERO_TRIPLE, radius };
  }

  warnOfMissingMesh(): void {
    this.world.engine.runtime.warn(
      "no-collision",
      `${this.label} is a mesh, and RepLab has no assets, so it has no collision here. In a game it might have been hit or overlapped. A box, sphere or capsule component would stand in for it.`,
    );
  }

  warnOfUnknownSettings(): void {
    this.world.engine.runtime.warn(
      "no-collision",
      `Whether ${this.label} is hit or overlapped depends on a collision channel or profile from the project's settings, which RepLab does not have. Set the response with SetCollisionResponseToChannel.`,
    );
  }

  /** The same for every actor of a class, so that a crowd gives one warning. */
  private get label(): string {
    return this.actor ? `${this.actor.record.name}'s ${this.component.name}` : qualifiedName(this.component);
  }
}

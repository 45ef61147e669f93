/**
 * Where scene components are, as `USceneComponent` has it. Each keeps only its transform relative to its parent. Unlike
 * Unreal's `ComponentToWorld`, the world transform is worked out when it is asked for, so the two cannot disagree.
 */
import type { Slots } from "../../cpp/mod.ts";
import type { Triple } from "../../wire/mod.ts";
import { WRAPPED_SLOT } from "../reflection/structs.ts";
import { mapValues } from "../values/map_values.ts";
import type { EngineForWorlds } from "./engine_for_worlds.ts";
import { type EngineObject, engineObject } from "./objects.ts";
import {
  combine,
  compose,
  divide,
  inverse,
  normalizeRotator,
  quatOf,
  readTriple,
  rotatorOf,
  toLocal,
  type Transform,
  UNIT_SCALE,
  writeTriple,
} from "./transforms.ts";

const FIELDS = {
  parent: "AttachParent",
  children: "AttachChildren",
  location: "RelativeLocation",
  rotation: "RelativeRotation",
  scale: "RelativeScale3D",
  absoluteLocation: "bAbsoluteLocation",
  absoluteRotation: "bAbsoluteRotation",
  absoluteScale: "bAbsoluteScale",
  velocity: "ComponentVelocity",
  mobility: "Mobility",
  end: "__End",
} as const;

/**
 * A chain of parents is cut at this depth, as replicated parents can arrive in an order that makes a loop for a moment.
 */
const DEEPEST_CHAIN = 64;

/** The parts of a transform that are to change. */
export interface Placement {
  readonly location?: Triple;
  /** Pitch, yaw and roll. */
  readonly rotation?: Triple;
  readonly scale?: Triple;
}

export class SceneGraph {
  readonly slots: Record<keyof typeof FIELDS, number>;

  constructor(engine: EngineForWorlds) {
    this.slots = mapValues(FIELDS, (name) => engine.slot("USceneComponent", name));
  }

  parentOf({ slots }: EngineObject): EngineObject | undefined {
    const parent = slots[this.slots.parent] as Slots | null;
    return parent ? engineObject(parent) : undefined;
  }

  childrenOf({ slots }: EngineObject): EngineObject[] {
    const children = slots[this.slots.children] as Slots | null;
    return children ? (children[WRAPPED_SLOT] as Slots[]).map(engineObject) : [];
  }

  relative({ slots }: EngineObject): Transform {
    return {
      location: readTriple(slots[this.slots.location] as Slots),
      rotation: quatOf(readTriple(slots[this.slots.rotation] as Slots)),
      scale: readTriple(slots[this.slots.scale] as Slots),
    };
  }

  transform(component: EngineObject, depth = 0): Transform {
    const relative = this.relative(component);
    const frame = this.frameOf(component, depth);
    if (!frame) return relative;
    const { slots } = component;
    const composed = compose(relative, frame);
    return {
      location: (slots[this.slots.absoluteLocation] ? relative : composed).location,
      rotation: (slots[this.slots.absoluteRotation] ? relative : composed).rotation,
      scale: (slots[this.slots.absoluteScale] ? relative : composed).scale,
    };
  }

  location(component: EngineObject): Triple {
    if (this.parentOf(component)) return this.transform(component).location;
    return readTriple(component.slots[this.slots.location] as Slots);
  }

  rotation(component: EngineObject): Triple {
    if (this.parentOf(component)) return rotatorOf(this.transform(component).rotation);
    return normalizeRotator(readTriple(component.slots[this.slots.rotation] as Slots));
  }

  scale(component: EngineObject): Triple {
    if (this.parentOf(component)) return this.transform(component).scale;
    return readTriple(component.slots[this.slots.scale] as Slots);
  }

  setRelative({ slots }: EngineObject, { location, rotation, scale }: Placement): void {
    if (location) writeTriple(slots[this.slots.location] as Slots, location);
    if (rotation) writeTriple(slots[this.slots.rotation] as Slots, rotation);
    if (scale) writeTriple(slots[this.slots.scale] as Slots, scale);
  }

  setWorld(component: EngineObject, placement: Placement): void {
    const frame = this.frameOf(component, 0);
    if (!frame) return this.setRelative(component, placement);
    const { slots } = component;
    const { location, rotation, scale } = placement;
    this.setRelative(component, {
      location: !location || slots[this.slots.absoluteLocation] ? location : toLocal(frame, location),
      rotation: !rotation || slots[this.slots.absoluteRotation]
        ? rotation
        : rotatorOf(combine(inverse(frame.rotation), quatOf(rotation))),
      scale: !scale || slots[this.slots.absoluteScale] ? scale : divide(scale, frame.scale),
    });
  }

  /** What a component's relative transform is relative to: its parent, or the far end of a spring arm. */
  private frameOf(component: EngineObject, depth: number): Transform | undefined {
    const parent = depth < DEEPEST_CHAIN ? this.parentOf(component) : undefined;
    if (!parent) return undefined;
    const frame = this.transform(parent, depth + 1);
    const end = parent.slots[this.slots.end] as Slots | null;
    if (!end) return frame;
    const location = readTriple(end[1] as Slots);
    const rotation = quatOf(readTriple(end[2] as Slots));
    return compose({ location, rotation, scale: UNIT_SCALE }, frame);
  }
}

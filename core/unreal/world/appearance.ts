/**
 * What a player would see of an actor: where it is drawn, which way it faces, and its walls. Unreal leaves this to the
 * renderer. It only reads, and runs no game code.
 */
import type { Slots } from "../../cpp/mod.ts";
import type { Triple } from "../../wire/mod.ts";
import type { ActorModel } from "./actor_model.ts";
import type { EngineObject } from "./objects.ts";
import { add, multiply, type Quat, readTriple, rotate, rotatorOf } from "./transforms.ts";

/** A shape from above. It is turned by `yaw` degrees, and its corners are rounded by `radius`, within `extent`. */
export interface Outline {
  readonly center: Triple;
  /** Half its size. */
  readonly extent: Triple;
  readonly yaw?: number;
  readonly radius?: number;
}

/** A line trace or a sweep that game code made. */
export interface ShotReport {
  readonly start: Triple;
  readonly end: Triple;
  /** Half the width of a swept shape. */
  readonly radius?: number;
  readonly hit?: { readonly actor?: string; readonly location: Triple };
  /** What it was tested against. Finding them takes time, so only a shot that is kept is asked. */
  boxes(): (Outline & { readonly actor?: string })[];
}

/** `ECC_Pawn`, as a bit of a body's responses. */
const PAWN_CHANNEL = 1 << 2;

/** A box with rounded edges. One that is tilted gets its upright bounds. */
export function outlineOf(center: Triple, rotation: Quat, core: Triple, radius = 0): Outline {
  const [pitch, yaw, roll] = rotatorOf(rotation);
  const rounded = (extent: Triple): Triple => add(extent, [radius, radius, radius]);
  if (pitch === 0 && roll === 0) return { center, extent: rounded(core), ...yaw && { yaw }, ...radius && { radius } };
  const edges = ([[core[0], 0, 0], [0, core[1], 0], [0, 0, core[2]]] as const).map((edge) => rotate(rotation, edge));
  const reach = (axis: number): number => edges.reduce((sum, edge) => sum + Math.abs(edge[axis]), 0);
  return { center, extent: rounded([reach(0), reach(1), reach(2)]), ...radius && { radius } };
}

/** The components that show where an actor is: a character's mesh, another actor's visible meshes, or else its root. */
export function drawnComponents(model: ActorModel, actor: EngineObject): EngineObject[] {
  const isVisible = ({ slots }: EngineObject): boolean =>
    Boolean(slots[model.slotOf("USceneComponent", "bVisible")]) &&
    !slots[model.slotOf("USceneComponent", "bHiddenInGame")];
  const meshes = model.isA(actor, "ACharacter")
    ? [model.pointee(actor, model.slotOf("ACharacter", "Mesh"))].filter((mesh) => mesh !== undefined)
    : model.components(actor).filter((component) => model.isA(component, "UMeshComponent") && isVisible(component));
  const root = model.root(actor);
  return meshes.length > 0 || !root ? meshes : [root];
}

/** The actor's box components that stop a pawn. */
export function wallsOf(model: ActorModel, actor: EngineObject): Outline[] {
  if (!actor.slots[model.slots.enablesCollision]) return [];
  return model.components(actor).filter((component) => model.isA(component, "UBoxComponent")).flatMap((box) => {
    const body = box.slots[model.slotOf("UPrimitiveComponent", "BodyInstance")] as Slots;
    const [, blocks] = body[model.slotOf("FBodyInstance", "__Responses")] as Slots;
    if (body[model.slotOf("FBodyInstance", "CollisionEnabled")] === 0 || !(PAWN_CHANNEL & (blocks as number))) {
      return [];
    }
    const { location, rotation, scale } = model.scene.transform(box);
    const [x, y, z] = multiply(readTriple(box.slots[model.slotOf("UBoxComponent", "BoxExtent")] as Slots), scale);
    return [outlineOf(location, rotation, [Math.abs(x), Math.abs(y), Math.abs(z)])];
  });
}

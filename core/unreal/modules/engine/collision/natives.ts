/** The natives of `UPrimitiveComponent` and of collision profiles. They work in a world that has no bodies too. */
import type { Slots } from "../../../../cpp/mod.ts";
import { engineObject } from "../../../world/objects.ts";
import { readTriple } from "../../../world/transforms.ts";
import { currentWorld, type NativeTable, textOf, worldMethod } from "../../native.ts";
import { GAME_CHANNELS, PROFILES } from "./profiles.ts";
import { WORLD_BODIES } from "./world_bodies.ts";

export const PRIMITIVE_NATIVES: NativeTable = {
  "UPrimitiveComponent::__BodyChanged": worldMethod((world, self, [, updatesOverlaps, notifies]) =>
    WORLD_BODIES.get(world)?.changed(self, updatesOverlaps === true, notifies === true)
  ),
  "UPrimitiveComponent::__Overlapping": (engine, entity) => ([self]) => {
    const overlapping = WORLD_BODIES.get(currentWorld(engine))?.overlapping(engineObject(self as Slots)) ?? [];
    return [entity.result!.type, overlapping.map(({ slots }) => slots)];
  },
  "AActor::__IsBlockedAt": worldMethod((world, actor, [, location]) =>
    WORLD_BODIES.get(world)?.isBlockedAt(actor, readTriple(location as Slots)) ?? false
  ),
  "FBodyInstance::__LoadProfile": (engine) => {
    const [enabled, objectType, responses] = ["CollisionEnabled", "ObjectType", "__Responses"]
      .map((name) => engine.slot("FBodyInstance", name));
    return ([self, name]) => {
      const profile = PROFILES.get(textOf(name).toLowerCase());
      if (!profile) return false;
      const body = self as Slots;
      body[enabled] = profile.enabled;
      body[objectType] = profile.objectType;
      const blocks = ~(profile.overlaps | profile.ignores) >>> 0;
      (body[responses] as Slots).splice(1, 3, blocks, profile.overlaps, GAME_CHANNELS);
      return true;
    };
  },
};

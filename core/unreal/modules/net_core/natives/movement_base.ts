/** The native of `MovementBaseUtility`. */
import type { Slots } from "../../../../cpp/mod.ts";
import { engineObject } from "../../../world/objects.ts";
import type { NativeTable } from "../../native.ts";

/** `EComponentMobility::Movable`. */
export const MOVABLE = 2;

export const MOVEMENT_BASE_NATIVES: NativeTable = {
  __IsMovable: (engine) => ([, component]) => {
    const { isStandIn, slots } = engineObject(component as Slots);
    if (isStandIn) throw engine.unsupportedHere("asking whether a component can move: it has only its network id");
    return slots[engine.slot("USceneComponent", "Mobility")] === MOVABLE;
  },
};

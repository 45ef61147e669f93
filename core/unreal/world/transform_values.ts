/**
 * Turns plain vectors, rotators and transforms into C++ values, and back. The order of the members here must match the
 * declarations of `FVector`, `FRotator`, `FQuat` and `FTransform` in the engine's headers.
 */
import type { Slots } from "../../cpp/mod.ts";
import type { Triple } from "../../wire/mod.ts";
import type { EngineForWorlds } from "./engine_for_worlds.ts";
import { type Quat, readTriple, type Transform } from "./transforms.ts";

export function vectorValue(engine: EngineForWorlds, vector: Triple): Slots {
  return [engine.record("FVector"), vector[0], vector[1], vector[2]];
}

export function rotatorValue(engine: EngineForWorlds, [pitch, yaw, roll]: Triple): Slots {
  return [engine.record("FRotator"), pitch, yaw, roll];
}

export function transformValue(engine: EngineForWorlds, { rotation, location, scale }: Transform): Slots {
  return [
    engine.record("FTransform"),
    [engine.record("FQuat"), ...rotation],
    vectorValue(engine, location),
    vectorValue(engine, scale),
  ];
}

export function readQuat(value: Slots): Quat {
  return [value[1] as number, value[2] as number, value[3] as number, value[4] as number];
}

export function readTransform([, rotation, location, scale]: Slots): Transform {
  return {
    rotation: readQuat(rotation as Slots),
    location: readTriple(location as Slots),
    scale: readTriple(scale as Slots),
  };
}

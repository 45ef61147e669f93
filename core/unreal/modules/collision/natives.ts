/** The natives of shapes and traces. They read the C++ structs of a query, and `queries.ts` answers it. */
import type { Slots, Value } from "../../../cpp/mod.ts";
import { ZERO_TRIPLE } from "../../../wire/mod.ts";
import { WRAPPED_SLOT } from "../../reflection/structs.ts";
import { readQuat, vectorValue } from "../../world/transform_values.ts";
import { add, NO_ROTATION, readTriple, subtract, times } from "../../world/transforms.ts";
import { currentWorld, type NativeTable, worldMethod } from "../native.ts";
import { readResponses } from "./bodies.ts";
import { hitResult, type Query, runQuery, shotOf } from "./queries.ts";
import { sceneOf } from "./sweeping.ts";

/** In the order of `__EQuery`. */
const WANTED = ["first", "until blocked", "all"] as const;

export const COLLISION_NATIVES: NativeTable = {
  "UPrimitiveComponent::__AddBody": worldMethod((world, self) => sceneOf(world).add(self)),
  "UPrimitiveComponent::__RemoveBody": worldMethod((world, self) => sceneOf(world).remove(self)),
  "USpringArmComponent::__Probe": worldMethod((world, self, [, start, end, radius, channel]) => {
    const center = readTriple(start as Slots);
    const delta = subtract(readTriple(end as Slots), center);
    const [hit] = runQuery(sceneOf(world), {
      shape: { center, rotation: NO_ROTATION, extent: ZERO_TRIPLE, radius: radius as number },
      delta,
      filter: { channel: channel as number, blocks: ~0, overlaps: 0, unknown: 0 },
      wanted: "first",
      // Players who spawn together stand in one another here, which they never do in a game.
      initialOverlaps: "ignore",
      isQuiet: true,
      ignores: ({ actor }) => actor === world.model.actorOf(self),
    });
    return vectorValue(world.engine, add(center, times(delta, hit?.time ?? 1)));
  }),

  __Query: (engine, entity) => {
    const field = (holder: Value, className: string, name: string): Value =>
      (holder as Slots)[currentWorld(engine).model.slotOf(className, name)];
    return ([, kind, start, end, rotation, shape, filter, params]) => {
      const world = currentWorld(engine);
      const ignored = (field(params, "FCollisionQueryParams", "__Ignored") as Slots)[WRAPPED_SLOT] as Slots;
      const channel = field(filter, "__FQueryFilter", "Channel") as number;
      const center = readTriple(start as Slots);
      const delta = subtract(readTriple(end as Slots), center);
      if (![...center, ...delta].every(Number.isFinite)) {
        throw engine.runtime.fault("This trace has a NaN or an infinity in it.");
      }
      const [, radius, halfHeight] = field(shape, "FCollisionShape", "Capsule") as Slots as number[];
      const box = readTriple(field(shape, "FCollisionShape", "__Box") as Slots);
      const query: Query = {
        shape: {
          center,
          rotation: readQuat(rotation as Slots),
          extent: add(box, [0, 0, Math.max(halfHeight - radius, 0)]),
          radius,
        },
        delta,
        filter: channel < 0
          ? field(filter, "__FQueryFilter", "ObjectTypes") as number
          : { channel, ...readResponses(field(filter, "__FQueryFilter", "Responses") as Slots) },
        wanted: WANTED[kind as number],
        initialOverlaps: field(params, "FCollisionQueryParams", "bFindInitialOverlaps") ? "find" : "ignore",
        ignores: ({ actor, component }) => ignored.some((slots) => slots === actor?.slots || slots === component.slots),
      };
      const hits = runQuery(sceneOf(world), query);
      // An overlap test goes nowhere.
      if (delta.some(Boolean)) world.driver.noteShot?.(shotOf(sceneOf(world), query, hits));
      return [entity.result!.type, hits.map((hit) => hitResult(world, query, hit))];
    };
  },
};

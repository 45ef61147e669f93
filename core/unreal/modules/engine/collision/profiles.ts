/** The collision profiles of the engine's `BaseEngine.ini`, as recalled. */

/** The engine's own channels, in the order of `ECollisionChannel`. */
const CHANNELS = [
  "WorldStatic",
  "WorldDynamic",
  "Pawn",
  "Visibility",
  "Camera",
  "PhysicsBody",
  "Vehicle",
  "Destructible",
] as const;
type Channel = typeof CHANNELS[number];

/** Values of `ECollisionEnabled::Type`. */
const NO_COLLISION = 0;
const QUERY_ONLY = 1;
const QUERY_AND_PHYSICS = 3;

export interface Profile {
  readonly enabled: number;
  readonly objectType: number;
  /** A bit for each channel. One that is in neither is blocked. */
  readonly overlaps: number;
  readonly ignores: number;
}

function profile(
  enabled: number,
  type: Channel,
  overlapped: readonly Channel[] = [],
  ignored: readonly Channel[] = [],
): Profile {
  const bits = (list: readonly Channel[]): number => list.reduce((mask, name) => mask | 1 << CHANNELS.indexOf(name), 0);
  const ignores = bits(ignored);
  return { enabled, objectType: CHANNELS.indexOf(type), overlaps: bits(overlapped) & ~ignores, ignores };
}

/** By name, in lower case. */
export const PROFILES: ReadonlyMap<string, Profile> = new Map(
  Object.entries({
    NoCollision: profile(NO_COLLISION, "WorldStatic", [], ["Visibility", "Camera"]),
    BlockAll: profile(QUERY_AND_PHYSICS, "WorldStatic"),
    OverlapAll: profile(QUERY_ONLY, "WorldStatic", CHANNELS),
    BlockAllDynamic: profile(QUERY_AND_PHYSICS, "WorldDynamic"),
    OverlapAllDynamic: profile(QUERY_ONLY, "WorldDynamic", CHANNELS),
    IgnoreOnlyPawn: profile(QUERY_ONLY, "WorldDynamic", [], ["Pawn", "Vehicle"]),
    OverlapOnlyPawn: profile(QUERY_ONLY, "WorldDynamic", ["Pawn", "Vehicle"], ["Camera"]),
    Pawn: profile(QUERY_AND_PHYSICS, "Pawn", [], ["Visibility"]),
    Spectator: profile(QUERY_ONLY, "Pawn", [], CHANNELS.slice(1)),
    CharacterMesh: profile(QUERY_ONLY, "Pawn", [], ["Pawn", "Vehicle", "Visibility"]),
    PhysicsActor: profile(QUERY_AND_PHYSICS, "PhysicsBody"),
    Destructible: profile(QUERY_AND_PHYSICS, "Destructible"),
    InvisibleWall: profile(QUERY_AND_PHYSICS, "WorldStatic", [], ["Visibility"]),
    InvisibleWallDynamic: profile(QUERY_AND_PHYSICS, "WorldDynamic", [], ["Visibility"]),
    Trigger: profile(QUERY_ONLY, "WorldDynamic", CHANNELS, ["Visibility"]),
    Ragdoll: profile(QUERY_AND_PHYSICS, "PhysicsBody", [], ["Pawn", "Visibility"]),
    Vehicle: profile(QUERY_AND_PHYSICS, "Vehicle"),
    UI: profile(QUERY_ONLY, "WorldDynamic", CHANNELS.filter((name) => name !== "Visibility")),
  }).map(([name, settings]) => [name.toLowerCase(), settings]),
);

/** A bit for each of `ECC_GameTraceChannel1` and those after it. */
export const GAME_CHANNELS = ~0 << 14 >>> 0;

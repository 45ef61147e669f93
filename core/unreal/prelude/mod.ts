import { parsePrelude, type Prelude } from "../../cpp/mod.ts";
import { ABILITIES } from "./abilities.ts";
import { ACTORS } from "./actors.ts";
import { ARCHIVE } from "./archive.ts";
import { COLLISION_AND_MOVEMENT } from "./collision_and_movement.ts";
import { COMPONENTS } from "./components.ts";
import { DELEGATES } from "./delegates.ts";
import { FRAMEWORK } from "./framework.ts";
import { MASS } from "./mass.ts";
import { REPLICATION } from "./replication.ts";
import { WORLD } from "./world.ts";
import { CONTAINERS } from "./containers.ts";
import { GEOMETRY } from "./geometry.ts";
import { LANGUAGE } from "./language.ts";
import { MATHS } from "./maths.ts";
import { OBJECTS } from "./objects.ts";
import { SMALL_VALUES } from "./small_values.ts";
import { STRINGS } from "./strings.ts";
import { VALUE_CONTAINERS } from "./value_containers.ts";

/** In an order in which each macro is defined before it is used. */
const PARTS = [
  LANGUAGE,
  MATHS,
  STRINGS,
  CONTAINERS,
  VALUE_CONTAINERS,
  OBJECTS,
  ARCHIVE,
  GEOMETRY,
  SMALL_VALUES,
  COLLISION_AND_MOVEMENT,
  ABILITIES,
  DELEGATES,
  REPLICATION,
  WORLD,
  ACTORS,
  COMPONENTS,
  FRAMEWORK,
  MASS,
];

let parsed: Prelude | undefined;

/**
 * RepLab's own stand-in for the engine's headers, in C++, so that overloads and templates resolve by the same rules as
 * the reader's code. A function with no body is implemented in `../natives/`. Names that start with `__` are internal,
 * and a class whose first field is `__Value` is shown as that value.
 */
export function enginePrelude(): Prelude {
  return parsed ??= parsePrelude(PARTS.join(""));
}

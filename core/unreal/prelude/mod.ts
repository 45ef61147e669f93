import { parsePrelude, type Prelude } from "../../cpp/mod.ts";
import { ACTORS } from "./actors.ts";
import { ARCHIVE } from "./archive.ts";
import { CONTAINERS } from "./containers.ts";
import { GEOMETRY } from "./geometry.ts";
import { LANGUAGE } from "./language.ts";
import { MATHS } from "./maths.ts";
import { OBJECTS } from "./objects.ts";
import { STRINGS } from "./strings.ts";

let parsed: Prelude | undefined;

/**
 * RepLab's own stand-in for the engine's headers, in C++, so that overloads and templates resolve by the same rules as
 * the reader's code. A function with no body is implemented in `../natives/`. Names that start with `__` are internal,
 * and a class whose one field is `__Value` is shown as that value.
 */
export function enginePrelude(): Prelude {
  return parsed ??= parsePrelude([LANGUAGE, MATHS, STRINGS, CONTAINERS, OBJECTS, ARCHIVE, GEOMETRY, ACTORS].join(""));
}

/**
 * What worlds and their objects need of the `Engine`. All machines share one program, and its code runs in one world at
 * a time, as with Unreal's `GWorld` in the editor.
 */
import type { EngineForArchives } from "../archives/archive.ts";
import type { BlueprintDefaults } from "../reflection/class_defaults.ts";
import type { EngineForRpcs } from "../reflection/rpcs.ts";
import type { ClassObjects, EngineObject } from "./objects.ts";
import type { World } from "./world.ts";

export interface EngineForWorlds extends EngineForArchives, EngineForRpcs {
  /** The modules that the program has, and the functions of theirs that a world calls at each tick. */
  readonly modules: { readonly names: readonly string[]; readonly tickHooks?: readonly string[] };
  readonly defaults: BlueprintDefaults;
  readonly classObjects: ClassObjects;
  /** The objects whose constructors are running, the innermost last. */
  readonly underConstruction: EngineObject[];
  /** The world that code is running in. A serializer that runs on its own has none. */
  readonly world: World | undefined;
  /** Makes `world` the one that code runs in, with its own global variables. */
  enter(world: World): void;
}

/** An earlier path, which programs outside RepLab may import. `core/mod.ts` lists them all. */
export { findNative } from "../engine.ts";

/** Archives that write to memory, and read from it. */
import memoryArchives from "./MemoryArchives.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { MEMORY_ARCHIVE_NATIVES } from "./natives.ts";

export const SERIALIZATION: EngineModule = {
  headers: [memoryArchives],
  natives: MEMORY_ARCHIVE_NATIVES,
};

/**
 * The formats of Unreal's `UPackageMapClient`: a `FNetworkGUID`, the export that ties one to a path, and a new actor's
 * spawn header. Only the bits are here; `core/net` decides which object has which id.
 */
import type { BitStream } from "./bit_stream.ts";
import { serializeIntPacked } from "./integers.ts";
import { serializeCompressedRotator } from "./rotators.ts";
import { serializeString } from "./strings.ts";
import { serializeQuantizedVector, serializeVector, type Triple, ZERO_TRIPLE } from "./vectors.ts";

/** An object reference. 0 is null; odd ids are found by path, and even ids were spawned at run time. */
export function serializeNetGuid(stream: BitStream, guid: number, part = ""): number {
  return serializeIntPacked(stream, guid, part);
}

export function isDynamicGuid(guid: number): boolean {
  return guid !== 0 && guid % 2 === 0;
}

export const EXPORT_HAS_PATH = 1;
export const EXPORT_NO_LOAD = 2;
export const EXPORT_HAS_CHECKSUM = 4;
const MAX_OUTER_DEPTH = 16;

/** An export, which tells the receiver the path that an id stands for. */
export interface ExportRecord {
  guid: number;
  flags?: number;
  outer?: ExportRecord;
  name?: string;
  checksum?: number;
}

const NO_EXPORT: ExportRecord = { guid: 0 };

export function serializeExport(stream: BitStream, record: ExportRecord = NO_EXPORT, depth = 0): ExportRecord {
  const moved: ExportRecord = { guid: serializeNetGuid(stream, record.guid, "Id") };
  if (depth > MAX_OUTER_DEPTH) stream.fail("an exported object has too many outers");
  if (moved.guid === 0 || stream.error) return moved;
  moved.flags = stream.field(record.flags ?? 0, 8, "Flags");
  if ((moved.flags & EXPORT_HAS_PATH) === 0) return moved;
  const { context } = stream;
  stream.enterPart("Outer");
  moved.outer = serializeExport(stream, record.outer, depth + 1);
  stream.context = context;
  stream.enterPart("Name");
  moved.name = serializeString(stream, record.name ?? "");
  stream.context = context;
  if (moved.flags & EXPORT_HAS_CHECKSUM) moved.checksum = stream.field(record.checksum ?? 0, 32, "Checksum");
  return moved;
}

/** What opens an actor channel. Only a dynamic actor has more than its id. */
export interface SpawnHeader {
  actor: number;
  archetype?: number;
  level?: number;
  location?: Triple;
  rotation?: Triple;
  scale?: Triple;
  velocity?: Triple;
}

function serializeSpawnVector(stream: BitStream, vector: Triple | undefined, part: string): Triple | undefined {
  return stream.part(part, () => {
    if (!stream.flag(vector !== undefined, "IsPresent")) return undefined;
    return stream.flag(true, "IsQuantized")
      ? serializeQuantizedVector(stream, vector ?? ZERO_TRIPLE, 10).value
      : serializeVector(stream, ZERO_TRIPLE);
  });
}

export function serializeSpawnHeader(stream: BitStream, header: SpawnHeader = { actor: 0 }): SpawnHeader {
  const actor = serializeNetGuid(stream, header.actor, "Actor");
  if (!isDynamicGuid(actor)) return { actor };
  return {
    actor,
    archetype: serializeNetGuid(stream, header.archetype ?? 0, "Archetype"),
    level: serializeNetGuid(stream, header.level ?? 0, "Level"),
    location: serializeSpawnVector(stream, header.location, "Location"),
    rotation: stream.part(
      "Rotation",
      () =>
        stream.flag(header.rotation !== undefined, "IsPresent")
          ? serializeCompressedRotator(stream, header.rotation ?? ZERO_TRIPLE, 16)
          : undefined,
    ),
    scale: serializeSpawnVector(stream, header.scale, "Scale"),
    velocity: serializeSpawnVector(stream, header.velocity, "Velocity"),
  };
}

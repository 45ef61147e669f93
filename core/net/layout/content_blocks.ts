/**
 * The format of a content block, which holds one object's share of its actor's bunch: Unreal's
 * `UActorChannel::WriteContentBlockPayload`. A block gives its own length, so a receiver can pass over an object that
 * it lacks.
 */
import {
  type BitRange,
  type BitReader,
  type BitStream,
  type BitWriter,
  serializeIntPacked,
  serializeNetGuid,
} from "../../wire/mod.ts";

/** Which of an actor's objects a block is about. */
export interface BlockHeader {
  readonly hasProperties: boolean;
  /** Absent for the actor itself. */
  readonly guid?: number;
  /** For a subobject made at run time: how a client makes its copy. No outer means the actor. */
  readonly creation?: { readonly classGuid: number; readonly outerGuid?: number };
  readonly isDeletion?: boolean;
}

const ACTOR_WITH_PROPERTIES: BlockHeader = { hasProperties: true };
const ACTOR_WITHOUT_PROPERTIES: BlockHeader = { hasProperties: false };

/** The header of a block about the actor itself. */
export function actorHeader(hasProperties: boolean): BlockHeader {
  return hasProperties ? ACTOR_WITH_PROPERTIES : ACTOR_WITHOUT_PROPERTIES;
}

export function serializeBlockHeader(stream: BitStream, isFromServer: boolean, header?: BlockHeader): BlockHeader {
  const hasProperties = stream.flag(header?.hasProperties ?? false, "HasProperties");
  if (stream.flag(header?.guid === undefined, "IsActor")) return actorHeader(hasProperties);
  const guid = serializeNetGuid(stream, header?.guid ?? 0, "Subobject");
  if (!isFromServer || stream.flag(!header?.creation && !header?.isDeletion, "IsStablyNamed")) {
    return { hasProperties, guid };
  }
  if (stream.flag(header?.isDeletion ?? false, "Destroys")) {
    stream.field(0, 8, "Reason");
    return { hasProperties, guid, isDeletion: true };
  }
  const classGuid = serializeNetGuid(stream, header?.creation?.classGuid ?? 0, "Class");
  const isInActor = stream.flag(header?.creation?.outerGuid === undefined, "OuterIsActor");
  const outerGuid = isInActor ? undefined : serializeNetGuid(stream, header?.creation?.outerGuid ?? 0, "Outer");
  return { hasProperties, guid, creation: { classGuid, outerGuid } };
}

function addBitCount(sum: number, { bitCount }: BitRange): number {
  return sum + bitCount;
}

/** `parts` are the property list, if there is one, and then the fields. */
export function writeContentBlock(
  writer: BitWriter,
  objectName: string,
  isFromServer: boolean,
  header: BlockHeader,
  parts: readonly BitRange[],
): void {
  const outer = writer.context;
  if (writer.spans) writer.context = { ...outer, name: "Block", path: [objectName], role: "header" };
  serializeBlockHeader(writer, isFromServer, header);
  if (!header.isDeletion) serializeIntPacked(writer, parts.reduce(addBitCount, 0), "PayloadBits");
  for (const part of parts) writer.append(part);
  writer.context = outer;
}

/** Reads a block, and reopens `payload` on its payload. */
export function readContentBlock(reader: BitReader, isFromServer: boolean, payload: BitReader): BlockHeader {
  const header = serializeBlockHeader(reader, isFromServer);
  payload.reopen(reader.take(header.isDeletion ? 0 : serializeIntPacked(reader, 0)));
  return header;
}

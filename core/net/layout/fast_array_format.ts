/**
 * The header of a fast array's update, as `FFastArraySerializer::FastArrayDeltaSerialize` writes it. The ids of the
 * deleted items follow it, and then each changed item's id and body. With deltas, a body is a "dirty" bit and, if that is
 * set, a handle and a value for each changed member, then handle 0. Without them it is every member, with no handles.
 */
import { type BitStream, serializeSigned } from "../../wire/mod.ts";

export interface FastArrayHeader {
  readonly hasDeltas: boolean;
  readonly key: number;
  readonly baseKey: number;
  readonly deletions: number;
  readonly changes: number;
}

export function serializeFastArrayHeader(stream: BitStream, header?: FastArrayHeader): FastArrayHeader {
  return stream.within({ role: "header" }, () => {
    const field = (value: number | undefined, part: string): number => serializeSigned(stream, value ?? 0, 32, part);
    return {
      hasDeltas: stream.flag(header?.hasDeltas ?? false, "SupportsItemDeltas"),
      key: field(header?.key, "ArrayKey"),
      baseKey: field(header?.baseKey, "BaseKey"),
      deletions: field(header?.deletions, "Deletions"),
      changes: field(header?.changes, "Changes"),
    };
  });
}

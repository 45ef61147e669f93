/**
 * The header of a fast array's update, as `FFastArraySerializer::FastArrayDeltaSerialize` writes it. The ids of the
 * deleted items follow it, and then each changed item: its id and all of its members.
 */
import { type BitStream, serializeSigned } from "../../wire/mod.ts";

export interface FastArrayHeader {
  readonly key: number;
  readonly baseKey: number;
  readonly deletions: number;
  readonly changes: number;
}

export function serializeFastArrayHeader(stream: BitStream, header?: FastArrayHeader): FastArrayHeader {
  return stream.within({ role: "header" }, () => {
    stream.flag(false, "SupportsItemDeltas");
    const field = (value: number | undefined, part: string): number => serializeSigned(stream, value ?? 0, 32, part);
    return {
      key: field(header?.key, "ArrayKey"),
      baseKey: field(header?.baseKey, "BaseKey"),
      deletions: field(header?.deletions, "Deletions"),
      changes: field(header?.changes, "Changes"),
    };
  });
}

/**
 * The bunches of the packet that a connection is filling: Unreal's `UNetConnection::SendBuffer`. Each is framed straight
 * into one writer, unless labelling is switched on or off between two of them.
 */
import { BitWriter } from "../../wire/mod.ts";
import type { OutgoingBunch } from "./outgoing_bunch.ts";
import { END_MARK_BITS, MAX_PACKET_BITS, serializeBunchHeader } from "./packet_format.ts";

const LARGEST_PACKET_HEADER_BITS = 308;
const ROOM_BITS = MAX_PACKET_BITS - LARGEST_PACKET_HEADER_BITS - END_MARK_BITS;

/** Bunches that are all labelled, or all not. Whatever the writer has past `bitCount` did not fit. */
interface Run {
  readonly writer: BitWriter;
  bitCount: number;
}

export class SendBuffer {
  bitCount = 0;
  private readonly runs: Run[] = [];

  /**
   * Returns the bunch's size with its header. If it does not fit, that is 0, and the buffer must be sent before it takes
   * another.
   */
  add(bunch: OutgoingBunch): number {
    const run = this.runFor(bunch.payload.spans !== undefined);
    const { writer } = run;
    if (writer.spans) writer.context = { name: "Bunch", path: [`Bunch: ${bunch.title}`], role: "header" };
    serializeBunchHeader(writer, bunch);
    const bits = writer.position - run.bitCount + bunch.payloadBits;
    if (this.bitCount > 0 && this.bitCount + bits > ROOM_BITS) return 0;
    writer.append(bunch.payload);
    run.bitCount += bits;
    this.bitCount += bits;
    return bits;
  }

  /** Appends the bunches to `packet`, and empties the buffer. */
  moveTo(packet: BitWriter): void {
    for (const { writer, bitCount } of this.runs) packet.append(writer.written(), 0, bitCount);
    this.runs.length = 0;
    this.bitCount = 0;
  }

  private runFor(isLabelled: boolean): Run {
    const { runs } = this;
    if (runs.length === 0 || (runs[runs.length - 1].writer.spans !== undefined) !== isLabelled) {
      runs.push({ writer: new BitWriter(isLabelled, ROOM_BITS), bitCount: 0 });
    }
    return runs[runs.length - 1];
  }
}

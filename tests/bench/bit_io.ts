import { figure, type Row, runPeer, timesFaster } from "./benchmark.ts";

export default function (): Row[] {
  const [ours, theirs] = runPeer("bit_buffer.ts");
  return [{
    what: "Writing and reading a field of 1 to 24 bits, without labels",
    measured: figure(ours, "ns"),
    beside: `bit-buffer 0.3.0: ${figure(theirs, "ns")}`,
    target: timesFaster(ours, theirs, 1.5),
  }];
}

import type { PacketRecord, RpcEvent, Trace } from "../../core/net/trace/trace.ts";

/** A row of the sequence diagram. */
export interface SequenceStep {
  readonly timeMs: number;
  readonly machine: string;
  readonly kind: RpcEvent["outcome"] | "lost" | "joined" | "left" | "disconnected";
  readonly call?: RpcEvent;
  /** For a call that was sent, the packet that it first left in. */
  readonly packet?: PacketRecord;
}

function comingsAndGoings({ history }: Trace): SequenceStep[] {
  return (history?.machines ?? []).flatMap(({ name: machine, fromMs, disconnectedMs, hasLeft }): SequenceStep[] => [
    ...fromMs >= 0 ? [{ timeMs: fromMs, machine, kind: "joined" } as const] : [],
    ...disconnectedMs === undefined
      ? []
      : [{ timeMs: disconnectedMs, machine, kind: hasLeft ? "left" : "disconnected" } as const],
  ]);
}

/** Every RPC's fate, with the clients that joined and left, in order of time. */
export function callSequence(trace: Trace): SequenceStep[] {
  const calls = trace.rpcs.map((call): SequenceStep => {
    const packet = call.packet === undefined ? undefined : trace.packets[call.packet];
    const isLost = call.outcome === "sent" && packet !== undefined && packet.arrivalMs === undefined;
    return { timeMs: call.timeMs, machine: call.machine, kind: isLost ? "lost" : call.outcome, call, packet };
  });
  return [...calls, ...comingsAndGoings(trace)].sort((first, second) => first.timeMs - second.timeMs);
}

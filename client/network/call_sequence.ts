import type { PacketRecord, RpcEvent, Trace } from "../../core/net/trace/trace.ts";
import { MOVE_RPCS } from "./packet_choice.ts";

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

/** An unreliable RPC that one object sends this many times, at this mean rate or more, is taken for a stream. */
const STREAM = { calls: 30, perSecond: 20 };

/**
 * The names of the RPCs that would drown the others: a character's moves and their responses, and a game's own streams
 * if it has other RPCs too.
 */
export function routineCalls({ rpcs }: Trace): Set<string> {
  const engines = new Set<string>(Object.values(MOVE_RPCS));
  const sent = rpcs.filter(({ outcome, isReliable }) => outcome === "sent" && !isReliable);
  const streams = [...Map.groupBy(sent, ({ object, name, peer }) => `${object} ${name} ${peer}`).values()]
    .filter((calls) =>
      calls.length >= Math.max(STREAM.calls, (calls.at(-1)!.timeMs - calls[0].timeMs) * STREAM.perSecond / 1000)
    );
  const all = new Set([...engines, ...streams.map(([{ name }]) => name)]);
  return rpcs.some(({ name }) => !all.has(name)) ? all : engines;
}

/** Whether a step is one of `routine`, and nothing went wrong with it but a loss. */
export function isRoutine({ kind, call }: SequenceStep, routine: ReadonlySet<string>): boolean {
  return call !== undefined && routine.has(call.name) && (kind === "sent" || kind === "ran" || kind === "lost");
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

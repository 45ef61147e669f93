import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { callSequence, isRoutine, routineCalls, type SequenceStep } from "../../../client/network/call_sequence.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import { reasonText } from "../../../client/strings/wording.ts";
import { MOVEMENT_STRINGS } from "../../../client/strings/movement_strings.ts";
import { shortened } from "../../common/caps.tsx";
import { classes } from "../../common/pointing.ts";
import { EventList } from "./event_list.tsx";
import type { PaneProps } from "./pane.ts";
import { percent } from "../drawing/time_marks.tsx";

const words = STRINGS.calls;
const MAX_INDENTS = 4;

const LOOKS: Readonly<Record<SequenceStep["kind"], { readonly tone: string; readonly mark: string }>> = {
  "sent": { tone: "", mark: "" },
  "ran": { tone: "good", mark: "✓" },
  "dropped": { tone: "warning", mark: "–" },
  "lost": { tone: "error", mark: "" },
  "failed validation": { tone: "error", mark: "!" },
  "closed connection": { tone: "error", mark: "✕" },
  "joined": { tone: "note", mark: "+" },
  "left": { tone: "", mark: "–" },
  "disconnected": { tone: "error", mark: "✕" },
};

interface DrawingProps {
  readonly step: SequenceStep;
  readonly machines: readonly string[];
  /** The machines that are connected, whose lifelines are drawn. */
  readonly present: readonly string[];
}

/** One row's slice of the diagram: the lifelines, and an arrow or a mark. */
function Drawing({ step: { kind, machine, call }, machines, present }: DrawingProps): JSX.Element {
  const shareOf = (name: string): number => (machines.indexOf(name) + 0.5) / machines.length;
  const { tone, mark } = LOOKS[kind];
  const peer = call?.peer !== undefined && machines.includes(call.peer) ? call.peer : undefined;
  const isOutgoing = kind === "sent" || kind === "lost" || kind === "closed connection";
  const from = shareOf(machine);
  const to = shareOf(peer ?? machine);
  return (
    <span class={classes("drawing", tone)} aria-hidden="true">
      {present.map((name) => <span key={name} class="lifeline" style={{ left: percent(shareOf(name)) }} />)}
      {isOutgoing && peer && (
        <span
          class={classes("arrow", to < from && "leftwards", kind !== "sent" && "broken")}
          style={{ left: percent(Math.min(from, to)), width: percent(Math.abs(to - from)) }}
        >
          {kind !== "closed connection" && <span>{call?.name}</span>}
        </span>
      )}
      {mark && <span class="event-mark" style={{ left: percent(from) }}>{mark}</span>}
    </span>
  );
}

function Account({ step: { kind, machine, call } }: { step: SequenceStep }): JSX.Element {
  return (
    <span class="account" style={{ "--depth": Math.min(call?.depth ?? 0, MAX_INDENTS) }}>
      <code>{call ? `${call.object}.${call.name}` : machine}</code>{" "}
      <span class={classes("badge", LOOKS[kind].tone)}>{words.outcomes[kind]}</span>{" "}
      {call && <span class="visually-hidden">{words.on({ machine })}</span>}
      {call && (
        <span class="muted">
          {shortened(call.why ? reasonText(call.why) : call.detail)}{" "}
          {kind === "lost" && `${words.lost} ${call.isReliable ? words.isResent : words.isNotResent}`}
        </span>
      )}
    </span>
  );
}

/** RPCs as a sequence diagram, with a sentence beside each step. */
export function SequencePane(pane: PaneProps): JSX.Element {
  const { inspection, trace, clients, suspect } = pane;
  const machines = ["server", ...clients];
  const [includesRoutine, setIncludesRoutine] = useState(false);
  const all = useMemo(() =>
    callSequence(trace)
      .filter(({ machine, call }) => machines.includes(machine) && machines.includes(call?.peer ?? machine))
      .map((step) => ({ ...step, file: step.call?.file, line: step.call?.line })), [trace, machines.join()]);
  const [notable, folded] = useMemo(() => {
    const routine = routineCalls(trace);
    const names = new Set(all.filter((step) => isRoutine(step, routine)).map(({ call }) => call!.name));
    return [all.filter((step) => !isRoutine(step, routine)), [...names].join(", ")];
  }, [all]);
  const steps = includesRoutine ? all : notable;
  const presentAt = (timeMs: number): string[] =>
    machines.filter((machine) =>
      trace.history?.machines.some(({ name, fromMs, disconnectedMs = Infinity }) =>
        name === machine && fromMs <= timeMs && timeMs <= disconnectedMs
      )
    );
  const pick = ({ timeMs, packet }: SequenceStep): void => {
    inspection.cursor.seek(timeMs);
    if (packet) inspection.show(packet);
  };
  const heading = (
    <div class="sequence-head" aria-hidden="true">
      <span class="drawing">
        {machines.map((name) => <span key={name} class={classes(name === suspect && "is-suspect")}>{name}</span>)}
      </span>
    </div>
  );
  return (
    <div class="sequence-pane">
      {folded && (
        <label class="toggle">
          <input type="checkbox" checked={includesRoutine} onChange={() => setIncludesRoutine(!includesRoutine)} />
          {MOVEMENT_STRINGS.includeCalls({ names: shortened(folded) })}
        </label>
      )}
      <EventList
        {...pane}
        class="sequence"
        events={trace.rpcs.length > 0 ? steps : []}
        empty={folded ? MOVEMENT_STRINGS.noOtherCalls : words.none}
        heading={heading}
        onPick={pick}
      >
        {(step) => (
          <>
            <Drawing step={step} machines={machines} present={presentAt(step.timeMs)} />
            <Account step={step} />
          </>
        )}
      </EventList>
    </div>
  );
}

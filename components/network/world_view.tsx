import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Highlight, Member } from "../../client/selection.ts";
import { STRINGS } from "../../client/strings.ts";
import type { Trace } from "../../core/net/trace.ts";
import { useRevealedLit } from "../pointing.ts";
import { Log, RpcChain } from "./event_lists.tsx";
import { MachinePanes } from "./machine_panes.tsx";
import { PropertyGrid } from "./property_grid.tsx";

const words = STRINGS.network;

interface WorldViewProps {
  readonly trace: Trace;
  readonly focus: "properties" | "rpcs";
  readonly caption: string;
  readonly highlight: Highlight;
  readonly onFollow: (member: Member, client: string) => void;
}

/** What happened in the run: the lesson's own view, then the machines and the log, in one scrolling column. */
export function WorldView({ trace, focus, caption, highlight, onFollow }: WorldViewProps): JSX.Element {
  const box = useRevealedLit<HTMLDivElement>(highlight);
  const parts = {
    focus: useRef<HTMLElement>(null),
    machines: useRef<HTMLElement>(null),
    log: useRef<HTMLElement>(null),
  };
  const jump = (part: keyof typeof parts, label: string): JSX.Element => (
    <button
      type="button"
      onClick={() => parts[part].current?.scrollIntoView({ block: "start" })}
    >
      {label}
    </button>
  );
  const disconnected = trace.machines.filter(({ netMode, connected }) => netMode === "client" && !connected);
  return (
    <div class="world">
      <div class="pane-bar">
        <div class="actions">
          {jump("focus", words[focus])}
          {jump("machines", words.machines)}
          {jump("log", words.logLines({ lines: trace.log.length }))}
        </div>
        <span class={disconnected.length > 0 ? "badge error result" : "badge good result"}>
          {disconnected.length === 0
            ? words.allConnected
            : words.lostConnections({ names: disconnected.map(({ name }) => name).join(", ") })}
        </span>
      </div>
      <div class="world-parts result" ref={box}>
        <section ref={parts.focus} aria-label={words[focus]}>
          <p class="caption">{caption}</p>
          {focus === "properties"
            ? <PropertyGrid trace={trace} highlight={highlight} onFollow={onFollow} />
            : <RpcChain events={trace.rpcs} highlight={highlight} />}
        </section>
        <section ref={parts.machines} aria-label={words.machines}>
          <h2>{words.machinesAtEnd}</h2>
          <MachinePanes trace={trace} highlight={highlight} />
        </section>
        <section ref={parts.log} aria-label={words.log}>
          <h2>{words.log}</h2>
          <Log events={trace.log} highlight={highlight} />
        </section>
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Columns, workAfterSetUp } from "../../../client/network/traffic.ts";
import { currentLanguage, STRINGS } from "../../../client/strings/mod.ts";
import type { PaneProps } from "./pane.ts";
import { MAX_COLUMNS, roughly, Textures, TimeChart } from "../drawing/time_chart.tsx";

const words = STRINGS.serverWork;
const MEASURES = ["comparisons", "actorsConsidered"] as const;

function WorkChart({ inspection, trace, previous, look }: PaneProps & { look: number }): JSX.Element {
  const measure = MEASURES[look];
  const columns = useMemo(() => new Columns(trace, MAX_COLUMNS), [trace]);
  const series = useMemo(
    () => [{ look, values: columns.perTick(trace.workByTick, (tick) => [tick.timeMs, tick[measure]]) }],
    [columns],
  );
  const total = workAfterSetUp(trace, measure);
  const before = previous && workAfterSetUp(previous, measure);
  const summary = words.chart({
    mean: roughly(total / columns.tickCount),
    peak: roughly(Math.max(...series[0].values)),
  });
  return (
    <div class="chart-box" data-measure={measure}>
      <div class="chart-head">
        <p>
          <strong class="work-total">{total.toLocaleString(currentLanguage())}</strong> {words[measure]}{" "}
          {before !== undefined && before !== total && (
            <span class="badge note">{STRINGS.bits.was({ count: before })}</span>
          )}
        </p>
        <span class="muted">{summary}</span>
      </div>
      <TimeChart label={summary} columns={columns} series={series} cursor={inspection.cursor} />
      <p class="chart-note">{words[`${measure}Help`]} {words.setUp({ count: trace.work[measure] - total })}</p>
    </div>
  );
}

/** What replication costs the server in CPU, counted and not timed. */
export function WorkPane(pane: PaneProps): JSX.Element {
  return (
    <div class="work-pane">
      <Textures />
      {MEASURES.map((measure, look) => <WorkChart key={measure} {...pane} look={look} />)}
    </div>
  );
}

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Columns, type MemberTraffic, type Sample, sumOf, trafficOf } from "../../../client/network/traffic.ts";
import type { MemberTarget } from "../../../client/bits/selection.ts";
import { currentLanguage, STRINGS } from "../../../client/strings/mod.ts";
import { CapNotice, capped } from "../../common/caps.tsx";
import { Identifier } from "../../common/identifier.tsx";
import { classes, pointsAt } from "../../common/pointing.ts";
import type { PaneProps } from "./pane.ts";
import { MAX_COLUMNS, roughly, type Series, SeriesSwatch, Textures, TimeChart } from "../drawing/time_chart.tsx";
import { reportedMember } from "./value_table.tsx";

const words = STRINGS.bandwidth;
/** This many members get their own colour and texture. The rest share one more. */
const NAMED_SERIES = 5;

function bitsOf(samples: readonly Sample[]): number {
  return sumOf(samples, ({ bits }) => bits);
}

function Figure({ value }: { value: number }): JSX.Element {
  return <td class="number">{value.toLocaleString(currentLanguage())}</td>;
}

/** What was sent over time, and by which property or RPC. */
export function BandwidthPane({ inspection, trace, highlight }: PaneProps): JSX.Element {
  const [chosen, choose] = useState("");
  const receiver = trace.machines.find(({ name }) => name === chosen)?.name;
  const { members, packets, packetBits } = useMemo(() => trafficOf(trace, receiver), [trace, receiver]);
  const columns = useMemo(() => new Columns(trace, MAX_COLUMNS), [trace]);
  const memberOf = ({ member, objects: [object] }: MemberTraffic): MemberTarget => {
    const report = trace.properties.find((entry) => entry.object === object && entry.property === member);
    return report ? reportedMember(report) : { object, path: member };
  };
  const targets = useMemo(() => capped(members).map(memberOf), [members]);
  const lit = targets.findIndex((member) => highlight.hasMember(member));
  const series = useMemo((): Series[] => {
    // Bits per millisecond are kilobits per second.
    const rates = (samples: readonly Sample[]): number[] =>
      columns.perTick(samples, ({ timeMs, bits }) => [timeMs, bits / columns.tickMs]);
    const groups = [...members.slice(0, NAMED_SERIES).map((member) => [member]), members.slice(NAMED_SERIES)];
    return [
      { values: rates(packets) },
      ...groups.map((group, look) => ({
        look,
        values: rates(group.flatMap(({ samples }) => samples)),
        isFaded: lit >= 0 && look !== Math.min(lit, NAMED_SERIES),
      })),
    ];
  }, [members, columns, lit]);
  const mean = roughly(bitsOf(packets) / Math.max(trace.durationMs, 1));
  const summary = words.summary({
    mean,
    ms: Math.round(columns.startMs(1)),
    peak: roughly(Math.max(...series[0].values)),
  });
  return (
    <div class="bandwidth-pane">
      <Textures />
      <div class="chart-box">
        <div class="chart-head">
          <strong>{summary}</strong>
          <label>
            {words.receiver}{" "}
            <select value={receiver ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
              <option value="">{words.everyone}</option>
              {trace.machines.map(({ name }) => <option key={name} value={name}>{name}</option>)}
            </select>
          </label>
        </div>
        <TimeChart label={words.chart} columns={columns} series={series} cursor={inspection.cursor} />
      </div>
      <div class="bandwidth-table table-box">
        <table>
          <thead>
            <tr>
              <th>{words.columns.member}</th>
              <th class="number">{words.columns.later}</th>
              <th class="number">{words.columns.bits}</th>
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">
                <SeriesSwatch />
                {words.total}
              </th>
              <Figure value={bitsOf(packets)} />
              <Figure value={packetBits} />
            </tr>
            {capped(members).map(({ member, objects, bits, samples }, index) => (
              <tr
                key={member}
                class={classes("pointable", index === lit && "lit")}
                {...pointsAt(highlight, { kind: "member", ...targets[index] })}
              >
                <th scope="row">
                  <button type="button" class="plain">
                    {samples.length > 0
                      ? <SeriesSwatch look={Math.min(index, NAMED_SERIES)} />
                      : <span class="series-swatch" />}
                    <Identifier name={member} />{" "}
                    <span class="aside">
                      {objects.length > 1 ? words.objects({ count: objects.length }) : objects[0]}
                    </span>
                  </button>
                </th>
                <Figure value={bitsOf(samples)} />
                <Figure value={bits} />
              </tr>
            ))}
          </tbody>
        </table>
        <CapNotice items={members} />
      </div>
    </div>
  );
}

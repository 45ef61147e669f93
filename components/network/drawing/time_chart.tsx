import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TimeCursor } from "../../../client/network/time_cursor.ts";
import { roundStep, TimeScale } from "../../../client/network/time_scale.ts";
import type { Columns } from "../../../client/network/traffic.ts";
import { currentLanguage } from "../../../client/strings/mod.ts";
import { useSize } from "../../common/use_size.ts";
import { CursorLine, scrubs, TimeAxis } from "./time_marks.tsx";

export const MAX_COLUMNS = 120;

/** Each series has a texture as well as a colour. */
const TEXTURES = ["", "M0 6L6 0", "M0 3H6", "M0 0L6 6", "M3 0V6", "M2 3h2"];

export interface Series {
  /** The index of its colour and texture. A series without one is the grey total, drawn behind the stacked ones. */
  readonly look?: number;
  readonly values: readonly number[];
  readonly isFaded?: boolean;
}

function fillOf(look: number | undefined): JSX.SVGAttributes<SVGPathElement> {
  return look === undefined ? { class: "whole" } : { fill: `url(#texture-${look})` };
}

/** The SVG patterns that fill the series. Render it once on a page that has charts. */
export function Textures(): JSX.Element {
  return (
    <svg class="textures" aria-hidden="true">
      {TEXTURES.map((path, look) => (
        <pattern
          key={look}
          id={`texture-${look}`}
          class={`tint-${look}`}
          width={6}
          height={6}
          patternUnits="userSpaceOnUse"
        >
          <rect width={6} height={6} />
          <path d={path} />
        </pattern>
      ))}
    </svg>
  );
}

export function SeriesSwatch({ look }: Pick<Series, "look">): JSX.Element {
  return (
    <svg class="series-swatch" aria-hidden="true">
      <path d="M0 0h12v12H0z" {...fillOf(look)} />
    </svg>
  );
}

/** Rounds to a whole number, or to three significant figures below 100. */
export function roughly(value: number): number {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

interface TimeChartProps {
  readonly label: string;
  readonly columns: Columns;
  readonly series: readonly Series[];
  readonly cursor: TimeCursor;
  /** The value axis reaches at least this high. */
  readonly least?: number;
  /** Drawn over the plot. */
  readonly children?: ComponentChildren;
}

/** Stacked columns over the run after its set-up. Pressing on it moves the cursor. */
export function TimeChart({ label, columns, series, cursor, least = 0, children }: TimeChartProps): JSX.Element {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const scale = new TimeScale(0, columns.startMs(columns.count));
  const { shapes, ceiling } = useMemo(() => {
    const tops = new Array<number>(columns.count).fill(0);
    const stacked = series.map(({ look, values }) =>
      values.map((value, column) => {
        if (look === undefined) return [0, value];
        const bottom = tops[column];
        tops[column] += value;
        return [bottom, tops[column]];
      })
    );
    const highest = stacked.flat().reduce((max, [, top]) => Math.max(max, top), least);
    const step = roundStep(highest / 5);
    const ceiling = Math.max(step, Math.ceil(highest / step) * step);
    const xAt = (column: number): number => Math.round(scale.shareAt(columns.startMs(column)) * width);
    const yAt = (value: number): string => (height * (1 - value / ceiling)).toFixed(1);
    const gap = width / columns.count > 4 ? 1 : 0;
    const shapes = stacked.map((ranges) =>
      ranges.map(([bottom, top], column) =>
        top > bottom ? `M${xAt(column)} ${yAt(bottom)}V${yAt(top)}H${xAt(column + 1) - gap}V${yAt(bottom)}z` : ""
      ).join("")
    );
    return { shapes, ceiling };
  }, [series, columns, width, height]);
  return (
    <div class="time-chart" role="img" aria-label={label}>
      <div class="value-axis">
        {[ceiling, ceiling / 2, 0].map((value) => <span key={value}>{value.toLocaleString(currentLanguage())}</span>)}
      </div>
      <div class="plot" ref={box} {...scrubs(cursor, scale)}>
        <svg>
          <path class="baseline" d={[0.5, Math.round(height / 2) + 0.5].map((y) => `M0 ${y}H${width}`).join("")} />
          {series.map(({ look, isFaded }, index) => (
            <path key={index} d={shapes[index]} opacity={isFaded ? 0.2 : undefined} {...fillOf(look)} />
          ))}
        </svg>
        <CursorLine cursor={cursor} scale={scale} />
        {children}
      </div>
      <TimeAxis scale={scale} width={width} />
    </div>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  correctionsOf,
  distancesOf,
  isAbout,
  peaksOf,
  predictionOf,
  type Subject,
  subjectsOf,
} from "../../../client/network/movement_series.ts";
import { best } from "../../../client/network/packet_choice.ts";
import { Columns } from "../../../client/network/traffic.ts";
import { timeText } from "../../../client/strings/mod.ts";
import { MOVEMENT_STRINGS } from "../../../client/strings/movement_strings.ts";
import { errorOf } from "../../../core/net/trace/disagreements.ts";
import type { Correction } from "../../../core/net/trace/movement.ts";
import { useRevealed } from "../../common/pointing.ts";
import { windowAround, WindowNotice } from "../../common/windowed.tsx";
import { distanceText } from "../drawing/machine_map.tsx";
import { MAX_COLUMNS, roughly, Textures, TimeChart } from "../drawing/time_chart.tsx";
import { onKeys, percent, pointerShare } from "../drawing/time_marks.tsx";
import { CorrectionInspector } from "./correction_inspector.tsx";
import type { PaneProps } from "./pane.ts";

const words = MOVEMENT_STRINGS;

interface ChoiceProps {
  readonly corrections: readonly Correction[];
  readonly chosen: Correction | undefined;
  readonly onPick: (correction: Correction) => void;
}

/** A mark for each correction along the top of a chart. A press picks the nearest. */
function CorrectionMarks({ corrections, chosen, onPick, endMs }: ChoiceProps & { endMs: number }): JSX.Element {
  const shareOf = ({ sentMs }: Correction): number => Math.min(Math.max(sentMs / endMs, 0), 1);
  const pick = (event: JSX.TargetedPointerEvent<HTMLDivElement>): void => {
    event.stopPropagation();
    const share = pointerShare(event);
    onPick(best(corrections, (correction) => -Math.abs(shareOf(correction) - share))!);
  };
  return (
    <div class="correction-marks" onPointerDown={pick}>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <path d={corrections.map((correction) => `M${shareOf(correction).toFixed(4)} 0.3V0.9`).join("")} />
      </svg>
      {chosen && <span style={{ left: percent(shareOf(chosen)) }} />}
    </div>
  );
}

function CorrectionList({ corrections, chosen, onPick }: ChoiceProps): JSX.Element {
  const at = corrections.findIndex((correction) => correction === chosen);
  const shown = windowAround(corrections, at);
  const box = useRevealed<HTMLDivElement>('[aria-selected="true"]', chosen);
  const pickAt = (index: number) => (): void =>
    onPick(corrections[Math.min(Math.max(index, 0), corrections.length - 1)]);
  const title = words.corrections({ count: corrections.length });
  return (
    <div class="correction-list">
      <strong>{title}</strong>
      <div
        ref={box}
        role="listbox"
        tabIndex={0}
        aria-label={title}
        aria-activedescendant={`correction-${at}`}
        onKeyDown={onKeys({
          ArrowUp: pickAt(at - 1),
          ArrowDown: pickAt(at + 1),
          PageUp: pickAt(at - 10),
          PageDown: pickAt(at + 10),
          Home: pickAt(0),
          End: pickAt(Infinity),
          Enter: pickAt(at),
        })}
      >
        {shown.items.map((correction, offset) => (
          <div
            key={shown.start + offset}
            id={`correction-${shown.start + offset}`}
            role="option"
            aria-selected={correction === chosen}
            onClick={() => onPick(correction)}
          >
            <span>{timeText(correction.sentMs)}</span>
            <span>{distanceText(errorOf(correction))}</span>
            {!correction.applied && <span class="is-lost">{words.notApplied}</span>}
          </div>
        ))}
      </div>
      <WindowNotice shown={shown} />
    </div>
  );
}

interface ChartProps extends Pick<PaneProps, "inspection"> {
  readonly title: string;
  readonly help?: string;
  readonly columns: Columns;
  readonly values: readonly number[];
  readonly look: number;
  readonly children?: ComponentChildren;
}

function Chart({ inspection, title, help, columns, values, look, children }: ChartProps): JSX.Element {
  const series = useMemo(() => [{ look, values }], [values]);
  const peak = words.peak({ peak: roughly(Math.round(Math.max(...values) * 10) / 10) });
  return (
    <div class="chart-box">
      <div class="chart-head" title={help}>
        <strong>{title}</strong> <span class="muted">{peak}</span>
      </div>
      <TimeChart label={`${title}: ${peak}`} columns={columns} series={series} cursor={inspection.cursor} least={2}>
        {children}
      </TimeChart>
    </div>
  );
}

function SubjectView(pane: PaneProps & { subject: Subject; children: ComponentChildren }): JSX.Element {
  const { inspection, trace, highlight, subject } = pane;
  const { columns, corrections, errors, waiting } = useMemo(() => {
    const columns = new Columns(trace, MAX_COLUMNS);
    const prediction = predictionOf(trace, subject);
    return {
      columns,
      corrections: correctionsOf(trace, subject),
      errors: peaksOf(prediction?.errors ?? distancesOf(trace, subject), columns),
      waiting: prediction && peaksOf(prediction.unacknowledged, columns),
    };
  }, [trace, subject]);
  const chosen = corrections.find((correction) => correction === inspection.correction.value) ?? corrections.at(0);
  const choice: ChoiceProps = {
    corrections,
    chosen,
    onPick: (correction) => inspection.pickCorrection(correction, highlight.selection),
  };
  const [title, help] = waiting ? [words.error, words.errorHelp] : [words.distance, words.distanceHelp];
  return (
    <div class="movement-pane">
      <Textures />
      <div class="movement-charts">
        <div class="movement-subject">
          {pane.children}
          {!chosen && <span class="muted">{waiting && words.noCorrections} {help}</span>}
        </div>
        <Chart {...{ inspection, columns, title, help }} values={errors} look={0}>
          {chosen && <CorrectionMarks {...choice} endMs={columns.startMs(columns.count)} />}
        </Chart>
        {waiting && <Chart {...{ inspection, columns }} title={words.unacknowledged} values={waiting} look={1} />}
      </div>
      {chosen && <CorrectionList {...choice} />}
      {chosen && <CorrectionInspector {...pane} correction={chosen} />}
    </div>
  );
}

/** How far one client's copy of an actor was off over the run, and the corrections that it was sent. */
export function MovementPane(pane: PaneProps): JSX.Element {
  const { inspection, trace } = pane;
  const subjects = useMemo(() => subjectsOf(trace), [trace]);
  const [wanted, want] = useState<Subject | undefined>(inspection.correction.value);
  const subject = subjects.find((candidate) => wanted && isAbout(candidate, wanted)) ?? subjects.at(0);
  if (!subject) return <p class="caption">{words.still}</p>;
  return (
    <SubjectView {...pane} subject={subject}>
      <select
        aria-label={words.subject}
        value={subjects.indexOf(subject)}
        onChange={({ currentTarget }) => want(subjects[currentTarget.selectedIndex])}
      >
        {subjects.map((option, index) => <option key={index} value={index}>{words.subjectName(option)}</option>)}
      </select>
    </SubjectView>
  );
}

import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Inspection } from "../../../client/network/inspection.ts";
import { type Bar, barsOf, type Lane, lanesOf, maxBitsOf, packetNear } from "../../../client/network/lanes.ts";
import { clamp, TimeScale } from "../../../client/network/time_scale.ts";
import { isOnRoute } from "../../../client/network/packet_choice.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import type { PacketRecord, Trace } from "../../../core/net/trace/trace.ts";
import { scheduleOf } from "../../../core/net/trace/trace_reading.ts";
import { classes, useRevealed } from "../../common/pointing.ts";
import { useSize } from "../../common/use_size.ts";
import { IconButton } from "../drawing/icons.tsx";
import { Legend } from "../drawing/legend.tsx";
import { barReach, type BarShape, crossPath, PacketBars } from "../drawing/packet_bars.tsx";
import { PacketList } from "./packet_list.tsx";
import { contentsText, fateText } from "../drawing/packet_words.ts";
import type { PaneProps } from "./pane.ts";
import { CursorLine, onKeys, pointerShare, scrubs, SetUpShade, TimeAxis } from "../drawing/time_marks.tsx";

const words = STRINGS.packets;
const LANE_HEIGHTS = { min: 34, max: 72, shared: 216 };
/** Room above the bars for their sizes. */
const LABEL_HEIGHT = 13;
const LABEL_WIDTH = 30;
const MIN_TICKS_SHOWN = 15;

interface LaneProps {
  readonly inspection: Inspection;
  readonly lane: Lane;
  readonly bars: readonly Bar[];
  readonly width: number;
}

/** A lane's surface for clicks and keys. One SVG on top draws the bars of all the lanes. */
function LaneSurface({ inspection, lane, bars, width }: LaneProps): JSX.Element {
  const { packets } = lane;
  const chosen = inspection.packet.value;
  const isChosen = chosen !== undefined && isOnRoute(chosen, lane);
  const index = isChosen
    ? packets.indexOf(chosen)
    : Math.max(0, packets.findLastIndex(({ sentMs }) => sentMs <= (chosen?.sentMs ?? 0)));
  const packet: PacketRecord | undefined = packets[index];
  const goTo = (wanted: PacketRecord | undefined): void => wanted && inspection.goTo(wanted);
  const step = (count: number): void => goTo(packets[isChosen ? index + count : index]);
  return (
    <div
      class={classes("lane", isChosen && "is-chosen")}
      role="slider"
      tabIndex={0}
      aria-label={STRINGS.network.route(lane)}
      aria-valuemin={1}
      aria-valuemax={packets.length}
      aria-valuenow={index + 1}
      aria-valuetext={packet && words.laneValue({
        ordinal: packet.ordinal,
        bits: STRINGS.bits.amount({ count: packet.bitCount }),
        fate: fateText(packet),
        contents: contentsText(packet),
      })}
      onKeyDown={onKeys({
        ArrowLeft: () => step(-1),
        ArrowRight: () => step(1),
        Home: () => goTo(packets[0]),
        End: () => goTo(packets.at(-1)),
        Delete: () => isChosen && inspection.experimenter.toggleDrop(chosen),
      })}
      onClick={(event) => goTo(packetNear(bars, pointerShare(event) * width))}
    />
  );
}

/** The sizes of the bars with data, where there is room for them. */
function BarLabels({ bars, shape }: { bars: readonly Bar[]; shape: BarShape }): JSX.Element {
  const filled = bars.filter(({ packets }) => packets.some(({ contents }) => contents.length > 0));
  const isAlone = (bar: Bar, index: number): boolean =>
    [filled[index - 1], filled[index + 1]].every((other) => !other || Math.abs(other.x - bar.x) >= LABEL_WIDTH);
  return (
    <>
      {filled.filter(isAlone).map((bar) => (
        <text key={bar.x} x={bar.x} y={shape.baseline + barReach(bar, shape) - 4}>{bar.bits}</text>
      ))}
    </>
  );
}

interface JourneyProps {
  readonly packet: PacketRecord;
  readonly trace: Trace;
  readonly lanes: readonly Lane[];
  readonly laneHeight: number;
  readonly xAt: (timeMs: number) => number;
}

/** Draws the chosen packet's flight along its lane, and the return of the packet that carried its ack. */
function Journey({ packet, trace, lanes, laneHeight, xAt }: JourneyProps): JSX.Element {
  const yOf = (sent: PacketRecord): number => (lanes.findIndex((lane) => isOnRoute(sent, lane)) + 1) * laneHeight - 3;
  const { sentMs, arrivalMs, ack } = packet;
  const teller = ack && trace.packets[ack.by];
  const y = yOf(packet);
  return (
    <>
      {arrivalMs !== undefined && <path class="flight" d={`M${xAt(sentMs)} ${y}H${xAt(arrivalMs)}m-5 -3l5 3l-5 3`} />}
      {ack && teller && (
        <>
          <path class="ack-flight" d={`M${xAt(teller.sentMs)} ${yOf(teller)}L${xAt(ack.timeMs)} ${y}`} />
          <circle class="ack-point" cx={xAt(ack.timeMs)} cy={y} r={3} />
        </>
      )}
    </>
  );
}

/** Every packet, by connection and direction. */
export function TimelinePane(props: PaneProps): JSX.Element {
  const { inspection, trace, highlight } = props;
  const { cursor } = inspection;
  const [box, { width }] = useSize<HTMLDivElement>();
  const zoom = useSignal(1);
  const pageFromMs =
    useComputed(() =>
      inspection.trace.value && TimeScale.page(inspection.trace.value, zoom.value, cursor.timeMs.value).fromMs
    ).value;
  const scale = useMemo(() => TimeScale.page(trace, zoom.value, cursor.timeMs.peek()), [trace, zoom.value, pageFromMs]);
  // A run that is still in its set-up, or that has no waits, spans no time.
  const ticksShown = Math.max(1, (scale.untilMs - Math.max(scale.fromMs, 0)) / scheduleOf(trace).shortestFrameMs);
  const barWidth = clamp(Math.floor(width * 0.6 / ticksShown), 3, 9);
  const lanes = useMemo(() => lanesOf(trace), [trace]);
  const laneHeight = clamp(Math.floor(LANE_HEIGHTS.shared / lanes.length), LANE_HEIGHTS.min, LANE_HEIGHTS.max);
  const bars = useMemo(() => lanes.map(({ packets }) => barsOf(packets, scale, width, barWidth + 1)), [
    lanes,
    scale,
    width,
  ]);
  const maxBits = useMemo(() => maxBitsOf(bars.flat()), [bars]);
  const shapeOf = (lane: number): BarShape => ({
    width: barWidth,
    baseline: (lane + 1) * laneHeight - 5,
    reach: LABEL_HEIGHT + 5 - laneHeight,
    maxBits,
  });
  const chosen = inspection.packet.value;
  const chosenLane = chosen ? lanes.findIndex((lane) => isOnRoute(chosen, lane)) : -1;
  const frameOf = (bar: Bar): { y: number; height: number } => {
    const shape = shapeOf(chosenLane);
    return { y: shape.baseline + barReach(bar, shape) - 2, height: 4 - barReach(bar, shape) };
  };
  const scroller = useRevealed<HTMLDivElement>(".lane.is-chosen", chosenLane);
  const chosenBar = bars[chosenLane]?.find(({ packets }) => packets.some((packet) => packet === chosen));
  return (
    <div class="timeline-pane">
      <div class="timeline" style={{ "--lane-height": `${laneHeight}px` }}>
        <div class="timeline-scroll" ref={scroller}>
          <div class="timeline-head">
            <div class="actions">
              <IconButton
                icon="minus"
                label={STRINGS.network.zoomOut}
                isDisabled={zoom.value === 1}
                onClick={() => zoom.value /= 2}
              />
              <IconButton
                icon="plus"
                label={STRINGS.network.zoomIn}
                isDisabled={ticksShown < 2 * MIN_TICKS_SHOWN}
                onClick={() => zoom.value *= 2}
              />
            </div>
            <div {...scrubs(cursor, scale)}>
              <TimeAxis scale={scale} width={width} />
            </div>
          </div>
          <div class="lane-names" aria-hidden="true">
            {lanes.map((lane, index) => <span key={index}>{STRINGS.network.route(lane)}</span>)}
          </div>
          <div class="lanes" ref={box}>
            <SetUpShade scale={scale} />
            {lanes.map((lane, index) => (
              <LaneSurface key={index} inspection={inspection} lane={lane} bars={bars[index]} width={width} />
            ))}
            <svg aria-hidden="true">
              {bars.map((inLane, index) => (
                <g key={index}>
                  <PacketBars bars={inLane} shape={shapeOf(index)} target={highlight.target} />
                  <BarLabels bars={inLane} shape={shapeOf(index)} />
                </g>
              ))}
              {chosen && chosenBar && (
                <>
                  <rect
                    class="chosen-bar"
                    x={chosenBar.x - barWidth / 2 - 4}
                    width={barWidth + 8}
                    {...frameOf(chosenBar)}
                    rx={3}
                  />
                  <Journey
                    packet={chosen}
                    trace={trace}
                    lanes={lanes}
                    laneHeight={laneHeight}
                    xAt={(ms) => scale.shareAt(ms) * width}
                  />
                </>
              )}
            </svg>
            <CursorLine cursor={cursor} scale={scale} />
          </div>
        </div>
        <div class="pane-foot">
          <Legend
            entries={[
              { label: words.legend.data, mark: "data-bars", path: "M5 2h6v12H5z" },
              { label: words.legend.ack, mark: "ack-bars", path: "M5 9h6v5H5z" },
              { label: words.legend.lost, mark: "lost-marks", path: crossPath(8, 8) },
              { label: words.legend.flight, mark: "flight", path: "M1 8H15m-5 -3l5 3l-5 3" },
              { label: words.legend.ackFlight, mark: "ack-flight", path: "M1 13L15 3" },
            ]}
          />
          <span>{words.legend.height}</span>
        </div>
      </div>
      <PacketList {...props} />
    </div>
  );
}

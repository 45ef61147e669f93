import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Inspection } from "../../../client/network/inspection.ts";
import { barsOf, maxBitsOf } from "../../../client/network/lanes.ts";
import { SPEEDS, type TimeCursor } from "../../../client/network/time_cursor.ts";
import { firstMs, TimeScale } from "../../../client/network/time_scale.ts";
import { STRINGS, timeText } from "../../../client/strings/mod.ts";
import type { Trace } from "../../../core/net/trace/trace.ts";
import { useSize } from "../../common/use_size.ts";
import { IconButton } from "../drawing/icons.tsx";
import { NetworkSettings } from "./network_settings.tsx";
import { PacketBars } from "../drawing/packet_bars.tsx";
import { CursorLine, onKeys, scrubs, SetUpShade } from "../drawing/time_marks.tsx";

const words = STRINGS.transport;
const BAR_WIDTH = 3;
const TICKS_IN_A_LEAP = 10;

/** The whole run in one strip: packets from the server stand above the line, and those to it hang below. */
function Scrubber({ cursor, trace }: { cursor: TimeCursor; trace: Trace }): JSX.Element {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const scale = useMemo(() => TimeScale.whole(trace), [trace]);
  const [down, up] = useMemo(
    () =>
      [true, false].map((isDown) =>
        barsOf(trace.packets.filter(({ from }) => (from === "server") === isDown), scale, width, BAR_WIDTH + 1)
      ),
    [trace, width],
  );
  const maxBits = maxBitsOf([...down, ...up]);
  const baseline = Math.round(height * 0.66);
  const timeMs = cursor.timeMs.value;
  const time = timeMs < 0 ? `${STRINGS.network.setUp}, ${STRINGS.network.time({ ms: timeMs })}` : timeText(timeMs);
  return (
    <div
      ref={box}
      class="scrubber"
      role="slider"
      tabIndex={0}
      aria-label={words.cursor}
      aria-valuemin={firstMs(trace)}
      aria-valuemax={trace.durationMs}
      aria-valuenow={timeMs}
      aria-valuetext={cursor.isAtEnd.value ? words.end({ time }) : time}
      onKeyDown={onKeys({
        "ArrowLeft": () => cursor.step(-1),
        "ArrowDown": () => cursor.step(-1),
        "ArrowRight": () => cursor.step(1),
        "ArrowUp": () => cursor.step(1),
        "PageDown": () => cursor.step(-TICKS_IN_A_LEAP),
        "PageUp": () => cursor.step(TICKS_IN_A_LEAP),
        "Home": () => cursor.seek(0),
        "End": () => cursor.seek(Infinity),
        " ": () => cursor.isPlaying.value ? cursor.pause() : cursor.play(),
      })}
      {...scrubs(cursor, scale)}
    >
      <SetUpShade scale={scale} />
      <svg aria-hidden="true">
        <path class="baseline" d={`M0 ${baseline + 0.5}H${width}`} />
        <PacketBars bars={down} shape={{ width: BAR_WIDTH, baseline, reach: 1 - baseline, maxBits }} />
        <PacketBars
          bars={up}
          shape={{ width: BAR_WIDTH, baseline: baseline + 1, reach: height - baseline - 1, maxBits }}
        />
      </svg>
      <CursorLine cursor={cursor} scale={scale} />
    </div>
  );
}

/** Control of time and of the network. */
export function Transport(
  { inspection, hasChecks, children }: { inspection: Inspection; hasChecks: boolean; children: ComponentChildren },
): JSX.Element {
  const { cursor } = inspection;
  const trace = inspection.trace.value;
  const isPlaying = cursor.isPlaying.value;
  return (
    <div class="transport" role="group" aria-label={words.label}>
      <div class="transport-buttons">
        <IconButton
          icon="back"
          label={words.back}
          isDisabled={!trace || cursor.timeMs.value <= firstMs(trace)}
          onClick={() => cursor.step(-1)}
        />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? words.pause : words.play}
          isDisabled={!trace}
          onClick={() => isPlaying ? cursor.pause() : cursor.play()}
        />
        <IconButton
          icon="forward"
          label={words.forward}
          isDisabled={cursor.isAtEnd.value}
          onClick={() => cursor.step(1)}
        />
        <select
          aria-label={words.speed}
          value={cursor.speed.value}
          onChange={({ currentTarget }) => cursor.chosenSpeed.value = Number(currentTarget.value)}
        >
          {SPEEDS.map((speed) => <option key={speed} value={speed}>{words.times({ speed })}</option>)}
        </select>
      </div>
      {trace ? <Scrubber cursor={cursor} trace={trace} /> : <div class="scrubber" />}
      <span class="cursor-time" data-testid="time">{trace && timeText(cursor.timeMs.value)}</span>
      <NetworkSettings experimenter={inspection.experimenter} hasChecks={hasChecks} />
      {children}
    </div>
  );
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Bar, isLost } from "../../../client/network/lanes.ts";
import { carriesTarget, isNotable } from "../../../client/network/packet_choice.ts";
import type { Target } from "../../../client/bits/selection.ts";

const CROSS = 4;

export interface BarShape {
  readonly width: number;
  /** Where the bars stand, and how far the largest reaches from there. Negative is upwards. */
  readonly baseline: number;
  readonly reach: number;
  readonly maxBits: number;
}

/**
 * A bar's height. It grows with the square root of its bits, or the packet that opens every channel would flatten the
 * others.
 */
export function barReach({ bits }: Pick<Bar, "bits">, { reach, maxBits }: BarShape): number {
  return Math.sign(reach) * Math.max(2, Math.abs(reach) * Math.sqrt(Math.min(bits / maxBits, 1)));
}

function barPath(bar: Pick<Bar, "x" | "bits">, shape: BarShape): string {
  const { width, baseline } = shape;
  return `M${(bar.x - width / 2).toFixed(1)} ${baseline}h${width}v${barReach(bar, shape).toFixed(1)}h${-width}z`;
}

export function crossPath(x: number, y: number, arm: number = CROSS): string {
  return `M${(x - arm).toFixed(1)} ${(y - arm).toFixed(1)}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

interface PacketBarsProps {
  readonly bars: readonly Bar[];
  readonly shape: BarShape;
  readonly target?: Target;
}

/** One path for each kind of bar, however many there are. */
export function PacketBars({ bars, shape, target }: PacketBarsProps): JSX.Element {
  return useMemo(() => {
    const pathOf = (some: readonly Bar[]): string => some.map((bar) => barPath(bar, shape)).join("");
    const lost = bars.filter(({ packets }) => packets.some(isLost));
    const arrived = bars.filter(({ packets }) => !packets.every(isLost));
    const arm = Math.abs(shape.reach) > 5 * CROSS ? CROSS : CROSS * 0.6;
    const lit = bars.filter(({ packets }) => packets.some((packet) => carriesTarget(packet, target)));
    return (
      <>
        <path class="ack-bars" d={pathOf(arrived.filter(({ packets }) => !packets.some(isNotable)))} />
        <path class="data-bars" d={pathOf(arrived.filter(({ packets }) => packets.some(isNotable)))} />
        <path class="lost-bars" d={pathOf(bars.filter(({ packets }) => packets.every(isLost)))} />
        <path class="lit-bars" d={pathOf(lit)} />
        <path
          class="lost-marks"
          d={lost.map((bar) => crossPath(bar.x, shape.baseline + barReach(bar, shape) / 2, arm)).join("")}
        />
      </>
    );
  }, [bars, shape.maxBits, shape.width, shape.baseline, target]);
}

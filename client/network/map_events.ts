import type { Correction, MovementTrace, Shot } from "../../core/net/trace/movement.ts";

const MAX_ARROWS = 100;
/** The last shot of a line of code fades after this long. */
const FRESH_MS = 400;

export type AppliedCorrection = Correction & Required<Pick<Correction, "applied">>;

/** What one machine's map shows of corrections and shots. */
export interface MapEvents {
  readonly corrections: readonly AppliedCorrection[];
  /** Only the last that each line of code fired. */
  readonly freshShots: readonly Shot[];

  readonly oldShots: readonly Shot[];
}

/** `movement` may be a whole run's, or only its last seconds. */
export function eventsAt(
  { corrections, shots }: Pick<MovementTrace, "corrections" | "shots">,
  machine: string,
  timeMs: number,
): MapEvents {
  const fired = shots.filter((shot) => shot.machine === machine && shot.timeMs <= timeMs);
  const latest = [...Map.groupBy(fired, ({ file, line }) => `${file} ${line}`).values()]
    .flatMap((ofLine) => ofLine.filter((shot) => shot.timeMs === ofLine[ofLine.length - 1].timeMs));
  const isFresh = (shot: Shot): boolean => timeMs - shot.timeMs <= FRESH_MS;
  return {
    corrections: corrections.filter((correction): correction is AppliedCorrection =>
      correction.client === machine && (correction.applied?.timeMs ?? Infinity) <= timeMs
    ).slice(-MAX_ARROWS),
    freshShots: latest.filter(isFresh),
    oldShots: latest.filter((shot) => !isFresh(shot) && !shot.isSampled),
  };
}

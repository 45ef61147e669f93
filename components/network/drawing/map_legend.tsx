import type { JSX } from "preact";
import { STRINGS } from "../../../client/strings/mod.ts";
import { MOVEMENT_STRINGS } from "../../../client/strings/movement_strings.ts";
import { Legend } from "./legend.tsx";
import { arrowPath, circlePath, diamondPath } from "./map_paths.ts";
import { crossPath } from "./packet_bars.tsx";

const BOX = "M3 4h10v8H3z";

/** The marks that only some runs have. */
export type OptionalMark = "correction" | "shot" | "wall" | "mesh";

export function MapLegend({ marks }: { marks: readonly OptionalMark[] }): JSX.Element {
  const { legend } = STRINGS.map;
  const more = MOVEMENT_STRINGS.legend;
  const optional = {
    correction: [{ label: more.correction, mark: "correction", path: arrowPath([14, 8], [2, 8]) }],
    shot: [{ label: more.shot, mark: "shot", path: "M1 8h14" }, { label: more.tested, mark: "tested", path: BOX }],
    wall: [{ label: more.wall, mark: "wall", path: BOX }],
    mesh: [{ label: more.mesh, mark: "mesh", path: circlePath([8, 8], 3) }],
  };
  return (
    <Legend
      entries={[
        { label: legend.actor, mark: "actor", path: circlePath([8, 8], 4) },
        { label: legend.viewer, mark: "viewer", path: diamondPath([8, 8]) },
        { label: legend.original, mark: "original", path: circlePath([8, 8], 4) },
        ...marks.flatMap((mark) => optional[mark]),
        { label: legend.missing, mark: "missing", path: crossPath(8, 8, 3) },
        { label: legend.range, mark: "range", path: circlePath([8, 8], 7) },
      ]}
    />
  );
}

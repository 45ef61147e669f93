import type { ComponentChildren, JSX } from "preact";
import { classes } from "../common/pointing.ts";
import { Maximised, type PaneId, useMaximised } from "./maximise.tsx";
import { Separator, type Track } from "./separator.tsx";

/** For each layout, the pane that each separator resizes. */
const LAYOUTS = {
  serializer: { left: "guide", foot: "checks", right: "bits", bottom: "outcome" },
  network: { left: "guide", foot: "checks", right: "bits", bottom: "outcome" },
  struct: { left: "editor", right: "bits", bottom: "outcome" },
  scenario: { left: "editor", right: "bits", bottom: "outcome" },
  audit: { left: "editor", bottom: "classes" },
} as const satisfies Record<string, Partial<Record<Track, PaneId>>>;

interface WorkbenchProps {
  /** Pages with the same layout share their panes' sizes. */
  readonly layout: keyof typeof LAYOUTS;
  /** Absent in the playground. */
  readonly lessonId?: string;
  readonly isStale: boolean;
  readonly isBusy: boolean;
  readonly children: ComponentChildren;
}

/** The grid that holds a page's panes, and the separators between them. */
export function Workbench({ layout, lessonId, isStale, isBusy, children }: WorkbenchProps): JSX.Element {
  const maximised = useMaximised(lessonId === undefined ? `playground/${layout}` : `lessons/${lessonId}`);
  return (
    <main
      class={classes("workbench", lessonId === undefined && "playground", layout, isStale && "stale")}
      aria-busy={isBusy}
      data-maximised={maximised.value}
    >
      <Maximised.Provider value={maximised}>{children}</Maximised.Provider>
      {Object.entries(LAYOUTS[layout]).map(([track, pane]) => (
        <Separator key={track} layout={layout} track={track as Track} pane={pane} />
      ))}
    </main>
  );
}

import type { Inspection } from "../../../client/network/inspection.ts";
import type { Highlight } from "../../../client/bits/selection.ts";
import type { Pane } from "../../../core/course/format/lesson.ts";
import type { Trace } from "../../../core/net/trace/trace.ts";

/** What every view of a run is given. */
export interface PaneProps {
  readonly inspection: Inspection;
  readonly trace: Trace;
  readonly highlight: Highlight;
  /** The clients that there is room for, in a view that puts them side by side. */
  readonly clients: readonly string[];
  /** The views that this page has. */
  readonly views: readonly Pane[];
  /** The machine on which a check failed. */
  readonly suspect?: string;
  /** The run before the last change. */
  readonly previous?: Trace;
}

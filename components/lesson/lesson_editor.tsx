import { batch, type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { haveSameText } from "../../client/lesson/draft.ts";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import { lineCosts } from "../../client/bits/line_costs.ts";
import { NOT_RUN } from "../../client/lesson/run_state.ts";
import type { Highlight } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { EditorPane } from "../editor/editor_pane.tsx";
import { LessonNotices } from "./lesson_notices.tsx";

function DraftActions({ session, shownName }: { session: LessonSession; shownName: Signal<string> }): JSX.Element {
  const { draft, showsSolution, source, lesson: { solution } } = session;
  const words = STRINGS.editor;
  const toggleSolution = (): void =>
    batch(() => {
      showsSolution.value = !showsSolution.value;
      const differing = solution.filter((file) => !haveSameText([file], session.editedFiles.value));
      if (!showsSolution.value || differing.some(({ name }) => name === shownName.value)) return;
      shownName.value = differing[0]?.name ?? shownName.value;
    });
  // One button element is reused for all three actions, so that it keeps the keyboard's focus.
  const first = showsSolution.value
    ? <button type="button" onClick={() => session.adoptShownFiles()}>{words.applySolution}</button>
    : draft.canUndo.value
    ? <button type="button" title={words.undoHelp} onClick={() => draft.undoReplacement()}>{words.undo}</button>
    : <button type="button" disabled={draft.isUntouched.value} onClick={() => draft.reset()}>{words.reset}</button>;
  return (
    <>
      {source.value !== "link" && first}
      {solution.length > 0 && (
        <button type="button" onClick={toggleSolution}>
          {showsSolution.value ? words.hideSolution : words.showSolution}
        </button>
      )}
    </>
  );
}

export function LessonEditor({ session, highlight }: { session: LessonSession; highlight: Highlight }): JSX.Element {
  const { lesson, showsSolution } = session;
  const { result, diagnostics, failure, isStale } = session.run.value;
  const shownName = useSignal(lesson.opensAt.file);
  const costs = useMemo(() => lineCosts(result), [result]);
  return (
    <EditorPane
      files={session.files.value}
      source={session.source.value}
      comparedWith={showsSolution.value ? session.editedFiles.value : undefined}
      shownName={shownName}
      opensAt={lesson.opensAt}
      jump={session.jump.value}
      isWaitingForRun={session.run.value === NOT_RUN}
      isReadOnly={showsSolution.value}
      diagnostics={diagnostics}
      failure={failure}
      costs={costs}
      isStale={isStale}
      highlight={highlight}
      banner={<LessonNotices session={session} />}
      onEdit={(name, text) => session.edit(name, text)}
    >
      <DraftActions session={session} shownName={shownName} />
    </EditorPane>
  );
}

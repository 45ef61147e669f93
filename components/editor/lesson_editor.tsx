import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LessonSession } from "../../client/lesson_session.ts";
import { lineCosts } from "../../client/line_costs.ts";
import type { Highlight } from "../../client/selection.ts";
import { STRINGS } from "../../client/strings.ts";
import { EditorPane } from "./editor_pane.tsx";

function DraftActions({ session }: { session: LessonSession }): JSX.Element {
  const { draft, showsSolution, lesson } = session;
  const words = STRINGS.editor;
  const applySolution = (): void =>
    batch(() => {
      draft.replace(lesson.solution);
      showsSolution.value = false;
    });
  // The same two buttons change their meaning, so the keyboard's focus is not lost.
  const first = showsSolution.value
    ? <button type="button" onClick={applySolution}>{words.applySolution}</button>
    : draft.replaced.value
    ? <button type="button" title={words.undoHelp} onClick={() => draft.undoReplacement()}>{words.undo}</button>
    : <button type="button" disabled={draft.isUntouched.value} onClick={() => draft.reset()}>{words.reset}</button>;
  return (
    <>
      {first}
      <button type="button" onClick={() => showsSolution.value = !showsSolution.value}>
        {showsSolution.value ? words.hideSolution : words.showSolution}
      </button>
    </>
  );
}

export function LessonEditor({ session, highlight }: { session: LessonSession; highlight: Highlight }): JSX.Element {
  const { draft, lesson, showsSolution } = session;
  const { result, diagnostics, failure, isStale } = session.run.value;
  const shownName = useSignal(lesson.opensAt.file);
  const costs = useMemo(() => lineCosts(result), [result]);
  const storageNotice = draft.notice.value && STRINGS.editor.storage[draft.notice.value];
  return (
    <EditorPane
      files={session.files.value}
      shownName={shownName}
      opensAt={lesson.opensAt}
      isReadOnly={showsSolution.value}
      diagnostics={diagnostics}
      failure={failure}
      costs={costs}
      isStale={isStale}
      highlight={highlight}
      notice={showsSolution.value ? STRINGS.editor.solutionNotice : storageNotice}
      onEdit={(name, text) => draft.edit(name, text)}
    >
      <DraftActions session={session} />
    </EditorPane>
  );
}

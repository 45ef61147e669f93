import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { haveSameText } from "../../client/lesson/draft.ts";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import { lineCosts } from "../../client/bits/line_costs.ts";
import { NOT_RUN } from "../../client/lesson/run_state.ts";
import type { Highlight } from "../../client/bits/selection.ts";
import { lessonOwner } from "../../client/storage/work_store.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { singleClick } from "../common/single_click.ts";
import { useUndoKey } from "../course/use_undo_key.ts";
import { VersionsButton } from "../course/versions_button.tsx";
import { EditorPane } from "../editor/editor_pane.tsx";
import { LessonNotices } from "./lesson_notices.tsx";

function DraftActions({ session }: { session: LessonSession }): JSX.Element {
  const { draft, showsSolution, source, shownFile: shownName, lesson: { id, solution } } = session;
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
    ? <button type="button" onClick={singleClick(() => session.adoptShownFiles())}>{words.applySolution}</button>
    : draft.canUndo.value
    ? (
      <button type="button" title={words.undoHelp} onClick={singleClick(() => draft.undoReplacement())}>
        {words.undo}
      </button>
    )
    : (
      <button type="button" disabled={draft.isUntouched.value} onClick={singleClick(() => draft.reset())}>
        {words.reset}
      </button>
    );
  return (
    <>
      <VersionsButton
        store={session.work.storage.versions}
        owner={lessonOwner(id)}
        onRestore={(files) => session.restore(files)}
      />
      {source.value !== "link" && first}
      {solution.length > 0 && (
        <button type="button" onClick={singleClick(toggleSolution)}>
          {showsSolution.value ? words.hideSolution : words.showSolution}
        </button>
      )}
    </>
  );
}

export function LessonEditor({ session, highlight }: { session: LessonSession; highlight: Highlight }): JSX.Element {
  const { lesson, showsSolution } = session;
  const { result, diagnostics, failure, isStale } = session.run.value;
  const source = session.source.value;
  const generation = source === "link" ? session.visitId.value : session.draft.generation.value;
  useUndoKey(() => session.source.value === "draft" && session.draft.canUndo.value && session.draft.undoReplacement());
  const costs = useMemo(() => lineCosts(result), [result]);
  return (
    <EditorPane
      files={session.files.value}
      source={`${source} ${generation}`}
      comparedWith={showsSolution.value ? session.editedFiles.value : undefined}
      shownName={session.shownFile}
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
      <DraftActions session={session} />
    </EditorPane>
  );
}

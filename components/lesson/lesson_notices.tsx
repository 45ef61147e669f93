import type { JSX } from "preact";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { downloadWork } from "../../client/storage/work_file.ts";
import { Notice } from "../common/notice.tsx";

function SourceNotice({ session }: { session: LessonSession }): JSX.Element | null {
  const { draft, source } = session;
  if (source.value === "solution") return <Notice text={STRINGS.editor.solutionNotice} />;
  if (source.value === "link") {
    return (
      <Notice text={STRINGS.share.visiting}>
        <button type="button" onClick={() => session.adoptShownFiles()}>{STRINGS.share.keep}</button>
        <button type="button" onClick={() => session.leaveLink()}>{STRINGS.share.leave}</button>
      </Notice>
    );
  }
  if (draft.outdatedFiles.value.length === 0) return null;
  return (
    <Notice text={STRINGS.editor.lessonChanged({ files: draft.outdatedFiles.value.join(", ") })}>
      <button type="button" onClick={() => draft.acceptOutdated()}>{STRINGS.editor.dismiss}</button>
    </Notice>
  );
}

/** Says whose code and which run the page shows, whenever they are not simply the learner's draft in the lesson. */
export function LessonNotices({ session }: { session: LessonSession }): JSX.Element {
  const { work, linkFault, lesson, base } = session;
  const check = session.findCheck(session.shownCheck.value);
  const checkText = check?.kind === "serializer" ? STRINGS.checks.showingValue : STRINGS.checks.showingRun;
  return (
    <>
      {work.notice.value && (
        <Notice isWarning text={STRINGS.editor.storage[work.notice.value]}>
          {work.isUnsaved && (
            <button
              type="button"
              onClick={() => downloadWork(base, new Map([[lesson.id, work.current.value]]))}
            >
              {STRINGS.work.export}
            </button>
          )}
        </Notice>
      )}
      {linkFault.value && (
        <Notice isWarning text={STRINGS.share.refused({ reason: linkFault.value })}>
          <button type="button" onClick={() => session.dismissLinkFault()}>{STRINGS.editor.dismiss}</button>
        </Notice>
      )}
      <SourceNotice session={session} />
      {check && (
        <Notice text={checkText({ check: check.title })}>
          <button type="button" onClick={() => session.leaveCheck()}>{STRINGS.checks.leave}</button>
        </Notice>
      )}
    </>
  );
}

import type { JSX } from "preact";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { Notice } from "../common/notice.tsx";
import { useIsStacked } from "../common/use_size.ts";
import { SetAsideNotice } from "../course/set_aside_notice.tsx";
import { StorageWarning } from "../course/storage_warning.tsx";

function LinkNotices({ session }: { session: LessonSession }): JSX.Element {
  const { link, source } = session;
  return (
    <>
      {link.fault.value && (
        <Notice isWarning text={STRINGS.share.refused({ reason: link.fault.value })}>
          <button type="button" onClick={() => link.forget()}>{STRINGS.editor.dismiss}</button>
        </Notice>
      )}
      {source.value === "link" && (
        <Notice text={STRINGS.share.visiting}>
          <button type="button" onClick={() => session.adoptShownFiles()}>{STRINGS.share.keep}</button>
          <button type="button" onClick={() => session.leaveLink()}>{STRINGS.share.leave}</button>
        </Notice>
      )}
    </>
  );
}

/** Where the panes are stacked the editor is far down, so the top of the page says that the code came with a link. */
export function LinkBanner({ session }: { session: LessonSession }): JSX.Element | null {
  const isStacked = useIsStacked();
  const hasNotice = session.source.value === "link" || session.link.fault.value !== undefined;
  return isStacked && hasNotice
    ? (
      <div class="link-banner">
        <LinkNotices session={session} />
      </div>
    )
    : null;
}

function SourceNotice({ session }: { session: LessonSession }): JSX.Element | null {
  const { draft, source } = session;
  if (source.value === "solution") return <Notice text={STRINGS.editor.solutionNotice} />;
  if (source.value === "link" || draft.outdatedFiles.value.length === 0) return null;
  return (
    <Notice text={STRINGS.editor.lessonChanged({ files: draft.outdatedFiles.value.join(", ") })}>
      <button type="button" onClick={() => draft.acceptOutdated()}>{STRINGS.editor.dismiss}</button>
    </Notice>
  );
}

/** Says whose code and which run the page shows, whenever they are not simply the learner's draft in the lesson. */
export function LessonNotices({ session }: { session: LessonSession }): JSX.Element {
  const { work } = session;
  const isStacked = useIsStacked();
  const check = session.findCheck(session.shownCheck.value);
  const checkText = check?.kind === "serializer" ? STRINGS.checks.showingValue : STRINGS.checks.showingRun;
  return (
    <>
      <StorageWarning storage={work.storage} notice={work.notice.value} />
      {!isStacked && <LinkNotices session={session} />}
      <SourceNotice session={session} />
      <SetAsideNotice lines={session.result.value?.setAside} />
      {check && (
        <Notice text={checkText({ check: check.title })}>
          <button type="button" onClick={() => session.leaveCheck()}>{STRINGS.checks.leave}</button>
        </Notice>
      )}
    </>
  );
}

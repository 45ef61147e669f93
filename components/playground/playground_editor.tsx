import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { spanCosts, traceCosts } from "../../client/bits/line_costs.ts";
import { NO_RUN } from "../../client/playground/playground_run.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { NO_SCENARIO_RUN } from "../../client/playground/scenario_session.ts";
import type { Highlight } from "../../client/bits/selection.ts";
import { forgetShareFragment } from "../../client/share/fragment.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { capped } from "../common/caps.tsx";
import { EditorPane } from "../editor/editor_pane.tsx";
import { Notice } from "../common/notice.tsx";
import { FileNameForm } from "./file_name_form.tsx";

/** Notices of refused files, and Undo and Redo for the last change that removed or replaced files. */
function FileNotices({ session: { workspace, refusals } }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.files;
  const step = workspace.undoSteps.value.at(-1);
  const undone = workspace.undone.value;
  return (
    <>
      {refusals.value.length > 0 && (
        <div class="editor-notice file-notice" role="alert">
          <div class="refusal">{capped(refusals.value).map((text, index) => <p key={index}>{text}</p>)}</div>
          <button type="button" onClick={() => refusals.value = []}>{words.dismiss}</button>
        </div>
      )}
      {(step || undone) && (
        <div class="editor-notice file-notice">
          <p role="status">{[undone && words.undone, step?.description].filter(Boolean).join(" ")}</p>
          {step && <button type="button" onClick={() => workspace.undo()}>{STRINGS.editor.undo}</button>}
          {undone && <button type="button" onClick={() => workspace.redo()}>{words.redo}</button>}
        </div>
      )}
    </>
  );
}

function LinkNotices({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.playground.link;
  const { linkFault, workspace } = session;
  const dismiss = (): void => {
    linkFault.value = undefined;
    forgetShareFragment();
  };
  return (
    <>
      {linkFault.value && (
        <Notice isWarning text={STRINGS.share.refused({ reason: linkFault.value })}>
          <button type="button" onClick={dismiss}>{STRINGS.files.dismiss}</button>
        </Notice>
      )}
      {workspace.own.value && (
        <Notice text={words.visiting}>
          <button type="button" onClick={() => session.keepLink()}>{words.keep}</button>
          <button type="button" onClick={() => session.leaveLink()}>{words.leave}</button>
        </Notice>
      )}
    </>
  );
}

function FindingsBar({ count }: { count: number }): JSX.Element {
  return (
    <div class="pane-bar findings-bar">
      <h2>{STRINGS.playground.findings}</h2>
      {count > 0 && <span class="badge warning">{count}</span>}
    </div>
  );
}

interface PlaygroundEditorProps {
  readonly session: PlaygroundSession;
  readonly highlight: Highlight;
}

export function PlaygroundEditor({ session, highlight }: PlaygroundEditorProps): JSX.Element {
  const { workspace, shownFile } = session;
  const { reception, name: struct } = session.run.value;
  const { failure, isStale } = session.shownRun.value;
  const isScenario = session.isScenario.value;
  const trace = isScenario ? session.scenario.trace.value : undefined;
  const files = workspace.files.value;
  const shown = (files.find(({ name }) => name === shownFile.value) ?? files[0]).name;
  /** The file being named: empty for a new one. */
  const [naming, setNaming] = useState<string>();
  const costs = useMemo(() => trace ? traceCosts(trace) : spanCosts(isScenario ? [] : reception?.stream.spans ?? []), [
    reception,
    trace,
    isScenario,
  ]);
  const giveName = (name: string): void =>
    batch(() => {
      if (naming) workspace.rename(naming, name);
      else workspace.write(name, "");
      shownFile.value = name;
      setNaming(undefined);
      document.querySelector<HTMLElement>(".cm-content")?.focus();
    });
  const { playground } = STRINGS;
  const structAllClear = struct !== undefined ? playground.noFindings : isStale ? playground.noSerializer : "";
  return (
    <EditorPane
      files={files}
      source={workspace.own.value ? "link" : "own"}
      shownName={shownFile}
      opensAt={session.opensAt.value}
      isWaitingForRun={session.shownRun.value === NO_RUN || session.shownRun.value === NO_SCENARIO_RUN}
      isReadOnly={false}
      diagnostics={session.findings.value}
      failure={failure}
      costs={costs}
      isStale={isStale}
      highlight={highlight}
      notice={workspace.notice.value && STRINGS.editor.storage[workspace.notice.value]}
      banner={
        <>
          {naming !== undefined && (
            <FileNameForm
              key={naming}
              oldName={naming}
              files={files}
              onName={giveName}
              onCancel={() => setNaming(undefined)}
            />
          )}
          <LinkNotices session={session} />
          <FileNotices session={session} />
        </>
      }
      problemsHeading={!isScenario && <FindingsBar count={session.findingCount.value} />}
      allClear={isScenario ? undefined : structAllClear}
      onEdit={(name, text) => workspace.write(name, text)}
    >
      <button type="button" onClick={() => setNaming("")}>{STRINGS.files.add}</button>
      <button type="button" onClick={() => setNaming(shown)}>{STRINGS.files.rename}</button>
      <button type="button" disabled={naming !== undefined} onClick={() => workspace.remove(shown)}>
        {STRINGS.files.remove}
      </button>
    </EditorPane>
  );
}

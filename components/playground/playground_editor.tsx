import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { spanCosts, traceCosts } from "../../client/bits/line_costs.ts";
import { NO_RUN } from "../../client/playground/playground_run.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { NO_SCENARIO_RUN } from "../../client/playground/scenario_session.ts";
import { isScenarioFile } from "../../client/playground/workspace.ts";
import type { Highlight } from "../../client/bits/selection.ts";
import { workspaceOwner } from "../../client/storage/workspace_store.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { PLAYGROUND_STRINGS } from "../../client/strings/playground_strings.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { capped, shortened } from "../common/caps.tsx";
import { EditorPane } from "../editor/editor_pane.tsx";
import { Notice } from "../common/notice.tsx";
import { singleClick } from "../common/single_click.ts";
import { SetAsideNotice } from "../course/set_aside_notice.tsx";
import { StorageWarning } from "../course/storage_warning.tsx";
import { useUndoKey } from "../course/use_undo_key.ts";
import { VersionsButton } from "../course/versions_button.tsx";
import { FileNameForm } from "./file_name_form.tsx";
import { useFileBrowser } from "./use_file_browser.tsx";

/** Notices of refused files, and Undo if the last change removed or replaced files. */
function FileNotices({ session: { editor, refusals, reading } }: { session: PlaygroundSession }): JSX.Element {
  const words = PLAYGROUND_STRINGS.files;
  const step = editor.undoable.value;
  const names = shortened(step?.gone.map(({ name }) => name).join(", ") ?? "");
  return (
    <>
      {reading.value && <Notice text={reading.value} />}
      {refusals.value.length > 0 && (
        <div class="editor-notice file-notice" role="alert">
          <div class="refusal">{capped(refusals.value).map((text, index) => <p key={index}>{text}</p>)}</div>
          <button type="button" onClick={() => refusals.value = []}>{words.dismiss}</button>
        </div>
      )}
      {step && (
        <Notice text={step.reason === "removal" ? words.removed({ name: names }) : words.replaced({ names })}>
          <button type="button" onClick={singleClick(() => editor.undo())}>{STRINGS.editor.undo}</button>
        </Notice>
      )}
    </>
  );
}

/** Says whose code is on show, and leads back to the user's own. */
function WorkspaceNotices({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.playground.link;
  const { link, open } = session;
  const own = open.own.value;
  return (
    <>
      {link.fault.value && (
        <Notice isWarning text={STRINGS.share.refused({ reason: link.fault.value })}>
          <button type="button" onClick={() => link.forget()}>{PLAYGROUND_STRINGS.files.dismiss}</button>
        </Notice>
      )}
      {open.standing.value === "link"
        ? (
          <Notice text={words.visiting}>
            <button type="button" onClick={() => open.change({})}>{words.keep}</button>
            <button type="button" onClick={() => own ? open.openStored(own.id) : session.restore()}>
              {words.leave}
            </button>
          </Notice>
        )
        : own && (
          <Notice text={STRINGS.workspaces.kept({ name: shortened(own.name) })}>
            <button type="button" onClick={() => open.openStored(own.id)}>{words.leave}</button>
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
  const { open, editor, shownFile } = session;
  useUndoKey(() => editor.undo());
  const mode = session.mode.value;
  const { reception, name: struct } = mode === "struct" ? session.run.value : NO_RUN;
  const { failure, isStale } = session.shownRun.value;
  const isScenario = session.isScenario.value;
  const trace = isScenario ? session.scenario.trace.value : undefined;
  const files = open.files.value;
  const shown = (files.find(({ name }) => name === shownFile.value) ?? files[0]).name;
  const browser = useFileBrowser(session, shown);
  /** The file being named: empty for a new one. */
  const [naming, setNaming] = useState<string>();
  const costs = useMemo(() => trace ? traceCosts(trace) : spanCosts(reception?.stream.spans ?? []), [reception, trace]);
  const giveName = (name: string): void =>
    batch(() => {
      if (naming) editor.rename(naming, name);
      else editor.write(name, "");
      if (!naming && isScenarioFile({ name })) session.pickScenario(name);
      shownFile.value = name;
      setNaming(undefined);
      document.querySelector<HTMLElement>(".cm-content")?.focus();
    });
  const restore = (restored: readonly SourceFile[]): void =>
    batch(() => {
      editor.restore(restored);
      shownFile.value = restored[0].name;
    });
  const { playground } = STRINGS;
  const structAllClear = struct !== undefined ? playground.noFindings : isStale ? playground.noSerializer : "";
  return (
    <EditorPane
      files={files}
      browser={browser}
      jump={session.jump.value}
      source={`${open.id.value} ${editor.replacements.value}`}
      shownName={shownFile}
      opensAt={session.opensAt.value}
      isWaitingForRun={session.shownRun.value === NO_RUN || session.shownRun.value === NO_SCENARIO_RUN}
      isReadOnly={false}
      diagnostics={session.findings.value}
      failure={failure}
      costs={costs}
      isStale={isStale}
      highlight={highlight}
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
          <StorageWarning storage={open.storage} notice={open.notice.value} />
          <WorkspaceNotices session={session} />
          <FileNotices session={session} />
          {isScenario && <SetAsideNotice lines={session.scenario.state.value.setAside} />}
        </>
      }
      hidesProblems={mode === "audit"}
      problemsHeading={mode === "struct" && <FindingsBar count={session.findingCount.value} />}
      allClear={isScenario ? undefined : structAllClear}
      onEdit={(name, text) => editor.write(name, text)}
    >
      <VersionsButton store={open.storage.versions} owner={workspaceOwner(open.id.value)} onRestore={restore} />
      <button type="button" onClick={() => setNaming("")}>{PLAYGROUND_STRINGS.files.add}</button>
      <button type="button" onClick={() => setNaming(shown)}>{PLAYGROUND_STRINGS.files.rename}</button>
      <button type="button" disabled={naming !== undefined} onClick={singleClick(() => editor.remove(shown))}>
        {PLAYGROUND_STRINGS.files.remove}
      </button>
    </EditorPane>
  );
}

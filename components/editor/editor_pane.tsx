import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isInFile } from "../../client/editor/diagnostic_kinds.ts";
import { haveSameText } from "../../client/lesson/draft.ts";
import { CompletionClient } from "../../client/completion/completion_client.ts";
import type { LineCosts } from "../../client/bits/line_costs.ts";
import { type Highlight, isSameLine, type SourceLine } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { createWorker, pageBase } from "../../client/site/urls.ts";
import type { RunFailure } from "../../client/worker/worker_client.ts";
import type { Diagnostic, Location, SourceFile } from "../../core/cpp/mod.ts";
import { FileName } from "../common/file_name.tsx";
import { classes } from "../common/pointing.ts";
import { KeyRow } from "./key_row.tsx";
import { Notice } from "../common/notice.tsx";
import { ProblemList } from "./problem_list.tsx";
import { useSourceEditor } from "./use_source_editor.ts";
import { MaximiseButton, Maximised } from "../layout/maximise.tsx";

/** For more files than fit in tabs. */
export interface FileBrowser {
  readonly tabs: readonly SourceFile[];
  readonly labelOf: (name: string) => string;
  /** Goes before the tabs. */
  readonly toggle: ComponentChildren;
  /** Goes beside the code. */
  readonly tree: ComponentChildren;
}

interface EditorPaneProps {
  readonly files: readonly SourceFile[];
  readonly browser?: FileBrowser;
  /** Names where the files come from, if that can change. Each source has its own undo history. */
  readonly source?: string;
  /** Shows the files as changes to these. */
  readonly comparedWith?: readonly SourceFile[];
  /** The cursor moves here whenever this is a new object. */
  readonly jump?: Location;
  /** True until the first run has given anything. */
  readonly isWaitingForRun?: boolean;
  readonly shownName: Signal<string>;
  readonly opensAt: SourceLine;
  readonly isReadOnly: boolean;
  readonly diagnostics: readonly Diagnostic[];
  readonly failure: RunFailure | undefined;
  readonly costs: LineCosts;
  /** The line numbers of a stale result belong to older text, so they are not linked to this text. */
  readonly isStale: boolean;
  readonly highlight: Highlight;
  readonly notice?: string;
  /** Goes between the bar and the code. */
  readonly banner?: ComponentChildren;
  /** Set where another pane lists the diagnostics. They are still marked in the code. */
  readonly hidesProblems?: boolean;
  readonly problemsHeading?: ComponentChildren;
  readonly allClear?: string;
  readonly onEdit: (name: string, text: string) => void;
  /** Buttons for the bar above the editor. */
  readonly children?: ComponentChildren;
}

/** Scrolls the tabs alone. `scrollIntoView` would move a phone's page too. */
function revealShownTab(tabs: HTMLElement): void {
  const box = tabs.getBoundingClientRect();
  const { top, bottom } = tabs.querySelector('[aria-pressed="true"]')?.getBoundingClientRect() ?? box;
  tabs.scrollTop += Math.min(top - box.top, Math.max(bottom - box.bottom, 0));
}

export function EditorPane(props: EditorPaneProps): JSX.Element {
  const { files, source = "", comparedWith, shownName, opensAt, isReadOnly, diagnostics, costs, isStale, highlight } =
    props;
  const { browser } = props;
  const { selection } = highlight;
  const [jump, setJump] = useState<Location>();
  const [revealed, setRevealed] = useState<SourceLine>();
  const file = files.find(({ name }) => name === shownName.value) ?? files[0];
  const litLines = isStale ? [] : highlight.lines.filter((line) => files.some(({ name }) => name === line.file));
  const litHere = litLines.filter((line) => line.file === file.name).map(({ line }) => line);

  const latestFiles = useRef(files);
  latestFiles.current = files;
  const completionClient = useMemo(
    () => new CompletionClient(() => createWorker(pageBase()), () => latestFiles.current),
    [],
  );
  useLayoutEffect(() => (): void => completionClient.stop(), []);
  const { parent, editor, hasFailed, lacksAids } = useSourceEditor(
    {
      edited: (text) => props.onEdit(file.name, text),
      hovered(line): void {
        selection.hovered.value = line === undefined || isStale ? undefined : { kind: "line", file: file.name, line };
      },
      movedCursor(line): void {
        const pinned = selection.pinned.peek();
        const here = { kind: "line", file: file.name, line } as const;
        if (pinned?.kind !== "line" || !isSameLine(pinned, here)) selection.pinned.value = here;
      },
    },
    completionClient,
    props.isWaitingForRun ?? false,
  );

  // These are layout effects, because a deferred effect could hand the editor text older than what the user has typed.
  useLayoutEffect(() => {
    const openingLine = file.name === opensAt.file ? opensAt.line : 1;
    const original = comparedWith && (comparedWith.find(({ name }) => name === file.name)?.text ?? "");
    editor?.show(file, { source, isReadOnly, openingLine, original });
  }, [editor, file, source, isReadOnly]);
  useLayoutEffect(() => {
    if (file.name === opensAt.file) editor?.openAt(opensAt.line);
  }, [opensAt]);
  useLayoutEffect(() => {
    editor?.setDiagnostics(diagnostics.filter((diagnostic) => isInFile(diagnostic, file.name)));
  }, [editor, file.name, source, diagnostics]);
  useLayoutEffect(() => {
    if (!isStale) editor?.setCosts(costs.get(file.name) ?? new Map());
  }, [editor, file.name, source, costs]);
  useLayoutEffect(() => editor?.setLitLines(litHere), [editor, file, litHere.join()]);
  useLayoutEffect(() => jump && editor?.jumpTo(jump.line, jump.column), [jump]);
  useLayoutEffect(() => revealed && editor?.reveal(revealed.line), [revealed]);
  useLayoutEffect(() => {
    if (selection.pinned.value === undefined || litLines.length === 0) return;
    const line = litLines.find((line) => line.file === file.name) ?? litLines[0];
    if (editor?.hasCursorOn(line.line) && line.file === file.name) return;
    shownName.value = line.file;
    setRevealed({ ...line });
  }, [selection.pinned.value]);

  const tabs = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => revealShownTab(tabs.current!), [file.name, files.length]);

  const maximised = useContext(Maximised);
  const jumpTo = (place: Location): void => {
    // Another pane that fills the window would hide the line.
    if (maximised.value !== "editor") maximised.value = undefined;
    shownName.value = place.file;
    setJump({ ...place });
  };
  useLayoutEffect(() => props.jump && jumpTo(props.jump), [props.jump]);
  const differs = (name: string, text: string): boolean =>
    comparedWith !== undefined && !haveSameText([{ name, text }], comparedWith);
  const notice = hasFailed
    ? STRINGS.editor.loadFailed
    : props.notice ?? (lacksAids ? STRINGS.editor.aidsFailed : undefined);
  return (
    <section id="editor" class="editor-pane" aria-label={STRINGS.sections.editor}>
      <div class="pane-bar tabbed">
        {browser?.toggle}
        <div class="file-tabs" ref={tabs} role="group" aria-label={STRINGS.editor.files}>
          {(browser?.tabs ?? files).map(({ name, text }) => (
            <button
              key={name}
              type="button"
              class={classes(
                "plain",
                diagnostics.some((entry) => entry.severity === "error" && isInFile(entry, name)) && "has-error",
                name !== file.name && litLines.some((line) => line.file === name) && "lit",
              )}
              aria-label={differs(name, text) ? `${name}, ${STRINGS.editor.differs}` : name}
              title={name}
              aria-pressed={name === file.name}
              onClick={() => shownName.value = name}
            >
              <FileName name={browser?.labelOf(name) ?? name} />
              {differs(name, text) && <span class="diff-mark" title={STRINGS.editor.differs}>±</span>}
            </button>
          ))}
        </div>
        <div class="actions">{props.children}</div>
        <MaximiseButton pane="editor" />
      </div>
      {notice && <Notice text={notice} />}
      {props.banner}
      <div class="editor-row">
        {browser?.tree}
        <div class="editor-box">
          {!editor && <pre class="editor-placeholder" tabIndex={0}>{file.text}</pre>}
          <div class="editor-parent" ref={parent} />
        </div>
      </div>
      {editor && !isReadOnly && <KeyRow editor={editor} />}
      {props.problemsHeading}
      {!props.hidesProblems && (
        <ProblemList
          allClear={props.allClear}
          diagnostics={diagnostics}
          failure={props.failure}
          files={files}
          onJump={jumpTo}
        />
      )}
      <p class="editor-keys" aria-hidden="true">{STRINGS.editor.keyHelp}</p>
    </section>
  );
}

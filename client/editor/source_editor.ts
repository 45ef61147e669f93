import { defaultKeymap, history, historyKeymap, indentWithTab, undo } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { type Diagnostic as InlineDiagnostic, diagnosticCount, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type StateEffect, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import type { Diagnostic, SourceFile } from "../../core/cpp/mod.ts";
import type { CompletionClient } from "../completion/completion_client.ts";
import { diagnosticKind, isYaml } from "./diagnostic_kinds.ts";
import type { LineCost } from "../bits/line_costs.ts";
import { STRINGS } from "../strings/mod.ts";
import { assistance } from "./assistance.ts";
import { lightLines, lineMarks, showCosts } from "./line_marks.ts";
import { diffAgainst, firstChangedLine } from "./solution_diff.ts";
import { hangingIndent, softBreaks, syntaxClasses, TAB_SIZE } from "./theme.ts";

export interface EditorListener {
  edited(text: string): void;
  /** No line means that the pointer has left the text. */
  hovered(line: number | undefined): void;
  movedCursor(line: number): void;
}

export interface Showing {
  /** Files of one name from different sources, such as a draft and a link, have separate histories. */
  readonly source: string;
  readonly isReadOnly: boolean;
  /** The line that is scrolled to the top when the file is first shown. */
  readonly openingLine: number;
  /** The text that the file is shown as a change to. */
  readonly original?: string;
}

interface ParkedFile {
  readonly state: EditorState;
  readonly scroll: StateEffect<unknown>;
}

function offsetOf({ doc }: EditorState, line: number, column: number): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

/** A diagnostic has only a start, so the word there is underlined. Where no word is, the rest of the line is. */
function inlineDiagnostic(state: EditorState, diagnostic: Diagnostic): InlineDiagnostic {
  const at = offsetOf(state, diagnostic.line, diagnostic.column);
  const line = state.doc.lineAt(at);
  const codeStart = line.from + line.text.search(/\S|$/);
  return {
    from: Math.max(at, codeStart),
    to: at < codeStart ? line.to : Math.max(state.wordAt(at)?.to ?? line.to, Math.min(at + 1, line.to)),
    severity: diagnostic.severity === "note" ? "info" : diagnostic.severity,
    message: `${diagnosticKind(diagnostic)}: ${diagnostic.message}`,
  };
}

/** YAML allows no tabs. C++ is indented as its file already is. */
function indentOf({ name, text }: SourceFile): string {
  if (isYaml(name)) return "  ";
  return /^ {2,}\w/m.test(text) && !/^\t/m.test(text) ? " ".repeat(TAB_SIZE) : "\t";
}

function smallestChange(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** CodeMirror, showing one file at a time. Each file keeps its own cursor, scroll position and undo history. */
export class SourceEditor {
  private readonly view: EditorView;
  private readonly parked = new Map<string, ParkedFile>();
  private readonly resizing = new ResizeObserver(() => this.keepCursorInView());
  private shownKey?: string;
  private isReplacingText = false;
  private hoveredLine?: number;

  constructor(
    parent: HTMLElement,
    private readonly listener: EditorListener,
    private readonly completionClient: CompletionClient,
  ) {
    this.view = new EditorView({ parent });
    this.resizing.observe(parent);
  }

  show(file: SourceFile, showing: Showing): void {
    const key = `${showing.source}:${file.name}`;
    if (key !== this.shownKey) this.switchTo(key, file, showing);
    const before = this.view.state.doc.toString();
    if (before === file.text) return;
    const changes = smallestChange(before, this.view.state.toText(file.text).toString());
    this.isReplacingText = true;
    // This text was not typed here, so Ctrl+Z leaves it alone.
    this.view.dispatch({ changes, annotations: Transaction.addToHistory.of(false) });
    this.isReplacingText = false;
    // A small change, as from another tab, leaves the user where they were.
    if (changes.to - changes.from > before.length / 2) this.openAt(showing.openingLine);
  }

  type(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
    this.view.focus();
  }

  undo(): void {
    undo(this.view);
  }

  setDiagnostics(diagnostics: readonly Diagnostic[]): void {
    const { state } = this.view;
    if (diagnostics.length === 0 && diagnosticCount(state) === 0) return;
    this.view.dispatch(setDiagnostics(state, diagnostics.map((diagnostic) => inlineDiagnostic(state, diagnostic))));
  }

  setCosts(costs: ReadonlyMap<number, LineCost>): void {
    showCosts(this.view, costs);
  }

  setLitLines(lines: readonly number[]): void {
    lightLines(this.view, lines);
  }

  hasCursorOn(line: number): boolean {
    const { state, hasFocus } = this.view;
    return hasFocus && state.doc.lineAt(state.selection.main.head).number === line;
  }

  /** Scrolls no further than it must, and leaves the cursor alone. */
  reveal(line: number): void {
    this.view.dispatch({ effects: EditorView.scrollIntoView(offsetOf(this.view.state, line, 1), { yMargin: 40 }) });
  }

  jumpTo(line: number, column: number): void {
    const anchor = offsetOf(this.view.state, line, column);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
    this.view.dom.scrollIntoView({ block: "nearest" });
  }

  destroy(): void {
    this.resizing.disconnect();
    this.view.destroy();
  }

  openAt(line: number): void {
    const anchor = offsetOf(this.view.state, line, 1);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "start" }) });
  }

  private switchTo(key: string, file: SourceFile, showing: Showing): void {
    const { view } = this;
    if (this.shownKey) this.parked.set(this.shownKey, { state: view.state, scroll: view.scrollSnapshot() });
    this.shownKey = key;
    // A diff's state is never reused, since the text that it is compared with may have changed.
    const parked = showing.original === undefined ? this.parked.get(key) : undefined;
    view.setState(parked?.state ?? EditorState.create({ doc: file.text, extensions: this.setUp(file, showing) }));
    const changedLine = firstChangedLine(view.state);
    if (parked) view.dispatch({ effects: parked.scroll });
    else this.openAt(changedLine === undefined ? showing.openingLine : changedLine - 3);
  }

  private setUp(file: SourceFile, { isReadOnly, original }: Showing): Extension {
    return [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), syntaxClasses, lineMarks],
      [isYaml(file.name) ? [] : cpp(), assistance(this.completionClient, file.name)],
      original === undefined ? [] : diffAgainst(original),
      matchMedia("(max-width: 560px)").matches ? softBreaks : [],
      [EditorView.lineWrapping, hangingIndent, EditorState.tabSize.of(TAB_SIZE)],
      indentUnit.of(indentOf(file)),
      keymap.of([
        ...defaultKeymap,
        ...historyKeymap,
        { key: "F8", run: nextDiagnostic },
        ...isReadOnly ? [] : [indentWithTab],
      ]),
      EditorState.readOnly.of(isReadOnly),
      EditorView.contentAttributes.of({ "aria-label": STRINGS.editor.label({ file: file.name }), tabindex: "0" }),
      // Keeps the cursor clear of the list of problems, which can cover the last lines.
      EditorView.scrollMargins.of(() => ({ bottom: 70 })),
      EditorView.updateListener.of((update) => this.report(update)),
      EditorView.scrollHandler.of((view, { head }, { y, yMargin }) => {
        // CodeMirror would scroll the page too, which on a phone carries the user away from the prose.
        if (view.hasFocus && y !== "start") return false;
        const { scrollDOM, documentPadding } = view;
        const { top, bottom } = view.lineBlockAt(head);
        const highest = top + documentPadding.top - yMargin;
        const lowest = y === "nearest" ? bottom + documentPadding.top + yMargin - scrollDOM.clientHeight : highest;
        scrollDOM.scrollTop = Math.min(highest, Math.max(lowest, scrollDOM.scrollTop));
        return true;
      }),
      EditorView.domEventObservers({
        pointermove: ({ pointerType, clientY }, view) => {
          if (pointerType === "touch") return;
          this.hover(view.state.doc.lineAt(view.lineBlockAtHeight(clientY - view.documentTop).from).number);
        },
        pointerleave: () => this.hover(undefined),
        keydown: () => this.hover(undefined),
      }),
    ];
  }

  private hover(line: number | undefined): void {
    if (line !== this.hoveredLine) this.listener.hovered(line);
    this.hoveredLine = line;
  }

  /** A phone's keyboard takes half of the editor away, perhaps the half with the cursor. */
  private keepCursorInView(): void {
    const { hasFocus, state } = this.view;
    if (hasFocus) this.view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head) });
  }

  private report({ docChanged, state, transactions }: ViewUpdate): void {
    if (this.isReplacingText) return;
    if (docChanged) this.listener.edited(state.doc.toString());
    if (docChanged || transactions.some((transaction) => transaction.isUserEvent("select"))) {
      this.listener.movedCursor(state.doc.lineAt(state.selection.main.head).number);
    }
  }
}

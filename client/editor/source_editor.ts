import { defaultKeymap, history, historyKeymap, indentWithTab, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import type { Diagnostic, SourceFile } from "../../core/cpp/mod.ts";
import type { CompletionClient } from "../completion/completion_client.ts";
import { assistance, type Download } from "./assistance.ts";
import { cppSyntax } from "./cpp_syntax.ts";
import { isYaml } from "./diagnostic_kinds.ts";
import type { LineCost } from "../bits/line_costs.ts";
import { STRINGS } from "../strings/mod.ts";
import { lightLines, lineMarks, offsetOf, showCosts } from "./line_marks.ts";
import { hangingIndent, softBreaks, TAB_SIZE } from "./theme.ts";

export interface EditorListener {
  edited(text: string): void;
  /** No line means that the pointer has left the text. */
  hovered(line: number | undefined): void;
  movedCursor(line: number): void;
  /** Completion, underlines or the view of changes could not be downloaded. */
  lacksAids(): void;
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

/**
 * CodeMirror, showing one file at a time. Each file keeps its own cursor, scroll position and undo history. Its aids
 * are downloaded when each is first needed, and the text can be edited without them.
 */
export class SourceEditor {
  private readonly view: EditorView;
  private readonly parked = new Map<string, ParkedFile>();
  private readonly resizing = new ResizeObserver(() => this.keepCursorInView());
  private readonly download: Download = (part) => part.catch(() => void this.listener.lacksAids());
  private shown?: { readonly key: string };
  private underlines?: typeof import("./underlines.ts");
  private diagnostics: readonly Diagnostic[] = [];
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
    if (key !== this.shown?.key) this.switchTo(key, file, showing);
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
    this.diagnostics = diagnostics;
    if (this.underlines) return this.underlines.underline(this.view, diagnostics);
    if (diagnostics.length === 0) return;
    this.download(import("./underlines.ts")).then((underlines) => {
      this.underlines = underlines;
      underlines?.underline(this.view, this.diagnostics);
    });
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
    if (this.shown) this.parked.set(this.shown.key, { state: view.state, scroll: view.scrollSnapshot() });
    this.shown = { key };
    // A diff's state is never reused, since the text that it is compared with may have changed.
    const parked = showing.original === undefined ? this.parked.get(key) : undefined;
    view.setState(parked?.state ?? EditorState.create({ doc: file.text, extensions: this.setUp(file, showing) }));
    if (parked) view.dispatch({ effects: parked.scroll });
    else this.openAt(showing.openingLine);
    if (showing.original !== undefined) this.showChangesTo(showing.original);
  }

  /** The file then opens at the first change. */
  private async showChangesTo(original: string): Promise<void> {
    const { shown, view } = this;
    const diff = await this.download(import("./solution_diff.ts"));
    if (!diff || this.shown !== shown) return;
    view.dispatch({ effects: StateEffect.appendConfig.of(diff.diffAgainst(original)) });
    const changedLine = diff.firstChangedLine(view.state);
    if (changedLine !== undefined) this.openAt(changedLine - 3);
  }

  private setUp(file: SourceFile, { isReadOnly }: Showing): Extension {
    return [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), lineMarks],
      isYaml(file.name) ? [] : cppSyntax,
      assistance(this.completionClient, file.name, this.download),
      keymap.of([{ key: "F8", run: (view) => this.underlines?.nextDiagnostic(view) ?? false }]),
      matchMedia("(max-width: 560px)").matches ? softBreaks : [],
      [EditorView.lineWrapping, hangingIndent, EditorState.tabSize.of(TAB_SIZE)],
      indentUnit.of(indentOf(file)),
      keymap.of([...defaultKeymap, ...historyKeymap, ...isReadOnly ? [] : [indentWithTab]]),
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

import {
  acceptCompletion,
  autocompletion,
  type Completion as CompletionOption,
  type CompletionContext,
  completionKeymap,
  type CompletionResult,
  currentCompletions,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import type { Completion } from "../completion/completion.ts";
import type { CompletionClient } from "../completion/completion_client.ts";
import { HELP_STRINGS } from "../strings/help.ts";
import { STRINGS, wordFor } from "../strings/mod.ts";

type Ask = (state: EditorState, nameAt: number, name?: string) => Promise<Completion[]>;

function helpLines({ name, at, comment }: Completion): string[] {
  const lines = [
    comment ?? wordFor(HELP_STRINGS, name),
    at && STRINGS.editor.declaredIn({ place: `${at.file}:${at.line}` }),
  ];
  return lines.filter((line) => line !== undefined);
}

function helpElement(completion: Completion): HTMLElement {
  const element = (tag: string, textContent: string): Node =>
    Object.assign(document.createElement(tag), { textContent });
  const box = Object.assign(document.createElement("div"), { className: "name-help" });
  box.append(
    ...completion.signatures.map((text) => element("code", text)),
    ...helpLines(completion).map((text) => element("p", text)),
  );
  return box;
}

function isInProse(state: EditorState, position: number): boolean {
  return /Comment|String|CharLiteral|Number/.test(syntaxTree(state).resolveInner(position, -1).name);
}

function optionOf(completion: Completion): CompletionOption {
  const isExplained = wordFor(HELP_STRINGS, completion.name) !== undefined;
  return {
    label: completion.name,
    type: completion.kind === "macro" ? "function" : completion.kind,
    // The user's own names first, then those that the course is about.
    boost: completion.at ? 2 : isExplained ? 1 : 0,
    info: completion.kind === "keyword" && !isExplained ? undefined : () => helpElement(completion),
  };
}

async function complete(context: CompletionContext, ask: Ask): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const from = context.matchBefore(/\w*/)!.from;
  const followsAccess = /(\.|->|::)$/.test(state.sliceDoc(Math.max(0, from - 2), from));
  const isDirective = context.matchBefore(/^\s*#\s*(\w*|(include|pragma)\b.*)/) !== null;
  if (state.readOnly || isInProse(state, pos) || isDirective || !(explicit || followsAccess || pos - from >= 2)) {
    return null;
  }
  return { from, options: (await ask(state, from)).map(optionOf), validFor: /^\w*$/ };
}

/**
 * Enter accepts a name that the user moved to, or one that finishes the word. After a word that is whole already, or
 * that the name only resembles, it is left to start a new line.
 */
function acceptIfWanted(view: EditorView): boolean {
  const { state } = view;
  if (selectedCompletionIndex(state)) return acceptCompletion(view);
  const { head } = state.selection.main;
  const typed = /\w*$/.exec(state.sliceDoc(state.doc.lineAt(head).from, head))![0];
  const names = currentCompletions(state).map(({ label }) => label);
  const isWhole = names.includes(typed) ||
    state.doc.toString().split(/\W+/).filter((word) => word === typed).length > 1;
  const isFinished = names[0]?.toLowerCase().startsWith(typed.toLowerCase());
  return isFinished && (typed === "" || !isWhole) && acceptCompletion(view);
}

async function explain(
  state: EditorState,
  position: number,
  ask: Ask,
): Promise<(Tooltip & { completion: Completion }) | null> {
  const word = state.wordAt(position);
  if (word === null || isInProse(state, word.to)) return null;
  const [completion] = await ask(state, word.from, state.sliceDoc(word.from, word.to));
  if (completion === undefined || (completion.kind === "keyword" && helpLines(completion).length === 0)) return null;
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom: helpElement(completion) }), completion };
}

const setAskedHelp = StateEffect.define<Tooltip | null>();

/** The tooltip that F1 opened. It closes when the cursor moves. */
const askedHelp = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, selection, docChanged }): Tooltip | null {
    const asked = effects.find((effect) => effect.is(setAskedHelp));
    return asked ? asked.value : selection || docChanged ? null : shown;
  },
  provide: (field) => showTooltip.from(field),
});

async function explainAtCursor(view: EditorView, ask: Ask): Promise<void> {
  const { doc, selection } = view.state;
  const tooltip = await explain(view.state, selection.main.head, ask);
  if (tooltip === null || view.state.doc !== doc) return;
  const spoken = [...tooltip.completion.signatures, ...helpLines(tooltip.completion)].join(". ");
  view.dispatch({ effects: [setAskedHelp.of(tooltip), EditorView.announce.of(spoken)] });
}

/** Completion, and help on a name by pointer or by F1. */
export function assistance(client: CompletionClient, fileName: string): Extension {
  const ask: Ask = (state, nameAt, name) => client.ask({ name: fileName, text: state.doc.toString() }, nameAt, name);
  return [
    autocompletion({
      override: [(context) => complete(context, ask)],
      maxRenderedOptions: 50,
      icons: false,
      defaultKeymap: false,
    }),
    Prec.highest(
      keymap.of(
        completionKeymap.map((binding) => binding.key === "Enter" ? { ...binding, run: acceptIfWanted } : binding),
      ),
    ),
    hoverTooltip((view, position) => explain(view.state, position, ask), { hideOnChange: true, hoverTime: 500 }),
    askedHelp,
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      {
        key: "F1",
        run(view): boolean {
          explainAtCursor(view, ask);
          return true;
        },
      },
      {
        key: "Escape",
        run(view): boolean {
          view.dispatch({ effects: setAskedHelp.of(null) });
          return false;
        },
      },
    ]),
    EditorState.phrases.of({ Completions: STRINGS.editor.completions }),
  ];
}

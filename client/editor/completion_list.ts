/** The list of completions. `assistance.ts` downloads it when it is first wanted. */
import {
  acceptCompletion,
  autocompletion,
  type Completion as CompletionOption,
  type CompletionContext,
  completionKeymap,
  type CompletionResult,
  currentCompletions,
  selectedCompletionIndex,
  startCompletion,
} from "@codemirror/autocomplete";
import { EditorState, Facet, Prec, StateEffect } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Completion } from "../completion/completion.ts";
import { HELP_STRINGS } from "../strings/help.ts";
import { STRINGS, wordFor } from "../strings/mod.ts";
import { type Ask, completedFrom } from "./assistance.ts";
import { helpElement } from "./name_help.ts";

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

async function complete({ state, pos, explicit }: CompletionContext, ask: Ask): Promise<CompletionResult | null> {
  const from = completedFrom(state, pos, explicit);
  return from === undefined ? null : { from, options: (await ask(state, from)).map(optionOf), validFor: /^\w*$/ };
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

const hasList = Facet.define<true, boolean>({ combine: (marks) => marks.length > 0 });

/** Does nothing in a file that has the list already. */
export function addAndOpen(view: EditorView, ask: Ask, isAsked: boolean): void {
  if (view.state.facet(hasList)) return;
  const keys = completionKeymap.map((binding) =>
    binding.key === "Enter" ? { ...binding, run: acceptIfWanted } : binding
  );
  view.dispatch({
    effects: StateEffect.appendConfig.of([
      hasList.of(true),
      autocompletion({
        override: [(context) => complete(context, ask)],
        maxRenderedOptions: 50,
        icons: false,
        defaultKeymap: false,
      }),
      Prec.highest(keymap.of([...keys, { key: "Tab", run: acceptCompletion }])),
      EditorState.phrases.of({ Completions: STRINGS.editor.completions }),
    ]),
  });
  // A list that was asked for stays open past the end of its word, so one that typing wants is opened as by typing.
  if (isAsked) startCompletion(view);
  else view.dispatch({ userEvent: "input.type" });
}

/** Completion, and help on a name by pointer or by F1. This part only notices that one is wanted, and downloads it. */
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip, type ViewUpdate } from "@codemirror/view";
import type { Completion } from "../completion/completion.ts";
import type { CompletionClient } from "../completion/completion_client.ts";
import { isInProse } from "./cpp_syntax.ts";
import type { NameHelp } from "./name_help.ts";

export type Ask = (state: EditorState, nameAt: number, name?: string) => Promise<Completion[]>;

/** Waits for a part of the editor that is downloaded on first use. If that fails, it tells the user and gives nothing. */
export type Download = <Part>(part: Promise<Part>) => Promise<Part | undefined>;

/** Where the name starts that is to be completed at `position`, if one is. `isAsked` means by Ctrl+Space. */
export function completedFrom(state: EditorState, position: number, isAsked: boolean): number | undefined {
  const before = state.sliceDoc(state.doc.lineAt(position).from, position);
  const isDirective = /^\s*#\s*(\w*|(include|pragma)\b.*)$/.test(before);
  if (state.readOnly || isInProse(state, position) || isDirective) return undefined;
  const [, access, typed] = /(\.|->|::)?(\w*)$/.exec(before.slice(-250))!;
  return isAsked || access || typed.length >= 2 ? position - typed.length : undefined;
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

function helpOnNames(ask: Ask, download: Download): Extension {
  const explain = async (state: EditorState, position: number): Promise<NameHelp | null> => {
    const word = state.wordAt(position);
    if (word === null || isInProse(state, word.to)) return null;
    return (await download(import("./name_help.ts")))?.helpOn(state, word, ask) ?? null;
  };
  const explainAtCursor = (view: EditorView): boolean => {
    const { doc, selection } = view.state;
    explain(view.state, selection.main.head).then((help) => {
      if (help === null || view.state.doc !== doc) return;
      view.dispatch({ effects: [setAskedHelp.of(help), EditorView.announce.of(help.spoken)] });
    });
    return true;
  };
  const close = (view: EditorView): boolean => {
    view.dispatch({ effects: setAskedHelp.of(null) });
    return false;
  };
  return [
    hoverTooltip((view, position) => explain(view.state, position), { hideOnChange: true, hoverTime: 500 }),
    askedHelp,
    keymap.of([{ key: "F1", run: explainAtCursor }, { key: "Escape", run: close }]),
  ];
}

/** Adds the list of completions to a file at the first key that would open it. From then on the list opens itself. */
function completionOnDemand(ask: Ask, download: Download): Extension {
  const open = (view: EditorView, isAsked: boolean): boolean => {
    const { doc, selection } = view.state;
    if (completedFrom(view.state, selection.main.head, isAsked) === undefined) return false;
    download(import("./completion_list.ts")).then((list) => {
      // After a later key, that key decides.
      if (view.state.doc === doc && view.state.selection.eq(selection)) list?.addAndOpen(view, ask, isAsked);
    });
    return true;
  };
  return [
    EditorView.updateListener.of(({ view, transactions }: ViewUpdate) => {
      if (transactions.some((transaction) => transaction.isUserEvent("input.type"))) open(view, false);
    }),
    keymap.of([{ key: "Ctrl-Space" }, { mac: "Alt-`" }, { mac: "Alt-i" }].map((key) => ({
      ...key,
      run: (view: EditorView) => open(view, true),
    }))),
  ];
}

export function assistance(client: CompletionClient, fileName: string, download: Download): Extension {
  const ask: Ask = (state, nameAt, name) => client.ask({ name: fileName, text: state.doc.toString() }, nameAt, name);
  return [helpOnNames(ask, download), completionOnDemand(ask, download)];
}

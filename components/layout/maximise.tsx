import { type Signal, signal } from "@preact/signals";
import { createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { storedPreferences, storeMaximised } from "../../client/storage/preferences.ts";
import { STRINGS } from "../../client/strings/mod.ts";

/** The id of a pane's element. */
export type PaneId = keyof typeof STRINGS.layout.panes;

/** The pane that fills the workbench, if any does. */
export const Maximised = createContext<Signal<PaneId | undefined>>(signal());

/** Escape closes these, or leaves them, so it does not also restore the panes. */
const USES_ESCAPE = ".cm-editor, dialog, input, select, .network-settings[open], .play-pane.is-live";

const ICONS = {
  maximise: "M9 2h5v5M14 2L9.5 6.5M7 14H2V9M2 14l4.5-4.5",
  restore: "M14 7H9V2M9 7l5-5M2 9h5v5M7 9l-5 5",
} as const;

/** Each `page` remembers its own maximised pane, so a new lesson opens with its task in view. */
export function useMaximised(page: string): Signal<PaneId | undefined> {
  const maximised = useMemo(() => signal<PaneId>(), [page]);
  useLayoutEffect(() => {
    const stored = storedPreferences().maximised?.[page];
    const panes = Object.keys(STRINGS.layout.panes) as PaneId[];
    let saved = maximised.value = panes.find((id) => id === stored && document.getElementById(id));
    const stopSaving = maximised.subscribe((pane) => {
      if (pane !== saved) storeMaximised(page, saved = pane);
    });
    const restoreOnEscape = ({ key, target }: KeyboardEvent): void => {
      if (key !== "Escape" || (target as Element).closest(USES_ESCAPE)) return;
      const isPanelOpen = [...document.querySelectorAll<HTMLElement>("[popover]")].some((it) => it.offsetWidth > 0);
      if (!isPanelOpen) maximised.value = undefined;
    };
    addEventListener("keydown", restoreOnEscape, { capture: true });
    return (): void => {
      stopSaving();
      removeEventListener("keydown", restoreOnEscape, { capture: true });
    };
  }, [page]);
  return maximised;
}

/** Goes in a pane's top bar, or in the pane itself, and is drawn at the top right. `offer` replaces its label. */
export function MaximiseButton({ pane, offer }: { pane: PaneId; offer?: string }): JSX.Element {
  const maximised = useContext(Maximised);
  const action = maximised.value === pane ? "restore" : "maximise";
  const words = STRINGS.layout;
  const label = action === "restore" ? words.restore : offer ?? words.maximise({ pane: words.panes[pane] });
  return (
    <button
      type="button"
      class={`pane-button ${action}`}
      title={label}
      aria-label={label}
      onClick={() => maximised.value = action === "maximise" ? pane : undefined}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[action]} />
      </svg>
    </button>
  );
}

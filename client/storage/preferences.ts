import type { Json, JsonObject } from "../../core/unreal/values/value_shapes.ts";
import { asObject } from "../values/form_values.ts";
import { StorageSlot } from "./storage_slot.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const SIZES = ["normal", "projector"] as const;

export interface Look {
  readonly theme: typeof THEMES[number];
  readonly size: typeof SIZES[number];
}

export interface Preferences extends Look {
  /** The language that was last chosen in the settings. */
  readonly language?: string;
  /** The learner's name, for exports. */
  readonly name?: string;
  /** The panes that were resized, as `network-left`, each in percent of the window's width or height. */
  readonly panes?: Readonly<Record<string, number>>;
  /** The pane that fills the window, by lesson or kind of playground. */
  readonly maximised?: Readonly<Record<string, string>>;
}

const PANE_PROPERTY = "--pane-";

function asLook({ theme, size }: { theme?: unknown; size?: unknown }): Look {
  return {
    theme: THEMES.find((name) => name === theme) ?? "system",
    size: SIZES.find((name) => name === size) ?? "normal",
  };
}

function validEntries<Value extends Json>(
  stored: Json | undefined,
  isValid: (value: Json) => value is Value,
): Record<string, Value> | undefined {
  const entries = Object.entries(asObject(stored)).filter((entry): entry is [string, Value] => isValid(entry[1]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A part that is missing or damaged takes its default, and the other parts are kept. */
function asPreferences(stored: JsonObject): Preferences {
  return {
    ...asLook(stored),
    language: typeof stored.language === "string" ? stored.language : undefined,
    name: typeof stored.name === "string" ? stored.name : undefined,
    panes: validEntries(stored.panes, (size): size is number => typeof size === "number" && size >= 0 && size <= 100),
    maximised: validEntries(stored.maximised, (pane) => typeof pane === "string"),
  };
}

const slot = new StorageSlot<Preferences>(() => localStorage, "replab:preferences", {
  version: 1,
  read: asPreferences,
  write: (preferences) => preferences,
});

export function storedPreferences(): Preferences {
  return slot.load().value ?? asLook({});
}

export function storePreferences(change: (stored: Preferences) => Partial<Preferences>): void {
  slot.update((stored = shownLook()) => ({ ...stored, ...change(stored) }));
}

/** Calls `changed` when another tab may have changed them. Returns the function that stops it. */
export function watchPreferences(changed: () => void): () => void {
  return slot.watch(changed);
}

// The look and the panes' sizes are kept on the root element, where the styles read them, so they also work without
// storage.

export function shownLook(): Look {
  return asLook(document.documentElement.dataset);
}

export function chooseLook(change: Partial<Look>): void {
  Object.assign(document.documentElement.dataset, change);
  storePreferences(shownLook);
}

/** Shows a size without storing it. With no size, the pane takes its default. */
export function showPaneSize(name: string, percent: number | undefined): void {
  document.documentElement.style.setProperty(PANE_PROPERTY + name, `${percent ?? ""}`);
}

export function choosePaneSize(name: string, percent: number | undefined): void {
  showPaneSize(name, percent);
  storePreferences(({ panes }) => ({ panes: withEntry(panes, name, percent) }));
}

function showPaneSizes(panes: Preferences["panes"] = {}): void {
  const { style } = document.documentElement;
  for (const property of Array.from(style)) if (property.startsWith(PANE_PROPERTY)) style.removeProperty(property);
  for (const [name, percent] of Object.entries(panes)) showPaneSize(name, percent);
}

export function resetPaneSizes(): void {
  showPaneSizes();
  storePreferences(() => ({ panes: undefined }));
}

export function storeMaximised(page: string, pane: string | undefined): void {
  storePreferences(({ maximised }) => ({ maximised: withEntry(maximised, page, pane) }));
}

function withEntry<Value>(
  entries: Readonly<Record<string, Value>> = {},
  key: string,
  value: Value | undefined,
): Record<string, Value> {
  const { [key]: _replaced, ...others } = entries;
  return value === undefined ? others : { ...others, [key]: value };
}

/** Applies what is stored, now and whenever another tab changes it. */
export function followPreferences(): void {
  const apply = (): void => {
    const { value } = slot.load();
    if (value === undefined) return;
    Object.assign(document.documentElement.dataset, asLook(value));
    showPaneSizes(value.panes);
  };
  apply();
  slot.watch(apply);
}

import { StorageSlot } from "./storage_slot.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const SIZES = ["normal", "projector"] as const;

export interface Preferences {
  readonly theme: typeof THEMES[number];
  readonly size: typeof SIZES[number];
}

function asPreferences({ theme, size }: { theme?: unknown; size?: unknown }): Preferences {
  return {
    theme: THEMES.find((name) => name === theme) ?? "system",
    size: SIZES.find((name) => name === size) ?? "normal",
  };
}

const slot = new StorageSlot<Preferences>(() => localStorage, "replab:preferences", {
  version: 1,
  read: asPreferences,
  write: (preferences) => preferences,
});

// Preferences are kept as attributes of the root element, where the styles read them, so they also work without
// storage.

export function shownPreferences(): Preferences {
  return asPreferences(document.documentElement.dataset);
}

export function choosePreferences(change: Partial<Preferences>): void {
  Object.assign(document.documentElement.dataset, change);
  slot.update(shownPreferences);
}

/** Applies what is stored, now and whenever another tab changes it. */
export function followPreferences(): void {
  const apply = (): void => {
    Object.assign(document.documentElement.dataset, slot.load().value);
  };
  apply();
  slot.watch(apply);
}

/**
 * The keys that play listens to, by their names in Unreal's `EKeys`. Tab, Escape and the keys of the browser's
 * shortcuts are left out, so that play never traps the keyboard.
 */

export interface PlayKey {
  /** The key's `KeyboardEvent.code`, which goes by its place and not by the layout. */
  readonly code: string;
  /** What is printed on it. */
  readonly cap: string;
}

const DIGITS = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
const ARROWS = { Up: "↑", Down: "↓", Left: "←", Right: "→" };

export const PLAY_KEYS: Readonly<Record<string, PlayKey>> = {
  ...Object.fromEntries([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((cap) => [cap, { code: `Key${cap}`, cap }])),
  ...Object.fromEntries(DIGITS.map((name, digit) => [name, { code: `Digit${digit}`, cap: `${digit}` }])),
  ...Object.fromEntries(Object.entries(ARROWS).map(([name, cap]) => [name, { code: `Arrow${name}`, cap }])),
  SpaceBar: { code: "Space", cap: "Space" },
  LeftShift: { code: "ShiftLeft", cap: "Shift" },
  RightShift: { code: "ShiftRight", cap: "Right Shift" },
  /** On the played machine's map. */
  LeftMouseButton: { code: "Mouse0", cap: "Click" },
  Enter: { code: "Enter", cap: "Enter" },
};

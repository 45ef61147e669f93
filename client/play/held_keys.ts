import type { KeyBinding } from "../../core/scenario/mod.ts";

export type InputChange = { readonly press: string; readonly value?: readonly number[] } | { readonly release: string };

/** What is down, by what holds it: a key's code, or a finger. Several may hold one key. */
export type HeldKeys = ReadonlyMap<string, KeyBinding>;

/** Each input that is down, with the sum of its keys' values. Opposite keys cancel out. */
function inputsOf(held: HeldKeys): Map<string, readonly number[] | undefined> {
  const keys = new Map([...held.values()].map((binding) => [binding.key, binding]));
  const inputs = new Map<string, readonly number[] | undefined>();
  for (const [input, bindings] of Map.groupBy(keys.values(), ({ input }) => input)) {
    const length = Math.max(...bindings.map(({ value }) => value?.length ?? 0));
    const sum = Array.from({ length }, (_, axis) => bindings.reduce((sum, { value }) => sum + (value?.[axis] ?? 0), 0));
    if (length === 0) inputs.set(input, undefined);
    else if (bindings.length === 1 || sum.some((part) => part !== 0)) inputs.set(input, sum);
  }
  return inputs;
}

/** The presses and releases that lead from one set of keys to another. */
export function changesBetween(before: HeldKeys, after: HeldKeys): InputChange[] {
  const [old, now] = [inputsOf(before), inputsOf(after)];
  return [
    ...[...old.keys()].filter((input) => !now.has(input)).map((release) => ({ release })),
    ...[...now].filter(([input, value]) => !old.has(input) || `${old.get(input)}` !== `${value}`)
      .map(([press, value]) => value ? { press, value } : { press }),
  ];
}

/** Assertions about a page. Each waits for its condition, since a busy machine can be late with any change. */
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import type { Locator } from "playwright-core";

/** Long enough for a loaded machine. Nothing waits this long when all is well. */
export const PATIENCE_MS = 90_000;
const RETRY_AFTER_MS = 50;

/** Runs `check` until its assertions pass, and returns its result. When patience runs out, it throws the last failure. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  const deadlineMs = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      // Halfway through a change, a locator can also match twice or an element have no box, so any error is retried.
      const isPageGone = /(Page|Target) crashed|has been closed/.test(`${error}`);
      if (isPageGone || performance.now() > deadlineMs) throw error;
    }
    await delay(RETRY_AFTER_MS);
  }
}

/** Waits until `read` gives `expected`, or text that matches it, and returns what it gave. */
export function assertBecomes<Value>(read: () => Promise<Value>, expected: Value | RegExp, message?: string) {
  return eventually(async () => {
    const actual = await read();
    const described = message && `${message}: got ${JSON.stringify(actual)}, and expected ${expected}`;
    const failure = described ? [described] as const : [] as const;
    if (expected instanceof RegExp) assert.match(String(actual), expected, ...failure);
    else assert.deepEqual(actual, expected, ...failure);
    return actual;
  });
}

export function assertText(locator: Locator, expected: string | RegExp, message?: string) {
  return assertBecomes(() => locator.innerText(), expected, message);
}

export function assertNoText(locator: Locator, unwanted: RegExp) {
  return eventually(async () => assert.doesNotMatch(await locator.innerText(), unwanted));
}

export function assertValue(locator: Locator, expected: string | RegExp) {
  return assertBecomes(() => locator.inputValue(), expected);
}

export function assertCount(locator: Locator, expected: number, message?: string) {
  return assertBecomes(() => locator.count(), expected, message);
}

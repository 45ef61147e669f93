/**
 * Work that pauses often, so that its caller can show a result early or drop it. Each pause yields a function that gives
 * the result so far, if there is one yet. That can be costly: the caller has the clock, and decides when to ask.
 */
export type RunProgress<Result> = Generator<() => Result | undefined, Result>;

export function finished<Result>(progress: Generator<unknown, Result>): Result {
  for (;;) {
    const step = progress.next();
    if (step.done) return step.value;
  }
}

/** Runs `inner` as a part of larger work, whose result so far is `view` of the inner pause. */
export function* within<Pause, Inner, Outer>(
  inner: Generator<Pause, Inner>,
  view: (pause: Pause) => Outer | undefined,
): Generator<() => Outer | undefined, Inner> {
  try {
    for (;;) {
      const step = inner.next();
      if (step.done) return step.value;
      yield (): Outer | undefined => view(step.value);
    }
  } finally {
    // Work that is dropped must end too, so that it hands back what it holds.
    inner.return(undefined as Inner);
  }
}

/**
 * Runs that pause often, so that the page can show a result early or abandon the run when the user types. They are
 * generators: the core has no clock, and the caller decides how long to go on. Pausing never changes a run's result.
 */

/**
 * Each pause yields a function that gives the result so far, if there is one yet. Calling that function can be costly,
 * so a caller need not do so at every pause.
 */
export type RunProgress<Result> = Generator<() => Result | undefined, Result>;

/** Runs `progress` to its end without pausing. */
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
    // If the outer run is abandoned, this runs the `finally` blocks of `inner`, which release its engine.
    inner.return(undefined as Inner);
  }
}

import { useRef } from "preact/hooks";

interface Memory<Result> {
  readonly subject: unknown;
  readonly latest?: Result;
  readonly previous?: Result;
}

/**
 * The finished result from before the last change that made a difference, so that a new comment does not wipe out the
 * comparison. Results about another `subject`, and those that stop short, are not compared.
 */
export function usePrevious<Result>(
  result: Result | undefined,
  isSettled: boolean,
  subject: unknown,
  isSame: (first: Result, second: Result) => boolean,
): Result | undefined {
  const memory = useRef<Memory<Result>>({ subject });
  if (memory.current.subject !== subject) memory.current = { subject };
  const { latest, previous } = memory.current;
  if (isSettled && result !== undefined && result !== latest) {
    memory.current = { subject, latest: result, previous: latest && isSame(latest, result) ? previous : latest };
  }
  return result === memory.current.latest ? memory.current.previous : undefined;
}

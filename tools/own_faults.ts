/** How every command reports a bug in RepLab, so that no script takes one for a failed check, which exits with 1. */

export const OWN_FAULT_STATUS = 3;

export const OUT_OF_MEMORY =
  "RepLab ran out of memory, so this says nothing about your code. Try a smaller input, or a machine with more memory.";

export function describeOwnFault(error: unknown): string {
  if (error instanceof RangeError && /allocation failed/i.test(error.message)) return OUT_OF_MEMORY;
  const detail = error instanceof Error ? error.stack ?? `${error}` : Deno.inspect(error);
  return `RepLab itself failed. This is a bug in RepLab, and not in your code. Please report it, with your input and:\n${detail}`;
}

/** From here on, an uncaught error or an unhandled rejection is given to `print`, and ends the process. */
export function exitOnOwnFaults(print: (message: string) => void): void {
  const fail = (error: unknown): never => {
    print(describeOwnFault(error));
    Deno.exit(OWN_FAULT_STATUS);
  };
  addEventListener("error", ({ error, message }) => fail(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
}

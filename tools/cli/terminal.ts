/**
 * What every command prints through: its output, its messages and its progress. Writes are synchronous, so they keep
 * their order and show while a run holds the thread. A reader that goes away, as `head` does, is no error.
 */

/** A command that ends sooner shows no progress. */
const QUIET_MS = { terminal: 1000, log: 5000 };
const PROGRESS_EVERY_MS = { terminal: 100, log: 10_000 };
/** In characters. */
const CHUNK_LENGTH = 1 << 16;
const ERASE_LINE = "\r\x1b[K";

/** The output could not be written, as on a full disk. */
export class OutputError extends Error {}

/** Escapes control characters, so that the terminal does not take the user's text for commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

interface Sink {
  writeSync(bytes: Uint8Array): number;
}

/** Returns false if the reader has gone. */
function write(sink: Sink, text: string): boolean {
  for (let rest = new TextEncoder().encode(text); rest.length > 0;) {
    try {
      rest = rest.subarray(sink.writeSync(rest));
    } catch (error) {
      if (error instanceof Deno.errors.BrokenPipe || error instanceof Deno.errors.ConnectionReset) return false;
      // Another program that shares the pipe has made it non-blocking, and it is full.
      if (error instanceof Deno.errors.WouldBlock) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      else if (sink === Deno.stderr) return false;
      else throw new OutputError((error as Error).message);
    }
  }
  return true;
}

/** Says how far a command is: in one line that is rewritten on a terminal, and now and then in a log. */
export class ProgressLine {
  private dueMs: number;
  private isShown = false;

  /** `columns` gives the terminal's width, and is absent for a log. `nowMs` counts from the command's start. */
  constructor(
    private readonly print: (text: string) => void,
    private readonly nowMs: () => number,
    private readonly columns?: () => number,
  ) {
    this.dueMs = columns ? QUIET_MS.terminal : QUIET_MS.log;
  }

  /** `describe` is called only if a line is due. `isUrgent` is for the start of long work that has no pause. */
  show(describe: () => string, isUrgent = false): void {
    const { columns } = this;
    const nowMs = this.nowMs();
    if (nowMs < this.dueMs && !isUrgent) return;
    this.dueMs = nowMs + (columns ? PROGRESS_EVERY_MS.terminal : PROGRESS_EVERY_MS.log);
    const text = printable(describe()).replace(/\s/g, " ");
    // A line that wrapped could not be erased.
    this.print(columns ? ERASE_LINE + text.slice(0, columns() - 1) : `${text}\n`);
    this.isShown = columns !== undefined;
  }

  erase(): void {
    if (this.isShown) this.print(ERASE_LINE);
    this.isShown = false;
  }
}

function terminalColumns(): number {
  try {
    return Deno.consoleSize().columns || 80;
  } catch {
    return 80;
  }
}

export const progress: ProgressLine = new ProgressLine(
  (text) => write(Deno.stderr, text),
  () => performance.now(),
  Deno.stderr.isTerminal() ? terminalColumns : undefined,
);

export function printLine(text: string): void {
  progress.erase();
  write(Deno.stdout, `${text}\n`);
}

export function printMessage(text: string): void {
  progress.erase();
  write(Deno.stderr, `${text}\n`);
}

/** Prints one line that may be longer than a string can be. It stops asking for pieces once nobody reads them. */
export function printPieces(pieces: Iterable<string>): void {
  progress.erase();
  let [chunk, length] = ["", 0];
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!write(Deno.stdout, chunk)) return;
    length += chunk.length;
    chunk = "";
    if (!Deno.stdout.isTerminal()) progress.show(() => `Written ${Math.round(length / 1e6)} MB...`);
  }
  printLine(chunk);
}

/** Fuzzes every `NetSerialize` in the project. This is the only game code that an audit runs. */
import { couldNotRun, type Diagnostic, diagnostic, type RecordType, type SourceFile } from "../cpp/mod.ts";
import { finished } from "../input/mod.ts";
import { BenchEngine, type SerializerResult, streamSerializer } from "../serializer/mod.ts";
import type { FoundStruct } from "../serializer/struct_finder.ts";
import type { AuditDiagnostic, BitSize } from "./audit_result.ts";

const FUZZ_RUNS = 200;

/** The serializer findings, by their codes. */
const ADVICE: Readonly<Record<string, Pick<AuditDiagnostic, "effect" | "fix" | "lesson">>> = {
  "bit-count-mismatch": {
    effect: "All that follows in the packet is read wrongly, and the client is often disconnected.",
    fix: "Make loading take the same path as saving.",
    lesson: "read-write-mismatch",
  },
  "stale-field": {
    effect: "A client keeps an old value that the server no longer has.",
    fix: "When loading, reset each member that was not sent.",
    lesson: "stale-fields",
  },
  "bool-as-32-bits": {
    effect: "The value arrives, at 32 times its cost.",
    fix: "Send it with SerializeBits.",
    lesson: "bool-costs",
  },
  "missing-trait": {
    effect: "The engine never calls this function, and sends the UPROPERTY members one by one.",
    fix: "Set WithNetSerializer in the struct's TStructOpsTypeTraits.",
    lesson: "serializer-trait",
  },
  "unbounded-count": {
    effect: "A forged packet makes the receiver crash or run out of memory.",
    fix: "Refuse a count that is negative or too large.",
    lesson: "read-write-mismatch",
  },
  "wrong-value": {
    effect: "The receiver gets another value than the one that was sent.",
    fix: "Give the member enough bits, and load it as it was saved.",
    lesson: "read-write-mismatch",
  },
  "never-sent": {
    effect: "The receiver keeps the member's default.",
    fix: "Serialize it, or mark it NotReplicated.",
    lesson: "missing-field",
  },
  "sender-changed": {
    effect: "Sending changes the sender's own value, so machines disagree.",
    fix: "Write to members only when loading.",
    lesson: "net-serialize",
  },
  "wrong-script-struct": {
    effect: "The receiver makes another struct, and reads the bits wrongly or not at all.",
    fix: "Return this struct's own StaticStruct().",
    lesson: "serializer-trait",
  },
};

export class Serializers {
  private shared: BenchEngine | undefined;
  private readonly results = new Map<string, SerializerResult>();

  constructor(private readonly files: readonly SourceFile[]) {}

  findingsIn({ name, file, line }: FoundStruct): AuditDiagnostic[] {
    const { diagnostics } = this.run(name);
    const found = diagnostics.filter(({ code, severity }) => severity !== "note" && Object.hasOwn(ADVICE, code));
    const failure = diagnostics.find((entry) => entry.severity === "error" && !found.includes(entry));
    const toNote = (entry: Diagnostic): Diagnostic => {
      const outcome = couldNotRun([entry])
        ? "could not be fuzzed"
        : "faulted when it was fuzzed, perhaps for want of a game around it";
      return diagnostic(
        "note",
        "not-audited",
        `${name}::NetSerialize ${outcome}. ${entry.message}`,
        entry.file === file ? entry : { file, line, column: 1 },
      );
    };
    return [
      ...found.map((entry): AuditDiagnostic => ({ ...entry, severity: "warning", ...ADVICE[entry.code], class: name })),
      ...failure ? [toNote(failure)] : [],
    ];
  }

  sizeOf(record: RecordType): BitSize | undefined {
    const bits = this.run(record.name).fuzz?.bits;
    return bits && { least: bits.least, most: bits.greatest, isSampled: true };
  }

  private run(struct: string): SerializerResult {
    const { files } = this;
    if (!this.results.has(struct)) {
      this.shared ??= new BenchEngine(files);
      this.results.set(struct, finished(streamSerializer({ files, struct, fuzz: { runs: FUZZ_RUNS } }, this.shared)));
    }
    return this.results.get(struct)!;
  }
}

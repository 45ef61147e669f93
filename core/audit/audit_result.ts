/** What an audit gives: a map of the project's replication, and findings. All of it is plain JSON. */
import type { Diagnostic, Location } from "../cpp/mod.ts";
import type { Condition, Rpc } from "../unreal/mod.ts";

/** The size of one value in an update, without its handle. */
export interface BitSize {
  readonly least: number;
  /** Absent if it has no bound that the audit knows, as for a string. */
  readonly most?: number;
  /** The type has a `NetSerialize`, and these are the least and the most seen among fuzzed values. */
  readonly isSampled?: boolean;
  /** For an array, whose `least` is that of an empty one: what each element adds. */
  readonly perElement?: BitSize;
}

export interface PropertyEntry extends Location {
  readonly name: string;
  readonly type: string;
  /** `unknown` if the class's `GetLifetimeReplicatedProps` could not be followed. */
  readonly condition: Condition | "unregistered" | "unknown";
  readonly notify?: string;
  readonly notifiesAlways: boolean;
  readonly isPushBased: boolean;
  /** Absent if the type is not declared, or its size cannot be told without a value. */
  readonly bits?: BitSize;
}

export interface RpcEntry extends Location {
  readonly name: string;
  readonly direction: Rpc["kind"];
  readonly isReliable: boolean;
  readonly hasValidation: boolean;
  readonly parameters: readonly { readonly name: string; readonly type: string; readonly bits?: BitSize }[];
}

export type ClassKind = "actor" | "pawn" | "controller" | "state" | "gameMode" | "component" | "object";

/** A class that replicates, or that declares a replicated property or an RPC. Inherited members are under their own class. */
export interface ClassEntry extends Location {
  readonly name: string;
  readonly base: string;
  readonly kind: ClassKind;
  /** By its C++ alone. `blueprint` means that nothing there turns replication on, which a Blueprint still can. */
  readonly replicates: "yes" | "no" | "blueprint";
  /** What decides who gets it, as short sentences. */
  readonly relevancy: readonly string[];
  readonly properties: readonly PropertyEntry[];
  readonly rpcs: readonly RpcEntry[];
}

/** Why the engine calls the first function of a chain. `unknown` is for one with no caller in the C++. */
export type EntryKind =
  | "input"
  | "interface"
  | "notify"
  | "serverRpc"
  | "clientRpc"
  | "multicast"
  | "tick"
  | "start"
  | "serverHook"
  | "clientHook"
  | "unknown";

export interface ChainLink extends Location {
  /** Such as `AHero::Fire`. The place is where it calls the next link, and for the last link the finding's. */
  readonly function: string;
}

/** A finding is a warning. What could not be analysed, or cannot be known, is a note. */
export interface AuditDiagnostic extends Diagnostic {
  /** What a player would see. */
  readonly effect?: string;
  readonly fix?: string;
  /** The id of the lesson that teaches it. */
  readonly lesson?: string;
  /** The calls that lead there, from the function that the engine calls. */
  readonly chain?: readonly ChainLink[];
  readonly entry?: EntryKind;
  /** The class that it is about, or for a serializer's finding the struct. */
  readonly class?: string;
  /** The property or function that it is about, as `AHero::Health`. */
  readonly member?: string;
  /** Stays the same when lines move. Every finding has one. */
  readonly fingerprint?: string;
}

export interface AuditCounts {
  readonly files: number;
  readonly functions: number;
  /** The functions with a statement that could not be read. */
  readonly partlyRead: number;
  readonly serializers: number;
  /** The findings that a comment silences. */
  readonly silenced: number;
}

export interface AuditResult {
  readonly classes: readonly ClassEntry[];
  /** Findings in the order of their places, and then notes. An error means that the audit could not run. */
  readonly diagnostics: readonly AuditDiagnostic[];
  readonly counts: AuditCounts;
}

export interface AuditProgress {
  readonly stage: "reading" | "functions" | "serializers";
  readonly done: number;
  readonly total: number;
}

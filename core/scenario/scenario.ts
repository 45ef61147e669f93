/**
 * The types of a parsed scenario and of its steps. They are plain JSON, which goes to the page's worker and is stored
 * in the folders that `deno task exercises` writes, so a field keeps its name and meaning.
 */
import type { Location, SourceFile } from "../cpp/mod.ts";
import type { EngineSettings, PacketName, Phrase } from "../net/mod.ts";
import type { FrameworkRole, InlineCode, MemberDefault, SkippedFunction } from "../unreal/mod.ts";

export type { InlineCode };

export interface NetworkChange {
  readonly latencyMs?: number;
  readonly jitterMs?: number;
  readonly loss?: number;
  readonly seed?: number;
}

/** With `actor` or `property`, bits are those of properties and RPCs alone. Otherwise they are whole packets. */
export interface Budget {
  readonly to?: string;
  readonly actor?: string;
  readonly property?: string;
  /** Counts the whole bunches of `actor`, with their headers. */
  readonly framing?: boolean;
  readonly minBits?: number;
  readonly maxBits?: number;
  readonly maxBitsPerSecond?: number;
  readonly maxComparisons?: number;
  readonly maxActorsConsidered?: number;
  /** The furthest that the copy of `actor` on `to` may be from the server's, at any tick. */
  readonly maxErrorCm?: number;
  /** The error counts only while the actor is this near to that client's pawn. */
  readonly within?: number;
  /** Corrections of characters that the server sends, to the client `to` and about `actor` if those are given. */
  readonly minCorrections?: number;
  readonly maxCorrections?: number;
  /** The furthest that `actor` may be drawn on `to` from where it was drawn in that machine's frame before. */
  readonly maxJumpCm?: number;
}

/** How a value is drawn from the seed. */
export type Draw =
  | { readonly from: number; readonly to: number; readonly step: number }
  | { readonly oneOf: readonly (number | string)[] }
  | { readonly letters: number };

/** With none of these, a count must be at least 1. */
export interface CountLimits {
  readonly times?: number;
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** What the client `to` must never be sent. `value` is looked for in every property and RPC, of any actor. */
export interface Secret {
  readonly to: string;
  readonly actor?: string;
  readonly property?: string;
  readonly value?: number | string;
}

export type Step =
  & {
    readonly at: Location;
    /** Shown in front of the failure. */
    readonly because?: string;
    /** The name of the figure that it measures. */
    readonly as?: string;
    /** Whether it still runs once the user has taken over. Without this, `takes.ts` decides by its kind. */
    readonly duringPlay?: boolean;
  }
  & (
    | { readonly kind: "do" | "expect" | "read" | "sameAsServer"; readonly on: string; readonly code: InlineCode }
    | { readonly kind: "logged"; readonly on: string; readonly text: string }
    /** `rpc` may start with its actor, as in `Door.ServerOpen`. */
    | { readonly kind: "ran" | "sent"; readonly on: string; readonly rpc: string } & CountLimits
    /** `function` is as `Open`, `ADoor::Open` or `Door.Open`. */
    | { readonly kind: "called"; readonly on: string; readonly function: string } & CountLimits
    | { readonly kind: "neverSent"; readonly secret: Secret }
    /** `value` is for an axis. Without one, the input is a button. */
    | {
      readonly kind: "press" | "release";
      readonly on: string;
      readonly input: string;
      readonly value?: readonly number[];
      /** It is no error if nothing is bound to the input, or if it is not down. */
      readonly isLenient?: boolean;
    }
    /** `drawnMs` is the `$Name` that will replace `ms`. */
    | { readonly kind: "wait"; readonly ms: number; readonly drawnMs?: string }
    | { readonly kind: "connected"; readonly clients: Readonly<Record<string, boolean>> }
    /** With `rejoins`, a client that is connected leaves first, as when the user presses a button twice. */
    | { readonly kind: "join" | "leave"; readonly client: string; readonly rejoins?: boolean }
    | { readonly kind: "network"; readonly change: NetworkChange; readonly client?: string }
    /**
     * A fault on the link, from a `drop` or a `corrupt`: the next packet with bunches in that direction is dropped, or
     * has the given bit flipped.
     */
    | {
      readonly kind: "mishap";
      readonly client: string;
      readonly isToServer: boolean;
      readonly mishap: "drop" | number;
    }
    /** `name` is an actor or a property. With `everyOrder`, the steps that share an `at` are tried in each order. */
    | {
      readonly kind: "holdBack" | "letThrough";
      readonly client: string;
      readonly name: string;
      readonly everyOrder?: boolean;
    }
    /** Budgets and calls count from the last `measure`, or else from the first step. */
    | { readonly kind: "measure" }
    | { readonly kind: "budget"; readonly budget: Budget }
  );

export interface ScenarioActor {
  readonly name: string;
  readonly className: string;
  readonly owner?: string;
  readonly location: readonly [number, number, number];
  /** Each axis as text, if some are a `$Name` that will replace those of `location`. */
  readonly drawnLocation?: readonly string[];
  readonly placed: boolean;
  readonly entity: boolean;
  /** That many copies, numbered from 1, in a square grid that starts at `location`. */
  readonly count?: number;
  readonly spacing: number;
  readonly at: Location;
}

/** What one key does during play. Keys that are down together and share an input add up their values. */
export interface KeyBinding {
  /** One of `PLAY_KEYS`. */
  readonly key: string;
  readonly input: string;
  /** Absent for a button. */
  readonly value?: readonly number[];
  /** Shown in place of the input's name. */
  readonly label?: string;
}

/** A scenario that has this opens ready to play. */
export interface PlaySetup {
  /** The machine that the user takes first. */
  readonly on?: string;
  /** Without these, the keys follow from what the pawn binds. */
  readonly keys?: readonly KeyBinding[];
  /** Members to show on each map, such as `Pawn1.Ammo`. Without these, those that the played pawn replicates. */
  readonly watch?: readonly string[];
  /** These run from the moment that play starts, in place of the rest of the script. */
  readonly steps?: readonly Step[];
}

/** A scenario file, validated and with its defaults filled in (see `scenario_schema.ts`). */
export interface Scenario {
  readonly at: Location;
  /** The files it names and the code it holds. */
  readonly files: readonly SourceFile[];
  /** Nothing is assumed. */
  readonly strict?: boolean;
  readonly assume?: Readonly<Record<string, InlineCode>>;
  readonly defaults?: readonly MemberDefault[];
  readonly skip?: readonly SkippedFunction[];
  readonly server: "dedicated" | "listen";
  readonly clients: number;
  readonly replay: boolean;
  readonly processors: readonly { readonly name: string; readonly at: Location }[];
  readonly classes: Readonly<Partial<Record<FrameworkRole, { readonly name: string; readonly at: Location }>>>;
  readonly network: Required<NetworkChange>;
  /** Frames a second, under `server`, `clients` or one client's name. */
  readonly frameRate?: Readonly<Record<string, number>>;
  readonly engine: EngineSettings;
  readonly actors: readonly ScenarioActor[];
  readonly droppedPackets: readonly PacketName[];
  readonly steps: readonly Step[];
  readonly play?: PlaySetup;
  /** The values that are still to be drawn, from the network's seed and `drawSeed`. */
  readonly draws?: Readonly<Record<string, Draw>>;
  readonly drawSeed?: number;
  /** Says what was drawn. */
  readonly drawn?: Phrase;
  /**
   * A played run stops after this many steps. The rest are still checked, and `alsoNames` is C++ that counts as named
   * though no step may have it. So the run's set-up is the same whatever is pressed, and wherever play stops.
   */
  readonly stepsToRun?: number;
  readonly alsoNames?: readonly string[];
}

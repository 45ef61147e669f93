import type { Location, SourceFile } from "../cpp/mod.ts";

/** C++ that stands inside a scenario file, with the place where it starts. */
export interface InlineCode {
  readonly text: string;
  readonly at: Location;
}

export interface NetworkChange {
  readonly latencyMs?: number;
  readonly jitterMs?: number;
  readonly loss?: number;
  readonly seed?: number;
}

export type Step =
  & { readonly at: Location; readonly because?: string }
  & (
    | { readonly kind: "do" | "expect"; readonly on: string; readonly code: InlineCode }
    | { readonly kind: "logged"; readonly on: string; readonly text: string }
    | { readonly kind: "wait"; readonly ms: number }
    | { readonly kind: "connected"; readonly clients: Readonly<Record<string, boolean>> }
    | { readonly kind: "join" | "leave"; readonly client: string }
    | { readonly kind: "network"; readonly change: NetworkChange }
  );

export interface ScenarioActor {
  readonly name: string;
  readonly className: string;
  readonly owner?: string;
  readonly location: readonly [number, number, number];
  readonly placed: boolean;
  readonly at: Location;
}

export type FrameworkRole = "playerController" | "pawn" | "playerState" | "gameState";

/** A scenario file, validated and with its defaults filled in (see `scenario_schema.ts`). */
export interface Scenario {
  readonly at: Location;
  /** The files it names and the code it holds. */
  readonly files: readonly SourceFile[];
  readonly server: "dedicated" | "listen";
  readonly clients: number;
  readonly classes: Readonly<Partial<Record<FrameworkRole, { readonly name: string; readonly at: Location }>>>;
  readonly network: Required<NetworkChange>;
  readonly engine: { readonly pushModel: boolean; readonly reliableBuffer: number; readonly handshakeBits: number };
  readonly actors: readonly ScenarioActor[];
  readonly steps: readonly Step[];
}

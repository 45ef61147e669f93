/**
 * What a `Simulation` is built from: a scenario with its class names already resolved. It plays the part of Unreal's
 * map and Play In Editor settings. A run never changes its setup.
 */
import type { Location, RecordType } from "../cpp/mod.ts";
import type { FrameworkClasses } from "../unreal/mod.ts";
import type { Triple } from "../wire/mod.ts";
import type { EngineSettings } from "./machine/machine.ts";
import type { Observation } from "./observer/observer.ts";
import type { PolicyClass } from "./server/replication_policy.ts";
import type { FrameRates } from "./trace/frame_schedule.ts";
import type { PacketName } from "./trace/packet_names.ts";
import type { LinkSettings } from "./transport/link.ts";

export type { PacketName };

export interface ActorSetup {
  readonly name: string;
  readonly record: RecordType;
  readonly owner?: string;
  readonly location: Triple;
  readonly placed: boolean;
  /** Whether the actor has a Mass entity on the server. */
  readonly entity: boolean;
}

export interface SimulationSetup {
  readonly isListenServer: boolean;
  readonly clientCount: number;
  readonly hasReplay: boolean;
  readonly classes: FrameworkClasses;
  readonly actors: readonly ActorSetup[];
  readonly processors: readonly RecordType[];
  readonly link: LinkSettings;
  /** It must list the server. Unless it is given, every machine has the default rate. */
  readonly frameRates?: FrameRates;
  readonly engine: EngineSettings;
  /** Which actors go to which client. It is `DefaultPolicy` unless given. */
  readonly policy?: PolicyClass;
  readonly droppedPackets: readonly PacketName[];
  readonly observation: Observation;
  /** The C++ of the scenario's steps, and the class names of its actors. `OptionalMembers` searches them. */
  readonly texts: readonly string[];
  /** The place that a diagnostic names when no line of game code is at fault. */
  readonly at: Location;
}

/**
 * All that depends on the engine's version: its number, its network format and its default settings. In Unreal these are
 * spread over Version.h, EngineNetworkCustomVersion.h and BaseEngine.ini. No other file holds such a number.
 */

/** The engine network version that brought each change of format, as in `FEngineNetworkCustomVersion`. */
export const NET_HISTORY = Object.freeze({
  HitResultElementIndex: 17,
  HitResultInstanceHandle: 19,
  PackedVectorLWCSupport: 23,
  RepMoveServerFrameAndHandle: 25,
  RepMoveOptionalAcceleration: 35,
  CustomExports: 36,
});

export interface EngineProfile {
  readonly major: number;
  readonly minor: number;
  readonly patch: number;
  /** What `FArchive::EngineNetVer` returns, unless the archive reads bytes from another version. */
  readonly netVersion: number;
  /** `UFUNCTION(Remote)`. */
  readonly hasRemoteRpcs: boolean;
  /** The defaults of a scenario's `engine` key. */
  readonly settings: {
    readonly pushModel: boolean;
    /** `Net.AutoRegisterReplicatedProperties`. */
    readonly autoRegister: boolean;
    /** `RELIABLE_BUFFER`. */
    readonly reliableBuffer: number;
    /** The bits before a packet's header: here a session, a client id and "not a handshake". Older builds have 1. */
    readonly handshakeBits: number;
    /** What one connection may send. */
    readonly bytesPerSecond: number;
  };
}

/** Unreal Engine 5.5, the one version that RepLab models. docs/fidelity.md says which values are recalled. */
export const PROFILE: EngineProfile = Object.freeze({
  major: 5,
  minor: 5,
  patch: 0,
  netVersion: 36,
  hasRemoteRpcs: false,
  settings: Object.freeze({
    pushModel: false,
    autoRegister: false,
    reliableBuffer: 256,
    handshakeBits: 6,
    bytesPerSecond: 100_000,
  }),
});

/** "UE 5.5", for messages. */
export const VERSION_NAME = `UE ${PROFILE.major}.${PROFILE.minor}`;

/** The profile as C++ macros, which come before every header. `__NET_HISTORY_X` is `NET_HISTORY.X`. */
export const VERSION_HEADER: string = Object.entries({
  ENGINE_MAJOR_VERSION: PROFILE.major,
  ENGINE_MINOR_VERSION: PROFILE.minor,
  ENGINE_PATCH_VERSION: PROFILE.patch,
  __ENGINE_VERSION: PROFILE.major * 10000 + PROFILE.minor * 100 + PROFILE.patch,
  __ENGINE_VERSION_NAME: JSON.stringify(VERSION_NAME),
  ...Object.fromEntries(Object.entries(NET_HISTORY).map(([change, version]) => [`__NET_HISTORY_${change}`, version])),
}).map(([name, value]) => `#define ${name} ${value}`).join("\n");

import type { Condition } from "../unreal/mod.ts";

/** How one connection stands to one actor at one update. No connection here is a replay, and no actor has physics. */
export interface Standing {
  readonly isInitial: boolean;
  readonly isOwner: boolean;
  readonly isSimulated: boolean;
}

/** Why `condition` keeps a property from this connection, or `undefined` if it lets it through. */
export function withheldBecause(
  condition: Condition,
  { isInitial, isOwner, isSimulated }: Standing,
): string | undefined {
  const notOwner = isOwner ? undefined : "this client does not own the actor";
  switch (condition) {
    // Custom starts switched on and Dynamic starts as None. Changing either at run time is refused as unsupported.
    case "COND_None":
    case "COND_Custom":
    case "COND_Dynamic":
    case "COND_SkipReplay":
      return undefined;
    case "COND_InitialOnly":
      return isInitial ? undefined : "it is sent only when the actor first arrives";
    case "COND_OwnerOnly":
    case "COND_ReplayOrOwner":
      return notOwner;
    case "COND_InitialOrOwner":
      return isInitial || isOwner ? undefined : `${notOwner}, so it is sent only when the actor first arrives`;
    case "COND_SkipOwner":
      return isOwner ? "this client owns the actor" : undefined;
    case "COND_SimulatedOnly":
    case "COND_SimulatedOrPhysics":
    case "COND_SimulatedOnlyNoReplay":
    case "COND_SimulatedOrPhysicsNoReplay":
      return isSimulated ? undefined : "this client's copy is an autonomous proxy";
    case "COND_AutonomousOnly":
      return isSimulated
        ? `this client's copy is a simulated proxy${isOwner ? ", although it owns the actor" : ""}`
        : undefined;
    case "COND_ReplayOnly":
      return "this connection is not a replay";
    case "COND_Never":
    case "COND_NetGroup":
      return "it is never sent";
  }
}

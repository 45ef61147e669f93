/**
 * What each `ELifetimeCondition` lets through, like the condition map that Unreal builds from `FReplicationFlags`. The
 * sender and the observer both ask here, so the reason that is shown is the rule that was applied.
 */
import type { Condition, ReplicationFlags } from "../../unreal/mod.ts";

/** Why `condition` keeps a property from this connection, or `undefined` if it lets it through. */
export function withheldBecause(
  condition: Condition,
  { isInitial, isOwner, isSimulated, isReplay }: ReplicationFlags,
): string | undefined {
  const notOwner = isOwner ? undefined : "this client does not own the actor";
  const notSimulated = isSimulated ? undefined : "this client's copy is an autonomous proxy";
  const replay = isReplay ? "this connection is a replay" : undefined;
  switch (condition) {
    // Custom has a switch of its own, and Dynamic acts as None until it is given a condition.
    case "COND_None":
    case "COND_Custom":
    case "COND_Dynamic":
      return undefined;
    case "COND_SkipReplay":
      return replay;
    case "COND_InitialOnly":
      return isInitial ? undefined : "it is sent only when the actor first arrives";
    case "COND_OwnerOnly":
      return notOwner;
    case "COND_ReplayOrOwner":
      return isReplay ? undefined : notOwner;
    case "COND_InitialOrOwner":
      return isInitial || isOwner ? undefined : `${notOwner}, so it is sent only when the actor first arrives`;
    case "COND_SkipOwner":
      return isOwner ? "this client owns the actor" : undefined;
    case "COND_SimulatedOnly":
    case "COND_SimulatedOrPhysics":
      return notSimulated;
    case "COND_SimulatedOnlyNoReplay":
    case "COND_SimulatedOrPhysicsNoReplay":
      return notSimulated ?? replay;
    case "COND_AutonomousOnly":
      return isSimulated
        ? `this client's copy is a simulated proxy${isOwner ? ", although it owns the actor" : ""}`
        : undefined;
    case "COND_ReplayOnly":
      return isReplay ? undefined : "this connection is not a replay";
    case "COND_Never":
    case "COND_NetGroup":
      return "it is never sent";
  }
}

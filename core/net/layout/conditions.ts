/**
 * What each `ELifetimeCondition` lets through, like the condition map that Unreal builds from `FReplicationFlags`. Its
 * answer is the reason that is shown.
 */
import type { Condition, ReplicationFlags } from "../../unreal/mod.ts";
import type { ClauseKind } from "../trace/reasons.ts";

/** Why `condition` keeps a property from this connection, or `undefined` if it lets it through. */
export function withheldBecause(
  condition: Condition,
  { isInitial, isOwner, isSimulated, isReplay }: ReplicationFlags,
): ClauseKind | undefined {
  const notOwner = isOwner ? undefined : "notOwner";
  const notSimulated = isSimulated ? undefined : "isAutonomous";
  const replay = isReplay ? "isReplay" : undefined;
  switch (condition) {
    // Custom has a switch of its own, and Dynamic acts as None until it is given a condition.
    case "COND_None":
    case "COND_Custom":
    case "COND_Dynamic":
      return undefined;
    case "COND_SkipReplay":
      return replay;
    case "COND_InitialOnly":
      return isInitial ? undefined : "initialOnly";
    case "COND_OwnerOnly":
      return notOwner;
    case "COND_ReplayOrOwner":
      return isReplay ? undefined : notOwner;
    case "COND_InitialOrOwner":
      return isInitial || isOwner ? undefined : "initialOrOwner";
    case "COND_SkipOwner":
      return isOwner ? "isOwner" : undefined;
    case "COND_SimulatedOnly":
    case "COND_SimulatedOrPhysics":
      return notSimulated;
    case "COND_SimulatedOnlyNoReplay":
    case "COND_SimulatedOrPhysicsNoReplay":
      return notSimulated ?? replay;
    case "COND_AutonomousOnly":
      return isSimulated ? (isOwner ? "isSimulatedOwner" : "isSimulated") : undefined;
    case "COND_ReplayOnly":
      return isReplay ? undefined : "notReplay";
    case "COND_Never":
    case "COND_NetGroup":
      return "never";
  }
}

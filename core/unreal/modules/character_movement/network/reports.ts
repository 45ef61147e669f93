/** The natives through which movement tells the trace what it did. They only read, and return nothing to C++. */
import type { Slots } from "../../../../cpp/mod.ts";
import type { MoveReport, MoveWitness } from "../../../world/move_reports.ts";
import { type EngineObject, engineObject } from "../../../world/objects.ts";
import { readTriple } from "../../../world/transforms.ts";
import { currentWorld, type EngineForNatives, type NativeFactory, type NativeTable } from "../../native.ts";

const MOVEMENT = "UCharacterMovementComponent";
const MODES = ["None", "Walking", "NavWalking", "Falling", "Swimming", "Flying", "Custom"].map((name) =>
  `MOVE_${name}`
);

function report(tell: (witness: MoveWitness, actor: EngineObject, frame: Slots) => void): NativeFactory {
  return (engine) => (frame) => {
    const { driver, model } = currentWorld(engine);
    tell(driver.moveWitness, model.actorOf(engineObject(frame[0] as Slots))!, frame);
  };
}

/** For a native that is given a move's timestamp, step, flags and top speed. */
function moveReport(event: "moveSent" | "moveRefused"): NativeFactory {
  return (engine: EngineForNatives, entity) => {
    const [velocity, acceleration, mode, customMode] = [
      "Velocity",
      "Acceleration",
      "MovementMode",
      "CustomMovementMode",
    ]
      .map((name) => engine.slot(MOVEMENT, name));
    return report((witness, actor, frame) => {
      const slots = frame[0] as Slots;
      const [, timeStamp, deltaSeconds, flags, maxSpeed] = frame as number[];
      const modeName = MODES[slots[mode] as number] ?? "MOVE_MAX";
      const state: MoveReport = {
        location: actor.world!.model.location(actor),
        velocity: readTriple(slots[velocity] as Slots),
        mode: modeName === "MOVE_Custom" ? `${modeName} ${slots[customMode]}` : modeName,
        deltaSeconds,
        acceleration: readTriple(slots[acceleration] as Slots),
        flags,
        maxSpeed,
      };
      witness[event](actor, timeStamp, state, engineObject(slots));
    })(engine, entity);
  };
}

export const REPORT_NATIVES: NativeTable = {
  __AreMovesSent: (engine) => () => currentWorld(engine).driver.moveTraffic.hasBegun,
  __StartSendingMoves: (engine) => () => {
    currentWorld(engine).driver.moveTraffic.hasBegun = true;
  },
  [`${MOVEMENT}::__NoteMoveSent`]: moveReport("moveSent"),
  [`${MOVEMENT}::__NoteMoveRefused`]: moveReport("moveRefused"),
  [`${MOVEMENT}::__NoteUnacknowledged`]: report((witness, actor, [, count]) => witness.queued(actor, count as number)),
  [`${MOVEMENT}::__NoteError`]: report((witness, actor, [, distance]) => witness.checked(actor, distance as number)),
  [`${MOVEMENT}::__NoteCorrectionSent`]: report((witness, actor) => witness.correctionSent(actor)),
  [`${MOVEMENT}::__NoteCorrectionTaken`]: report((witness, actor, [, timeStamp]) =>
    witness.correctionTaken(actor, timeStamp as number, actor.world!.model.location(actor))
  ),
  [`${MOVEMENT}::__NoteReplayed`]: report((witness, actor, [, count]) =>
    witness.replayed(actor, count as number, actor.world!.model.location(actor))
  ),
};

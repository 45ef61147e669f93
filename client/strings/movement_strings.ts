/** The texts about movement. They are kept out of `STRINGS`, so that a serializer lesson does not download them. */
import { CORRECTION_CAUSES } from "../../core/net/trace/disagreements.ts";
import { currentTranslation } from "./mod.ts";
import { type Words, wordsOf } from "./templates.ts";

export const MOVEMENT_ENGLISH = {
  movement: {
    subject: "Actor and client",
    subjectName: "{actor} on {client}",
    still: "No client has a copy of an actor that moves.",
    error: "Prediction error, cm",
    errorHelp: "How far the client's end of each move was from the server's end of the same move.",
    distance: "Distance from the server's copy, cm",
    distanceHelp: "Both at the same moment, so lag counts even when a prediction is right.",
    unacknowledged: "Unacknowledged moves",
    peak: "at most {peak}",
    corrections: { one: "{count} correction", other: "{count} corrections" },
    noCorrections: "The server sent no correction.",
    notApplied: "not applied",
    title: "Correction sent at {time}, {distance} off",
    applied: {
      one: "At {time} the client replayed {count} move, and jumped {distance}.",
      other: "At {time} the client replayed {count} moves, and jumped {distance}.",
    },
    lost: "Its packet was lost.",
    unapplied: "The client had not applied it by the end of the run.",
    field: "After the move",
    differs: "differs",
    fields: {
      location: "Location",
      velocity: "Velocity",
      mode: "Mode",
      maxSpeed: "GetMaxSpeed()",
      acceleration: "Acceleration",
      flags: "Flags",
      deltaSeconds: "Length, ms",
    },
    causes: CORRECTION_CAUSES,
    compare: "Compare both sides",
    moveBits: "The move's bits",
    correctionBits: "The correction's bits",
    includeCalls: "Include the constant calls of {names}",
    noOtherCalls: "No other RPC was called.",
    includeRoutine: "Include acks and moves",
    height: "{name} ↑{distance}",
    legend: {
      correction: "correction",
      shot: "shot",
      tested: "box tested",
      wall: "wall",
      mesh: "mesh",
    },
  },
} as const;

export const MOVEMENT_STRINGS: Words<typeof MOVEMENT_ENGLISH>["movement"] =
  wordsOf(MOVEMENT_ENGLISH, currentTranslation).movement;

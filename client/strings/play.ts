/** The texts of play. They are kept out of `STRINGS`, so that only a page that plays downloads them. */
import { currentTranslation } from "./mod.ts";
import { type Words, wordsOf } from "./templates.ts";

export const PLAY_ENGLISH = {
  play: {
    stage: "The game. While it has the focus, your keys steer.",
    start: "Take control",
    goOn: "Go on from {seconds} s",
    again: "Start again",
    starting: "Starting…",
    stop: "Stop",
    stopHint: "Escape stops too",
    player: "The machine to play",
    you: "{machine} (you)",
    drift: "{distance} from the server",
    disconnected: "Disconnected",
    clock: "{seconds} s",
    lag: "Lag",
    loss: "Loss",
    sliderHints: {
      lag: "The time that a packet takes, one way. It changes from this moment of play.",
      loss: "The share of packets that are lost. It changes from this moment of play.",
    },
    keys: "Keys",
    key: "{key}: {input}",
    noKeys: "This player has nothing to press: no pawn, and no input bindings.",
    noPlayers: "This scenario has no player. Give it a client, or a listen server.",
    save: "Save as YAML",
    saveHint: "Downloads this run as a scenario file, with your keys as its steps",
    notSaved: "The scenario has a mistake, so it cannot be saved.",
    legend: "X is up. A ring is where the server has the actor, and an arrow is a correction.",
    aimHint: "During play, click to aim",
    lacks: {
      actor: "{name}: no such actor on this machine",
      member: "{name}: no such member of your classes here",
    },
    halts: {
      paused: "Paused, as the game lost the focus.",
      timeLimit: "Play has reached its limit of {minutes} minutes. Move the time back, or start again.",
      eventLimit: "Play has reached its limit of {count} key and slider changes. Move the time back, or start again.",
      workerLost: "The simulator stopped answering. What you played is kept.",
      fault: "{file}:{line}: {message}",
    },
  },
} as const;

export const PLAY_STRINGS: Words<typeof PLAY_ENGLISH>["play"] = wordsOf(PLAY_ENGLISH, currentTranslation).play;

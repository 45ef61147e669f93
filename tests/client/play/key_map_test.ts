import assert from "node:assert/strict";
import { changesBetween } from "../../../client/play/held_keys.ts";
import { defaultKeys, keyOfCode } from "../../../client/play/key_map.ts";

const PAWN = ["Pawn.Move", "Pawn.Look", "Pawn.Turn"];
const CHARACTER = [...PAWN, "Pawn.Jump", "Pawn.Crouch"];

/** Each input, with its keys. */
function keysFor(buttons: string[], axes: string[], steering: string[]) {
  const keys = Map.groupBy(defaultKeys({ names: [...buttons, ...axes], axes, steering }), ({ input }) => input);
  return Object.fromEntries([...keys].map(([input, all]) => [input, all.map(({ key }) => key).join(" ")]));
}

Deno.test("the legacy third-person template gets the usual keys, and its gamepad axes none", () => {
  const axes = ["MoveForward", "MoveRight", "Turn", "TurnRate", "LookUp", "LookUpRate"];
  assert.deepEqual(keysFor(["Jump", "Sprint", "ResetVR"], axes, CHARACTER), {
    MoveForward: "W S",
    MoveRight: "A D",
    LookUp: "I K",
    Turn: "J L",
    Jump: "SpaceBar",
    Sprint: "LeftShift",
    "Pawn.Crouch": "C",
    ResetVR: "Q",
  });
});

Deno.test("Unreal 5.0's axis names, which have spaces and slashes, are understood", () => {
  const axes = ["Move Forward / Backward", "Move Right / Left", "Turn Right / Left Mouse", "Look Up / Down Mouse"];
  assert.deepEqual(axes.map((axis) => keysFor([], axes, PAWN)[axis]), ["W S", "A D", "J L", "I K"]);
});

Deno.test("Enhanced Input's move and look get two axes", () => {
  assert.deepEqual(keysFor(["JumpAction", "IA_Move", "LookAction", "MouseLookAction", "AimAction"], [], PAWN), {
    IA_Move: "W A S D",
    LookAction: "I J K L",
    JumpAction: "SpaceBar",
    AimAction: "Q",
  });
});

Deno.test("a bound key keeps its place, and one that play does not hear gets another", () => {
  assert.deepEqual(keysFor(["E", "Interact", "LeftMouseButton", "Tab", "Gamepad_LeftX"], ["Lean"], []), {
    E: "E",
    LeftMouseButton: "LeftMouseButton",
    Interact: "Q",
    Tab: "R",
    Lean: "F G",
  });
});

Deno.test("four buttons that move get one key each", () => {
  const keys = keysFor(["MoveForward", "MoveBackward", "MoveLeft", "MoveRight"], [], PAWN);
  assert.deepEqual(keys, { MoveForward: "W", MoveBackward: "S", MoveLeft: "A", MoveRight: "D" });
});

Deno.test("a character that binds nothing is steered, by the arrows too", () => {
  assert.deepEqual(Object.keys(keysFor([], [], CHARACTER)), ["Pawn.Move", "Pawn.Turn", "Pawn.Jump", "Pawn.Crouch"]);
  const keys = defaultKeys({ names: ["Up"], axes: [], steering: PAWN });
  const heard = ["ArrowUp", "ArrowLeft", "KeyW", "Tab", "KeyP"].map((code) => keyOfCode(code, keys));
  assert.deepEqual(heard, ["Up", "A", "W", undefined, undefined]);
});

Deno.test("keys on one input add up, opposite keys cancel, and one key held twice counts once", () => {
  const keys = defaultKeys({ names: ["Move", "Fire"], axes: [], steering: [] });
  const held = (letters: string) =>
    new Map([...letters].map((letter, holder) => [`${holder}`, keys.find(({ key }) => key === letter)!]));
  assert.deepEqual(changesBetween(held("W"), held("WDF")), [{ press: "Move", value: [1, 1] }, { press: "Fire" }]);
  assert.deepEqual(changesBetween(held("W"), held("WS")), [{ release: "Move" }]);
  assert.deepEqual(changesBetween(held("WF"), held("WWF")), []);
});

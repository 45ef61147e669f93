/** Chooses keys for what a pawn binds. Unreal keeps that choice in assets, so it goes by the inputs' names. */
import type { Bindings } from "../../core/play/live_run.ts";
import { PLAY_KEYS } from "../../core/scenario/input/play_keys.ts";
import type { KeyBinding } from "../../core/scenario/mod.ts";

/** Each key, with the value that it gives. */
type Layout = Readonly<Record<string, readonly number[] | undefined>>;

/** Look input is in degrees a frame. */
const LOOK = 2;
/** `Pawn.Turn` is in degrees a second. */
const TURN = 120;

interface Convention {
  /** Tested against the name in lower case, without `IA_`, `Action` and the like. */
  readonly name: RegExp;
  /** It holds only for an input that was, or was not, bound with `BindAxis`. */
  readonly isAxis?: boolean;
  /** The first whose keys are free is taken. */
  readonly layouts: readonly Layout[];
  /** If none is free the input gets no key, since it repeats another, as `TurnRate` does `Turn`. */
  readonly isRepeated?: boolean;
}

const button = (name: RegExp, ...keys: string[]): Convention => ({
  name,
  layouts: keys.map((key) => ({ [key]: undefined })),
});

/** Earlier ones choose first. Enhanced Input's two axes are as in Unreal's templates: X to the right, and Y forward. */
const CONVENTIONS: readonly Convention[] = [
  {
    name: /^(move|movement|walk|locomotion|drive)(2d|input)?$/,
    isAxis: false,
    layouts: [{ W: [0, 1], A: [-1, 0], S: [0, -1], D: [1, 0] }],
  },
  { ...button(/^(move)?(back|backwards?)$|^(brake|reverse)$/, "S"), isAxis: false },
  { ...button(/^(move|strafe|steer)left$/, "A"), isAxis: false },
  {
    name: /forward|throttle|accelerat|^gas$|^movey$|^vertical$/,
    layouts: [{ W: [1], S: [-1] }, { W: [1] }],
  },
  {
    name: /^(move|strafe)?right|strafe|steer|^movex$|^horizontal$/,
    layouts: [{ A: [-1], D: [1] }, { D: [1] }],
  },
  {
    name: /^(mouse)?(look|camera)(around|mouse|stick)?$/,
    isAxis: false,
    layouts: [{ I: [0, LOOK], J: [-LOOK, 0], K: [0, -LOOK], L: [LOOK, 0] }],
    isRepeated: true,
  },
  { name: /lookup|pitch|^mousey$/, layouts: [{ I: [LOOK], K: [-LOOK] }], isRepeated: true },
  { name: /^turn|lookright|yaw|^mousex$/, layouts: [{ J: [-LOOK], L: [LOOK] }], isRepeated: true },
  button(/jump/, "SpaceBar"),
  button(/sprint|^run|boost/, "LeftShift"),
  button(/dash|dodge|roll/, "LeftShift", "Q"),
  button(/crouch|^leftcontrol$/, "C"),
  { name: /fire|shoot|attack/, layouts: [{ F: undefined, LeftMouseButton: undefined }, { F: undefined }] },
  button(/reload/, "R"),
  button(/interact|^use/, "E"),
];

const SPARE_KEYS = ["Q", "E", "R", "F", "G", "Z", "X", "C", "V", "B", "T", "Y"]
  .concat(Object.keys(PLAY_KEYS).filter((key) => PLAY_KEYS[key].code.startsWith("Digit") && key !== "Zero"));

/** These do what another key does, unless they have a job of their own. */
const TWINS: Readonly<Record<string, string>> = { Up: "W", Left: "A", Down: "S", Right: "D", RightShift: "LeftShift" };

/** `IA_Jump` and `JumpAction` are both `Jump`. */
export function plainName(input: string): string {
  return input.replace(/^(IA|Input(Action)?)_|_?(Input)?Action$/g, "") || input;
}

export function defaultKeys({ names, axes, steering }: Bindings): KeyBinding[] {
  const keys: KeyBinding[] = [];
  const isFree = (key: string): boolean => !keys.some((taken) => taken.key === key);
  const give = (input: string, layouts: readonly Layout[]): boolean => {
    const layout = layouts.find((candidate) => Object.keys(candidate).every(isFree));
    for (const [key, value] of Object.entries(layout ?? {})) keys.push({ key, input, value });
    return layout !== undefined;
  };
  let left = names.filter((name) => !name.startsWith("Gamepad_"))
    .filter((name) => !(Object.hasOwn(PLAY_KEYS, name) && give(name, [{ [name]: undefined }])));
  for (const { name, isAxis, layouts, isRepeated } of CONVENTIONS) {
    left = left.filter((input) => {
      const fits = name.test(plainName(input).replace(/[^a-z\d]/gi, "").toLowerCase()) &&
        (isAxis === undefined || isAxis === axes.includes(input));
      return !(fits && (give(input, layouts) || isRepeated));
    });
  }
  const steer = (input: string, layout: Layout): boolean => steering.includes(input) && give(input, [layout]);
  const isSteered = steer("Pawn.Move", { W: [1, 0], A: [0, -1], S: [-1, 0], D: [0, 1] });
  if (isSteered || steering.includes("Pawn.Jump")) {
    steer("Pawn.Turn", { I: [0, TURN], J: [-TURN, 0], K: [0, -TURN], L: [TURN, 0] });
  }
  steer("Pawn.Jump", { SpaceBar: undefined });
  steer("Pawn.Crouch", { C: undefined });
  for (const input of left) {
    const [first, second] = SPARE_KEYS.filter(isFree);
    if (second && axes.includes(input)) give(input, [{ [first]: [-1], [second]: [1] }]);
    else if (first) give(input, [{ [first]: undefined }]);
  }
  return keys;
}

/** The one of `keys` that a `KeyboardEvent.code` stands for. */
export function keyOfCode(code: string, keys: readonly KeyBinding[]): string | undefined {
  const name = Object.keys(PLAY_KEYS).find((key) => PLAY_KEYS[key].code === code);
  return name && [name, TWINS[name]].find((candidate) => keys.some(({ key }) => key === candidate));
}

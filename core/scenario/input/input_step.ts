/**
 * The `press` and `release` steps, which stand for the key mappings that Unreal keeps in assets and `.ini` files. An
 * input is held from its press to its release, and a name that nothing is bound to is an error.
 */
import { CppError, didYouMean, type Location } from "../../cpp/mod.ts";
import type { Machine } from "../../net/mod.ts";
import type { Step } from "../scenario.ts";
import { PawnSteering, STEERING_NAMES, steeringNames } from "./steering.ts";

type InputStep = Step & { readonly kind: "press" | "release" };

const RELEASED: readonly number[] = [0];

interface Player {
  /** The inputs that are down. */
  readonly held: Set<string>;
  /** With no `value` it is a button's press. */
  queue(name: string, value: readonly number[] | undefined, at: Location): void;
}

const players = new WeakMap<Machine, Player>();

function playerOn(machine: Machine): Player {
  if (!players.has(machine)) {
    const steering = new PawnSteering(machine);
    players.set(machine, {
      held: new Set(),
      queue: (name, value, at) =>
        STEERING_NAMES.includes(name)
          ? steering.queue({ name, value: value === RELEASED ? undefined : value ?? [1], at })
          : machine.game.queueInput(name, value),
    });
  }
  return players.get(machine)!;
}

/** `Jump` also stands for `JumpAction`, `IA_Jump` and `JumpInputAction`. */
function shortName(name: string): string {
  return name.replace(/^(IA|Input(Action)?)_|_?(Input)?Action$/g, "").toLowerCase();
}

function findInput({ input }: InputStep, names: readonly string[]): string | undefined {
  const exact = names.find((name) => name.toLowerCase() === input.toLowerCase());
  const close = names.filter((name) => shortName(name) === input.toLowerCase());
  return exact ?? (close.length === 1 ? close[0] : undefined);
}

function whyUnbound(machine: Machine, { input }: InputStep, names: readonly string[]): string {
  const { name, world } = machine;
  if (world.netMode === "dedicated server" || name === "replay") {
    const kind = world.netMode === "client" ? "replay" : "dedicated server";
    return `The ${kind} has no player, so nothing can be pressed there.`;
  }
  const steering = steeringNames(machine);
  if (/^pawn\./i.test(input)) {
    if (steering.length === 0) return `The player on ${name} has no pawn at this point.`;
    return `The pawn on ${name} has no input ${input}. It has ${steering.join(", ")}.`;
  }
  if (names.length > 0) {
    return `Nothing on ${name} is bound to ${input}.${didYouMean(input, names)} These are bound: ${names.join(", ")}.`;
  }
  return `Nothing on ${name} is bound to any input at this point. A pawn binds its input in SetupPlayerInputComponent, ` +
    "once it is possessed and has reached its player." +
    (steering.length > 0 ? ` One that binds none can be steered with ${steering.join(", ")}.` : "");
}

export function applyInput(machine: Machine, step: InputStep): void {
  const { held, queue } = playerOn(machine);
  if (step.kind === "release") {
    const name = findInput(step, [...held]);
    if (name === undefined && step.isLenient) return;
    if (name === undefined) throw new CppError("type", `${step.input} is not pressed on ${machine.name}.`, step.at);
    held.delete(name);
    machine.log("log", `Input: ${name} released`, step.at);
    return queue(name, RELEASED, step.at);
  }
  const bound = machine.game.inputNames();
  const found = findInput(step, [...bound, ...steeringNames(machine)]);
  if (found === undefined && !step.isLenient) throw new CppError("type", whyUnbound(machine, step, bound), step.at);
  const name = found ?? step.input;
  // A button that is still down comes up first, so that every press counts.
  if (held.has(name) && !step.value) queue(name, RELEASED, step.at);
  held.add(name);
  const text = `Input: ${name} pressed${step.value ? ` with ${step.value.join(", ")}` : ""}`;
  machine.log(found ? "log" : "warning", found ? text : `${text}, and nothing is bound to it`, step.at);
  queue(name, step.value, step.at);
}

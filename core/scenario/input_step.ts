/**
 * The `press` and `release` steps, which stand for the key mappings that Unreal keeps in assets and `.ini` files. An
 * input is held from its press to its release, and a name that nothing is bound to is an error.
 */
import { CppError, didYouMean } from "../cpp/mod.ts";
import type { Machine } from "../net/mod.ts";
import type { Step } from "./scenario.ts";

type InputStep = Step & { readonly kind: "press" | "release" };

/** The inputs that are held down on each machine. */
const heldOn = new WeakMap<Machine, Set<string>>();

/** `Jump` also stands for `JumpAction`, `IA_Jump` and `JumpInputAction`. */
function shortName(name: string): string {
  return name.replace(/^(IA|Input(Action)?)_|_?(Input)?Action$/g, "").toLowerCase();
}

function findInput({ input }: InputStep, names: readonly string[]): string | undefined {
  const exact = names.find((name) => name.toLowerCase() === input.toLowerCase());
  const close = names.filter((name) => shortName(name) === input.toLowerCase());
  return exact ?? (close.length === 1 ? close[0] : undefined);
}

function whyUnbound({ name, world }: Machine, { input }: InputStep, names: readonly string[]): string {
  if (world.netMode === "dedicated server" || name === "replay") {
    const kind = world.netMode === "client" ? "replay" : "dedicated server";
    return `The ${kind} has no player, so nothing can be pressed there.`;
  }
  if (names.length > 0) {
    return `Nothing on ${name} is bound to ${input}.${didYouMean(input, names)} These are bound: ${names.join(", ")}.`;
  }
  return `Nothing on ${name} is bound to any input at this point. A pawn binds its input in SetupPlayerInputComponent, ` +
    "once it is possessed and has reached its player.";
}

export function applyInput(machine: Machine, step: InputStep): void {
  const { game } = machine;
  const held = heldOn.get(machine) ?? new Set();
  heldOn.set(machine, held);
  if (step.kind === "release") {
    const name = findInput(step, [...held]);
    if (name === undefined) throw new CppError("type", `${step.input} is not pressed on ${machine.name}.`, step.at);
    held.delete(name);
    machine.log("log", `Input: ${name} released`, step.at);
    return game.queueInput(name, [0]);
  }
  const names = game.inputNames();
  const name = findInput(step, names);
  if (name === undefined) throw new CppError("type", whyUnbound(machine, step, names), step.at);
  // A button that is still down comes up first, so that every press counts.
  if (held.has(name) && !step.value) game.queueInput(name, [0]);
  held.add(name);
  machine.log("log", `Input: ${name} pressed${step.value ? ` with ${step.value.join(", ")}` : ""}`, step.at);
  game.queueInput(name, step.value);
}

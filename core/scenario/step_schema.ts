/**
 * Parses a scenario's steps from YAML into `Step`s. A step has exactly one action key, and keys that do not go with
 * that action are an error on its line. A new action goes in `simpleStep`, `ACTIONS` and `buildStep`.
 */
import * as z from "zod";
import { inputError } from "../input/mod.ts";
import type { YamlFile, YamlPath } from "../input/yaml_file.ts";
import { orDrawn } from "./draw_schema.ts";
import { type HeldStep, withReleases } from "./input/holds.ts";
import { overLimit } from "./scenario_limits.ts";
import type { Step } from "./scenario.ts";
import { isCheck } from "./takes.ts";

const MAX_STEPS = 100_000;
const DEFAULT_GAP_MS = 300;

const client = z.string().regex(/^client[1-9]\d*$/, "it must be client1, client2 and so on");
export const machine = z.string().regex(
  /^(server|replay|client[1-9]\d*)$/,
  "it must be server, replay, client1, client2 and so on",
);
/** YAML reads `true` and `5` as other types, but they are still C++. */
export const code = z.union([z.string(), z.boolean(), z.number()], "it must be C++ in quotes").transform(String);
export const figureName = z.string().regex(/^[\w-]+$/, "it must be letters, digits and hyphens");
export const inputName = z.string().min(1, "it must name an action, an axis or a key");
export const inputValue = z.union(
  [z.number(), z.array(z.number()).min(1).max(3)],
  "it must be a number, [X, Y] or [X, Y, Z]",
);
const heldName = z.string().regex(/^\w+(\.\w+)*$/, "it must name an actor or a property, as Door or Door.bOpen");
const heldNames = z.union(
  [heldName, z.array(heldName).min(1).max(16)],
  "it must name an actor or a property, or list several",
)
  .refine((names) => typeof names === "string" || new Set(names).size === names.length, "it lists a name twice");
const rpcName = z.string().regex(/^(\w+\.)*(\w+|\*)$/, "it must name an RPC, as ServerOpen or Door.ServerOpen");
const count = z.number().min(0);

export const networkSchema = z.strictObject({
  latencyMs: z.number().min(0).max(10_000),
  jitterMs: z.number().min(0).max(10_000),
  loss: z.number().min(0).max(1),
  seed: z.int(),
}).partial();

const direction = z.strictObject({ to: client, from: client }).partial();

const simpleStep = z.strictObject({
  on: machine,
  do: code,
  expect: code,
  read: code,
  sameAsServer: code,
  logged: code,
  ran: rpcName,
  sent: rpcName,
  called: z.string().regex(/^(\w+\.)*(\w+::)?\w+$/, "it must name a function, as Open, ADoor::Open or Door.Open"),
  times: z.int().min(0),
  atLeast: z.int().min(1, "it must be at least 1, since 0 always holds"),
  atMost: z.int().min(0),
  neverSent: z.strictObject({
    to: z.string().regex(/^(replay|client[1-9]\d*)$/, "it must be replay, client1, client2 and so on"),
    actor: z.string().optional(),
    property: z.string().optional(),
    value: z.union([z.number(), z.string().min(1)], "it must be a number or text").optional(),
  }).refine((secret) => Object.keys(secret).length > 1, "it needs an 'actor', a 'property' or a 'value'"),
  press: inputName,
  release: inputName,
  hold: z.union([inputName, z.array(inputName).min(1).max(16)], "it must name an input, or list several"),
  forMs: z.number().positive(),
  value: inputValue,
  waitMs: orDrawn(count),
  connected: z.record(client, z.boolean()),
  join: client,
  leave: client,
  network: networkSchema,
  drop: direction,
  corrupt: direction.extend({ bit: z.int().min(0).max(8191) }),
  holdBack: heldNames,
  letThrough: heldNames,
  everyOrder: z.boolean(),
  gapMs: count,
  measure: z.literal("start"),
  budget: z.strictObject({
    to: machine,
    actor: z.string(),
    property: z.string(),
    framing: z.boolean(),
    minBits: count,
    maxBits: count,
    maxBitsPerSecond: count,
    maxComparisons: count,
    maxActorsConsidered: count,
    maxErrorCm: count,
    within: count,
    minCorrections: z.int().min(1, "it must be at least 1, since 0 always holds"),
    maxCorrections: z.int().min(0),
    maxJumpCm: count,
  }).partial().refine((budget) => Object.keys(budget).some((key) => /^m(in|ax)/.test(key)), "it sets no limit")
    .refine(
      ({ framing, actor, property }) => !framing || (actor && !property),
      "'framing' needs an 'actor' and no 'property'",
    )
    .refine(
      ({ maxErrorCm, to, actor }) => maxErrorCm === undefined || (to && actor),
      "'maxErrorCm' needs 'to' and 'actor'",
    )
    .refine(
      ({ maxErrorCm, within }) => within === undefined || maxErrorCm !== undefined,
      "'within' goes with 'maxErrorCm'",
    )
    .refine(
      ({ maxJumpCm, to, actor }) => maxJumpCm === undefined || (to && actor),
      "'maxJumpCm' needs 'to' and 'actor'",
    )
    .refine(
      ({ minCorrections, maxCorrections, to = "client" }) =>
        (minCorrections ?? maxCorrections) === undefined || to.startsWith("client"),
      "only clients are sent corrections, so 'to' must be a client, or be left out",
    )
    .refine(
      ({ minCorrections = 0, maxCorrections = Infinity }) => minCorrections <= maxCorrections,
      "'minCorrections' is above 'maxCorrections'",
    ),
  because: z.string(),
  as: figureName,
  duringPlay: z.boolean(),
}).partial();

export const stepSchema = simpleStep.extend({
  repeat: z.int().min(1).optional(),
  steps: z.array(simpleStep).optional(),
});

/** A step as a file has it. */
export type WrittenStep = z.input<typeof stepSchema>;

/** The keys that say what a step does. */
const ACTIONS = [
  "do",
  "expect",
  "read",
  "sameAsServer",
  "logged",
  "ran",
  "sent",
  "called",
  "neverSent",
  "press",
  "release",
  "hold",
  "waitMs",
  "connected",
  "join",
  "leave",
  "network",
  "drop",
  "corrupt",
  "holdBack",
  "letThrough",
  "measure",
  "budget",
] as const;

function buildStep(file: YamlFile, path: YamlPath, data: z.output<typeof simpleStep>): HeldStep | HeldStep[] {
  const common = { at: file.locate(path), because: data.because, as: data.as, duringPlay: data.duringPlay };
  const actions = ACTIONS.filter((name) => data[name] !== undefined);
  if (actions.length !== 1) {
    throw inputError(
      `A step needs exactly one of ${ACTIONS.join(", ")}, and this has ${actions.join(" and ") || "none"}.`,
      common.at,
    );
  }
  const [action] = actions;
  const { on } = data;
  if (data.as !== undefined && action !== "read" && action !== "budget") {
    throw inputError("Only a 'read' or a 'budget' step measures a figure for 'as' to name.", common.at);
  }
  if (data.value !== undefined && action !== "press" && action !== "hold") {
    throw inputError("Only a 'press' or a 'hold' step takes a 'value'.", common.at);
  }
  if ((data.forMs !== undefined) !== (action === "hold")) {
    throw inputError("'hold' and 'forMs' go together, as in { on: client1, hold: Jump, forMs: 200 }.", common.at);
  }
  const { times, atLeast, atMost } = data;
  const isCount = action === "ran" || action === "sent" || action === "called";
  const limit = (["times", "atLeast", "atMost"] as const).find((key) => data[key] !== undefined);
  if (limit && !isCount) throw inputError(`Only a 'ran', a 'sent' or a 'called' step takes '${limit}'.`, common.at);
  if (times !== undefined && (atLeast ?? atMost) !== undefined) {
    throw inputError("'times' is exact, so it does not go with 'atLeast' or 'atMost'.", common.at);
  }
  if ((atLeast ?? 0) > (atMost ?? Infinity)) throw inputError("'atLeast' is above 'atMost'.", common.at);
  if (action === "do" || action === "expect" || action === "read" || action === "logged" || isCount) {
    if (on === undefined) throw inputError(`A '${action}' step needs 'on', to say which machine.`, common.at);
    if (action === "called") return { ...common, kind: action, on, function: data.called!, times, atLeast, atMost };
    if (isCount) return { ...common, kind: action, on, rpc: data[action]!, times, atLeast, atMost };
    if (action === "logged") return { ...common, kind: action, on, text: data.logged! };
    return { ...common, kind: action, on, code: file.code([...path, action], data[action]!) };
  }
  if (action === "sameAsServer") {
    if (on === undefined || on === "server") {
      throw inputError("A 'sameAsServer' step needs 'on', with a client.", common.at);
    }
    return { ...common, kind: action, on, code: file.code([...path, action], data[action]!) };
  }
  if (action === "press" || action === "release" || action === "hold") {
    if (on === undefined) throw inputError(`A '${action}' step needs 'on', to say whose input it is.`, common.at);
    const value = data.value === undefined ? undefined : [data.value].flat();
    if (action !== "hold") return { ...common, kind: action, on, input: data[action]!, value };
    return [data.hold!].flat().map((input) => ({ ...common, kind: "press", on, input, value, forMs: data.forMs }));
  }
  if ((data.everyOrder !== undefined || data.gapMs !== undefined) && action !== "letThrough") {
    throw inputError("Only a 'letThrough' step takes 'everyOrder' or 'gapMs'.", common.at);
  }
  if (action === "holdBack" || action === "letThrough") {
    if (!on?.startsWith("client")) throw inputError(`A '${action}' step needs 'on', with a client.`, common.at);
    const { everyOrder, gapMs = DEFAULT_GAP_MS } = data;
    const gap: Step[] = action === "letThrough" ? [{ ...common, kind: "wait", ms: gapMs }] : [];
    return [data[action]!].flat().flatMap((
      name,
    ) => [{ ...common, kind: action, client: on, name, everyOrder }, ...gap]);
  }
  const isOnOneLink = action === "network" && on !== "server";
  if (on !== undefined && !isOnOneLink) throw inputError(`This '${action}' step cannot be on ${on}.`, common.at);
  switch (action) {
    case "network":
      return { ...common, kind: action, change: data.network!, client: on };
    case "waitMs":
      if (typeof data.waitMs === "string") return { ...common, kind: "wait", ms: 0, drawnMs: data.waitMs };
      return { ...common, kind: "wait", ms: data.waitMs! };
    case "neverSent":
      return { ...common, kind: action, secret: data.neverSent! };
    case "connected":
      return { ...common, kind: action, clients: data.connected! };
    case "join":
    case "leave":
      return { ...common, kind: action, client: data[action]! };
    case "drop":
    case "corrupt": {
      const { to, from } = data[action]!;
      if (!to === !from) throw inputError(`A '${action}' step needs either 'to' or 'from'.`, common.at);
      return { ...common, kind: "mishap", client: (to ?? from)!, isToServer: !to, mishap: data.corrupt?.bit ?? "drop" };
    }
    case "measure":
      return { ...common, kind: action };
    case "budget":
      return { ...common, kind: action, budget: data.budget! };
  }
}

/** A `repeat` and a `hold` are written out in full. */
export function buildSteps(file: YamlFile, path: YamlPath, list: readonly z.output<typeof stepSchema>[]): Step[] {
  let total = 0;
  const built = list.flatMap(({ repeat, steps, ...simple }, index) => {
    const at = file.locate([...path, index]);
    if (repeat === undefined && steps === undefined) return buildStep(file, [...path, index], simple);
    if (!repeat || !steps || Object.keys(simple).some((key) => key !== "duringPlay")) {
      throw inputError("A repeating step has 'repeat' and 'steps', and nothing else.", at);
    }
    total += repeat * Math.max(steps.length, 1);
    if (total > MAX_STEPS) throw overLimit("100,000 steps", at);
    const round = steps.flatMap((inner, position) =>
      buildStep(file, [...path, index, "steps", position], { ...simple, ...inner })
    );
    return Array.from({ length: repeat }, () => round).flat();
  });
  const check = built.find((step) => step.duringPlay && isCheck(step));
  if (check) throw inputError("Nothing is checked during play, so this step cannot have 'duringPlay'.", check.at);
  return withReleases(built);
}

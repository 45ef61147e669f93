import { z } from "zod";
import { diagnostic, type Location, type SourceFile } from "../cpp/mod.ts";
import type { Scenario, Step } from "./scenario.ts";
import { InputError, inputError, YamlFile, type YamlPath } from "./yaml_file.ts";

const MOST_CLIENTS = 64;
const MOST_ACTORS = 20_000;
const LONGEST_RUN_MS = 10 * 60_000;

const identifier = z.string().regex(/^[A-Za-z_]\w*$/, "it must be a C++ name");
const client = z.string().regex(/^client[1-9]\d*$/, "it must be client1, client2 and so on");
/** YAML reads `true` and `5` as other types, but they are still C++. */
const code = z.union([z.string(), z.boolean(), z.number()], "it must be C++ in quotes").transform(String);

const network = z.strictObject({
  latencyMs: z.number().min(0).max(10_000),
  jitterMs: z.number().min(0).max(10_000),
  loss: z.number().min(0).max(1),
  seed: z.int(),
}).partial();

const step = z.strictObject({
  on: z.string().regex(/^(server|client[1-9]\d*)$/, "it must be server, client1, client2 and so on"),
  do: code,
  expect: code,
  logged: code,
  waitMs: z.number().min(0),
  connected: z.record(client, z.boolean()),
  join: client,
  leave: client,
  network,
  because: z.string(),
}).partial();

export const scenarioSchema = z.strictObject({
  format: z.literal(1, "this version of RepLab reads format 1"),
  sources: z.array(z.string()),
  code: z.string(),
  server: z.enum(["dedicated", "listen"]),
  clients: z.int().min(0),
  classes: z.strictObject({
    playerController: identifier,
    pawn: identifier,
    playerState: identifier,
    gameState: identifier,
  }).partial(),
  network,
  engine: z.strictObject({
    pushModel: z.boolean(),
    reliableBuffer: z.int().min(2).max(512),
    handshakeBits: z.int().min(1).max(32),
  }).partial(),
  actors: z.array(z.strictObject({
    name: identifier,
    class: identifier,
    owner: identifier.optional(),
    location: z.tuple([z.number(), z.number(), z.number()]).default([0, 0, 0]),
    placed: z.boolean().default(false),
  })),
  steps: z.array(step),
}).partial();

/** Returns the file's text, or throws an `InputError` located at `at`. */
export type ReadSource = (name: string, at: Location) => SourceFile;

const ACTIONS = ["do", "expect", "logged", "waitMs", "connected", "join", "leave", "network"] as const;

function buildStep(file: YamlFile, path: YamlPath, data: z.output<typeof step>): Step {
  const common = { at: file.locate(path), because: data.because };
  const actions = ACTIONS.filter((name) => data[name] !== undefined);
  if (actions.length !== 1) {
    throw inputError(
      `A step needs exactly one of ${ACTIONS.join(", ")}, and this has ${actions.join(" and ") || "none"}.`,
      common.at,
    );
  }
  const [action] = actions;
  const { on } = data;
  if (action === "do" || action === "expect" || action === "logged") {
    if (on === undefined) throw inputError(`A '${action}' step needs 'on', to say which machine.`, common.at);
    if (action === "logged") return { ...common, kind: action, on, text: data.logged! };
    return { ...common, kind: action, on, code: file.code([...path, action], data[action]!) };
  }
  if (on !== undefined) throw inputError(`A '${action}' step takes no 'on'.`, common.at);
  if (action === "waitMs") return { ...common, kind: "wait", ms: data.waitMs! };
  if (action === "connected") return { ...common, kind: action, clients: data.connected! };
  return action === "network"
    ? { ...common, kind: action, change: data.network! }
    : { ...common, kind: action, client: data[action]! };
}

function requireWithinLimits({ clients, actors, steps, at }: Scenario): void {
  const everyone = new Set(
    steps.flatMap((entry) => entry.kind === "join" && Number(entry.client.slice(6)) > clients ? [entry.client] : []),
  );
  const durationMs = steps.reduce((sum, entry) => sum + (entry.kind === "wait" ? entry.ms : 0), 0);
  const exceeded = clients + everyone.size > MOST_CLIENTS
    ? `${MOST_CLIENTS} clients`
    : actors.length > MOST_ACTORS
    ? "20,000 actors"
    : durationMs > LONGEST_RUN_MS && "ten simulated minutes";
  if (exceeded) {
    throw new InputError([diagnostic("error", "limit", `This scenario is over the limit of ${exceeded}.`, at)]);
  }
}

const DEFAULTS: Omit<Scenario, "at"> = {
  files: [],
  server: "dedicated",
  clients: 2,
  classes: {},
  network: { latencyMs: 50, jitterMs: 0, loss: 0, seed: 1 },
  engine: { pushModel: false, reliableBuffer: 256, handshakeBits: 6 },
  actors: [],
  steps: [],
};

/** `data` stands at `path` in `file`. What it leaves out comes from `base`. */
export function buildScenario(
  file: YamlFile,
  path: YamlPath,
  data: z.output<typeof scenarioSchema>,
  readSource: ReadSource,
  base: Omit<Scenario, "at"> = DEFAULTS,
): Scenario {
  const inline = data.code === undefined ? undefined : file.code([...path, "code"], data.code);
  const classes = Object.entries(data.classes ?? {}).map((
    [role, name],
  ) => [role, { name, at: file.locate([...path, "classes", role]) }]);
  const scenario: Scenario = {
    at: file.locate(path),
    files: [
      ...base.files,
      ...(data.sources ?? []).map((name, index) => readSource(name, file.locate([...path, "sources", index]))),
      ...inline
        ? [{ name: inline.at.file, text: inline.text, start: { line: inline.at.line, column: inline.at.column } }]
        : [],
    ],
    server: data.server ?? base.server,
    clients: data.clients ?? base.clients,
    classes: { ...base.classes, ...Object.fromEntries(classes) },
    network: { ...base.network, ...data.network },
    engine: { ...base.engine, ...data.engine },
    actors: data.actors?.map(({ class: className, ...actor }, index) => ({
      ...actor,
      className,
      at: file.locate([...path, "actors", index]),
    })) ??
      base.actors,
    steps: data.steps?.map((entry, index) => buildStep(file, [...path, "steps", index], entry)) ?? base.steps,
  };
  requireWithinLimits(scenario);
  return scenario;
}

/** Throws an `InputError`. */
export function parseScenario(source: SourceFile, readSource: ReadSource): Scenario {
  const file = new YamlFile(source);
  return buildScenario(file, [], file.parse(scenarioSchema), readSource);
}

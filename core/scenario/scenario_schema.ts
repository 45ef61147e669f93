/**
 * Parses a scenario file, or the scenario of a lesson's check, into a `Scenario`. An unknown key is an error, every
 * default is filled in, and each part keeps its place in the YAML. `docs/scenarios.md` documents the format.
 */
import * as z from "zod";
import type { Location, SourceFile } from "../cpp/mod.ts";
import { inputError } from "../input/mod.ts";
import { YamlFile, type YamlPath } from "../input/yaml_file.ts";
import { MAX_ACTORS, PROFILE } from "../unreal/mod.ts";
import { atItsLongest, drawSchema, orDrawn, requireDrawn } from "./draw_schema.ts";
import { frameRatesOf } from "./frame_rates.ts";
import { buildPlay, playSchema } from "./play_schema.ts";
import { overLimit, requireWithinLimits } from "./scenario_limits.ts";
import type { Scenario, ScenarioActor } from "./scenario.ts";
import { buildSteps, code, machine, networkSchema, stepSchema } from "./step_schema.ts";

const identifier = z.string().regex(/^[A-Za-z_]\w*$/, "it must be a C++ name");

const MEMBER_PATH = /^[A-Za-z_]\w*((\.|->)\w+|\[\d+\])*$/;

const coordinate = orDrawn(z.number());

const FRAME_RATE_RANGE = "it must be from 5 to 240 frames a second";
const frameRate = z.int().min(5, FRAME_RATE_RANGE).max(240, FRAME_RATE_RANGE);

export const scenarioSchema = z.strictObject({
  format: z.literal(1, "this version of RepLab reads format 1"),
  sources: z.array(z.string().min(1, "it must name a file, a folder or a glob")),
  code: z.string(),
  strict: z.boolean(),
  assume: z.record(z.string().regex(/^(\w+::)?[A-Za-z_]\w*$/, "it must be Name or Class::Name"), code),
  defaults: z.record(identifier, z.record(z.string().regex(MEMBER_PATH, "it must name a member"), code)),
  skip: z.array(z.string().regex(/^[A-Za-z_]\w*::[A-Za-z_]\w*$/, "it must be Class::Function")),
  server: z.enum(["dedicated", "listen"]),
  clients: z.int().min(0),
  classes: z.strictObject({
    playerController: identifier,
    pawn: identifier,
    playerState: identifier,
    gameState: identifier,
    gameMode: identifier,
    gameInstance: identifier,
    inputComponent: identifier,
  }).partial(),
  replay: z.boolean(),
  processors: z.array(identifier),
  network: networkSchema,
  frameRate: z.object({ server: frameRate, clients: frameRate }).partial().catchall(frameRate),
  engine: z.strictObject({
    pushModel: z.boolean(),
    autoRegister: z.boolean(),
    reliableBuffer: z.int().min(2).max(512),
    handshakeBits: z.int().min(1).max(32),
    bytesPerSecond: z.int().min(1000),
  }).partial(),
  draw: drawSchema,
  actors: z.array(z.strictObject({
    name: identifier,
    class: identifier,
    owner: identifier.optional(),
    location: z.tuple([coordinate, coordinate, coordinate]).default([0, 0, 0]),
    placed: z.boolean().default(false),
    entity: z.boolean().default(false),
    count: z.int().min(1).optional(),
    spacing: z.number().default(100),
  })),
  dropPackets: z.array(z.strictObject({ from: machine, to: machine, ordinal: z.int().min(1) })),
  steps: z.array(stepSchema),
  play: playSchema,
}).partial();

/** Returns the file or files that an entry of `sources` names, or throws an `InputError` located at `at`. */
export type ReadSource = (name: string, at: Location) => SourceFile | readonly SourceFile[];

function buildActors(
  file: YamlFile,
  path: YamlPath,
  list: NonNullable<z.output<typeof scenarioSchema>["actors"]>,
): ScenarioActor[] {
  if (list.reduce((sum, { count = 1 }) => sum + count, 0) > MAX_ACTORS) {
    throw overLimit("20,000 actors", file.locate(path));
  }
  return list.map(({ class: className, location, ...rest }, index) => ({
    ...rest,
    location: [Number(location[0]) || 0, Number(location[1]) || 0, Number(location[2]) || 0],
    ...location.some((axis) => typeof axis === "string") && { drawnLocation: location.map(String) },
    className,
    at: file.locate([...path, index]),
  }));
}

const DEFAULTS: Omit<Scenario, "at"> = {
  files: [],
  server: "dedicated",
  clients: 2,
  replay: false,
  processors: [],
  classes: {},
  network: { latencyMs: 50, jitterMs: 0, loss: 0, seed: 1 },
  engine: PROFILE.settings,
  actors: [],
  droppedPackets: [],
  steps: [],
};

/** In a lesson, a misspelling must be an error, and never an assumption. */
export const LESSON_DEFAULTS: Omit<Scenario, "at"> = { ...DEFAULTS, strict: true };

/** `data` stands at `path` in `file`. What it leaves out comes from `base`. */
export function buildScenario(
  file: YamlFile,
  path: YamlPath,
  data: z.output<typeof scenarioSchema>,
  readSource: ReadSource,
  base: Omit<Scenario, "at"> = DEFAULTS,
): Scenario {
  const inline = data.code === undefined ? undefined : file.code([...path, "code"], data.code);
  const classes = Object.entries(data.classes ?? {})
    .map(([role, name]) => [role, { name, at: file.locate([...path, "classes", role]) }]);
  const assume = Object.entries(data.assume ?? {})
    .map(([key, text]) => [key, file.code([...path, "assume", key], text)]);
  const defaults = Object.entries(data.defaults ?? {}).flatMap(([className, members]) =>
    Object.entries(members).map(([member, text]) => {
      const place = [...path, "defaults", className, member];
      return { className, member, value: file.code(place, text), at: file.locate(place) };
    })
  );
  const scenario: Scenario = {
    at: file.locate(path),
    files: [
      ...base.files,
      ...(data.sources ?? []).flatMap((name, index) => readSource(name, file.locate([...path, "sources", index]))),
      ...inline
        ? [{ name: inline.at.file, text: inline.text, start: { line: inline.at.line, column: inline.at.column } }]
        : [],
    ],
    strict: data.strict ?? base.strict,
    assume: { ...base.assume, ...Object.fromEntries(assume) },
    defaults: [...base.defaults ?? [], ...defaults],
    skip: data.skip?.map((name, index) => ({ name, at: file.locate([...path, "skip", index]) })) ?? base.skip,
    server: data.server ?? base.server,
    clients: data.clients ?? base.clients,
    classes: { ...base.classes, ...Object.fromEntries(classes) },
    network: { ...base.network, ...data.network },
    frameRate: data.frameRate ? { ...base.frameRate, ...data.frameRate } : base.frameRate,
    engine: { ...base.engine, ...data.engine },
    replay: data.replay ?? base.replay,
    processors: data.processors?.map((name, index) => ({ name, at: file.locate([...path, "processors", index]) })) ??
      base.processors,
    actors: data.actors ? buildActors(file, [...path, "actors"], data.actors) : base.actors,
    droppedPackets: data.dropPackets ?? base.droppedPackets,
    steps: data.steps ? buildSteps(file, [...path, "steps"], data.steps) : base.steps,
    play: data.play ? buildPlay(file, [...path, "play"], data.play) : base.play,
    ...(base.draws ?? data.draw) && { draws: { ...base.draws, ...data.draw } },
  };
  if (scenario.strict && assume.length > 0) {
    throw inputError(
      "A strict scenario assumes nothing. Set 'strict: false', or remove 'assume'.",
      file.locate([...path, "assume"]),
    );
  }
  requireDrawn(scenario);
  requireWithinLimits(atItsLongest(scenario));
  // A lesson's buttons and checks can add clients that its scenario does not have.
  const isKnown = (key: string): boolean =>
    key === "server" || key === "clients" ||
    (/^client[1-9]\d*$/.test(key) && (base !== DEFAULTS || key in frameRatesOf(scenario)));
  const stranger = Object.keys(data.frameRate ?? {}).find((key) => !isKnown(key));
  if (stranger !== undefined) {
    throw inputError(
      `'frameRate' has '${stranger}', which is not 'server', 'clients' or a client of this scenario.`,
      file.locate([...path, "frameRate", stranger]),
    );
  }
  const player = data.play?.on;
  if (player === "server" ? scenario.server !== "listen" : Number(player?.slice("client".length)) > scenario.clients) {
    throw inputError(
      `No player is on ${player} when this scenario starts, so it cannot be played.`,
      file.locate([...path, "play", "on"]),
    );
  }
  return scenario;
}

/** Throws an `InputError`. */
export function parseScenario(source: SourceFile, readSource: ReadSource, base?: Omit<Scenario, "at">): Scenario {
  const file = new YamlFile(source);
  return buildScenario(file, [], file.parse(scenarioSchema), readSource, base);
}

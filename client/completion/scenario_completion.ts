/** Completion in a scenario. Its keys and their choices come from the schema that reads it. */
import "../share/without_eval.ts";
import { parseDocument } from "yaml";
import * as z from "zod";
import { isRecord } from "../../core/course/format/work_history.ts";
import { scenarioSchema } from "../../core/scenario/scenario_schema.ts";
import { code } from "../../core/scenario/step_schema.ts";
import { FRAMEWORK_BASES } from "../../core/unreal/mod.ts";
import { type Completion, type CompletionRequest, completionsOf, globalsOf, localsOf } from "./completion.ts";
import type { NameKind, OutlineEntry } from "./outline.ts";
import { CompletionScope } from "./scope.ts";
import { type YamlPosition, yamlPositionAfter } from "./yaml_position.ts";

/** What a scenario's own text says, as far as it can be read. */
type Data = Readonly<Record<string, unknown>>;

const MAX_CLIENTS = 16;
const CHAIN_LENGTH = 400;
const CLASS_BASES: Readonly<Record<string, string | undefined>> = {
  ...Object.fromEntries(Object.entries(FRAMEWORK_BASES).map(([role, base]) => [`classes.${role}`, base])),
  "actors.class": "AActor",
  processors: "UMassProcessor",
  defaults: "UObject",
};

function words(names: readonly string[], kind: NameKind = "keyword"): OutlineEntry[] {
  return names.map((name) => ({ name, kind, signature: name }));
}

function schemaAt(schema: unknown, path: readonly string[]): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return schemaAt(schema.unwrap(), path);
  if (schema instanceof z.ZodArray) return schemaAt(schema.element, path);
  if (path.length === 0) return schema;
  if (schema instanceof z.ZodRecord) return schemaAt(schema.valueType, path.slice(1));
  return schema instanceof z.ZodObject ? schemaAt(schema.shape[path[0]], path.slice(1)) : undefined;
}

function choicesOf(schema: unknown): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  if (schema instanceof z.ZodLiteral) return [...schema.values].map(String);
  return schema instanceof z.ZodBoolean ? ["true", "false"] : [];
}

/** The line that is being typed is left out, as its open quote would swallow the lines after it. */
function dataOf(text: string, offset: number): Data {
  const rest = text.slice(0, offset).replace(/[^\n]*$/, "") + text.slice(offset).replace(/^.*/, "");
  try {
    const data: unknown = parseDocument(rest).toJS();
    return isRecord(data) ? data : {};
  } catch {
    // An alias has lost its anchor.
    return {};
  }
}

function recordsIn(list: unknown): Data[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** The clients that are there from the start or that join, by number. */
function clientNumbers({ clients = 2, steps }: Data): number[] {
  const late = recordsIn(steps).map(({ join }) => Number(/^client(\d+)$/.exec(`${join}`)?.[1] ?? 0));
  return Array.from(
    { length: Math.min(MAX_CLIENTS, Math.max(Number(clients) || 0, ...late)) },
    (_, index) => index + 1,
  );
}

/** The pointers that a step can use. */
function actorsOf(data: Data): OutlineEntry[] {
  const classes = { ...FRAMEWORK_BASES, ...isRecord(data.classes) && data.classes };
  const players = [...data.server === "listen" ? [0] : [], ...clientNumbers(data)];
  const named = [
    ...recordsIn(data.actors).flatMap(({ name, class: type, count }) =>
      typeof name === "string" ? [[count === undefined ? name : `${name}1`, type]] : []
    ),
    ...players.flatMap((number) => [
      [`PC${number}`, classes.playerController],
      [`Pawn${number}`, classes.pawn],
      [`PlayerState${number}`, classes.playerState],
    ]),
    ["GameState", classes.gameState],
    ["GameMode", classes.gameMode],
  ];
  return named.map(([name, type]) => ({
    name: `${name}`,
    kind: "variable",
    type: `${type}*`,
    signature: `${type}* ${name}`,
  }));
}

function classesBelow(base: string, globals: readonly OutlineEntry[]): OutlineEntry[] {
  const classes = new Map(globals.filter(({ kind }) => kind === "class").map((entry) => [entry.name, entry]));
  return [...classes.values()].filter((entry) => {
    const lineage = new Set([entry.name]);
    for (const name of lineage) lineage.add(classes.get(name)?.bases?.[0] ?? name);
    // A base that RepLab does not know may be any class with its prefix.
    return lineage.has(base) || [...lineage].some((name) => !classes.has(name) && name[0] === base[0]);
  });
}

function entriesAt(
  { path, part, typed }: YamlPosition,
  request: CompletionRequest,
  data: Data,
): readonly OutlineEntry[] {
  const inline = typeof data.code === "string" ? [{ name: "<code>", text: data.code }] : [];
  const globals = (): OutlineEntry[] => globalsOf([...request.files, ...inline]);
  const place = path.join(".").replace(/^steps\.steps\b/, "steps");
  const schema = schemaAt(scenarioSchema, path);
  // What `logged` looks for is read like C++, but is plain text.
  const isStepCode = schema === code && path[0] === "steps" && place !== "steps.logged";
  if (isStepCode || place === "code" || (schema === code && path[0] !== "steps")) {
    // In a comment or a string of the C++.
    if (/\/\/.*$/.test(typed) || typed.split("\n").at(-1)!.split('"').length % 2 === 0) return [];
    const locals = [...localsOf(typed), ...isStepCode ? actorsOf(data) : []];
    return new CompletionScope(globals(), locals).visibleAfter(typed.slice(-CHAIN_LENGTH));
  }
  if (path[0] === "defaults" && path.length === 2) {
    return new CompletionScope(globals(), [], path[1]).visibleAfter(`this->${typed}`)
      .filter(({ kind }) => kind === "variable");
  }
  if (place === "sources") {
    const folder = request.file.replace(/[^/]*$/, "") + typed;
    const inside = request.files.filter(({ name }) => name.startsWith(folder) && !/\.ya?ml$/i.test(name));
    return words(inside.map(({ name }) => name.slice(folder.length).split("/")[0]), "constant");
  }
  if (typed !== "") return [];
  if (Object.hasOwn(CLASS_BASES, place)) return classesBelow(CLASS_BASES[place]!, globals());
  const numbers = clientNumbers(data);
  const clients = numbers.map((number) => `client${number}`);
  if (place === "steps.join") return words([...clients, `client${numbers.length + 1}`], "constant");
  if (/^steps\.(leave|connected|(drop|corrupt)\.(to|from))$/.test(place)) return words(clients, "constant");
  if (/^(steps\.(on|budget\.to)|dropPackets\.(to|from))$/.test(place)) {
    return words(["server", ...clients, ...data.replay === true ? ["replay"] : []], "constant");
  }
  if (place === "actors.owner" || place === "steps.budget.actor") return actorsOf(data);
  if (place === "steps.budget.property") {
    const scope = new CompletionScope(globals(), []);
    return actorsOf(data).flatMap(({ type }) => scope.membersOf(type)).filter(({ at }) => at !== undefined);
  }
  return words(schema instanceof z.ZodObject ? part === "key" ? Object.keys(schema.shape) : [] : choicesOf(schema));
}

/** The keys, values and C++ names that can be typed at a position of a scenario. */
export function scenarioCompletionsAt(request: CompletionRequest): Completion[] {
  const text = request.files.find(({ name }) => name === request.file)?.text ?? "";
  const position = yamlPositionAfter(text.slice(0, request.nameAt));
  return position ? completionsOf(entriesAt(position, request, dataOf(text, request.nameAt)), request) : [];
}

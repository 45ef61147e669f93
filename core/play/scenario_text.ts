/** Writes a scenario as YAML, so that what was played can be kept as a file, given checks, and run by `deno task sim`. */
import { Document, isMap, isSeq } from "yaml";
import type { Scenario, Step } from "../scenario/mod.ts";
import { PROFILE } from "../unreal/mod.ts";

function keysOf(step: Step): object {
  switch (step.kind) {
    case "do":
    case "expect":
    case "read":
    case "sameAsServer":
      return { on: step.on, [step.kind]: step.code.text };
    case "logged":
      return { on: step.on, logged: step.text };
    case "ran":
    case "sent":
    case "called": {
      const { on, kind, times, atLeast, atMost } = step;
      return { on, [kind]: step.kind === "called" ? step.function : step.rpc, times, atLeast, atMost };
    }
    case "neverSent":
      return { neverSent: step.secret };
    case "press":
    case "release":
      return { on: step.on, [step.kind]: step.input, value: step.value?.length === 1 ? step.value[0] : step.value };
    case "wait":
      return { waitMs: step.ms };
    case "connected":
      return { connected: step.clients };
    case "join":
    case "leave":
      return { [step.kind]: step.client };
    case "network":
      return { on: step.client, network: step.change };
    case "mishap": {
      const direction = { [step.isToServer ? "from" : "to"]: step.client };
      return step.mishap === "drop" ? { drop: direction } : { corrupt: { ...direction, bit: step.mishap } };
    }
    case "holdBack":
      return { on: step.client, holdBack: step.name };
    case "letThrough":
      return { on: step.client, letThrough: step.name, gapMs: 0 };
    case "measure":
      return { measure: "start" };
    case "budget":
      return { budget: step.budget };
  }
}

/** A file may not release an input that is up, nor join a client that is connected, as a recording may. */
function asWritten({ steps, stepsToRun, clients }: Scenario): object[] {
  const down = new Set<string>();
  const connected = new Set(Array.from({ length: clients }, (_, index) => `client${index + 1}`));
  return steps.slice(0, stepsToRun).flatMap((step) => {
    const written = { ...keysOf(step), because: step.because, as: step.as };
    if (step.kind === "press") down.add(`${step.on} ${step.input}`);
    if (step.kind === "release" && !down.delete(`${step.on} ${step.input}`) && step.isLenient) return [];
    if (step.kind === "leave") connected.delete(step.client);
    if (step.kind !== "join") return [written];
    const wasConnected = connected.has(step.client);
    connected.add(step.client);
    return wasConnected ? [{ leave: step.client }, written] : [written];
  });
}

function unlessEmpty<Value extends object>(value: Value | undefined): Value | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}

/** `sources` are the files, folders or globs that the text names. */
export function scenarioText(scenario: Scenario, sources: readonly string[]): string {
  const { files, classes, assume = {}, defaults = [], engine } = scenario;
  const stock: Readonly<Record<string, unknown>> = { ...PROFILE.settings };
  const byClass = [...Map.groupBy(defaults, ({ className }) => className)];
  const document = new Document({
    format: 1,
    sources: unlessEmpty(sources),
    code: files.find(({ start }) => start)?.text,
    strict: scenario.strict || undefined,
    assume: unlessEmpty(Object.fromEntries(Object.entries(assume).map(([key, { text }]) => [key, text]))),
    defaults: unlessEmpty(Object.fromEntries(
      byClass.map(([name, all]) => [name, Object.fromEntries(all.map(({ member, value }) => [member, value.text]))]),
    )),
    skip: unlessEmpty(scenario.skip?.map(({ name }) => name)),
    server: scenario.server,
    clients: scenario.clients,
    replay: scenario.replay || undefined,
    classes: unlessEmpty(Object.fromEntries(Object.entries(classes).map(([role, { name }]) => [role, name]))),
    processors: unlessEmpty(scenario.processors.map(({ name }) => name)),
    network: scenario.network,
    frameRate: scenario.frameRate,
    engine: unlessEmpty(Object.fromEntries(Object.entries(engine).filter(([key, value]) => value !== stock[key]))),
    actors: unlessEmpty(scenario.actors.map(({ name, className, owner, location, placed, entity, count, spacing }) => ({
      name,
      class: className,
      owner,
      location,
      placed: placed || undefined,
      entity: entity || undefined,
      ...count !== undefined && { count, spacing },
    }))),
    dropPackets: unlessEmpty(scenario.droppedPackets.map(({ from, to, ordinal }) => ({ from, to, ordinal }))),
    steps: asWritten(scenario),
  }, { aliasDuplicateObjects: false });
  for (const key of ["actors", "dropPackets", "steps"]) {
    const list = document.get(key);
    if (isSeq(list)) { for (const item of list.items) if (isMap(item)) item.flow = true; }
  }
  return document.toString({ lineWidth: 0 });
}

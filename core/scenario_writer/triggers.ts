/**
 * The steps that make the game run a finding's chain of calls, as the engine would: pressing its input, calling its
 * RPC, changing the property that it is the RepNotify of, or just waiting.
 */
import { type AuditDiagnostic, isA } from "../audit/mod.ts";
import { type Field, type FunctionEntity, isArithmetic } from "../cpp/mod.ts";
import { isMarkedReplicated } from "../unreal/mod.ts";
import type { DraftStep } from "./draft.ts";
import { changeStep, samplesOf } from "./property_steps.ts";
import { argumentsToTry, callOf, distinct } from "./rpc_steps.ts";
import { type Arguments, argumentsOf, literalOf } from "./sample_values.ts";
import { type NamedObject, namedObjects } from "./scenario_objects.ts";
import type { Script } from "./script.ts";

export interface Trigger {
  /** A sentence on what the steps do. */
  readonly title: string;
  readonly steps: readonly DraftStep[];
}

/** The class and the name in `AHero::Fire`. */
export function partsOf(member = ""): { className: string; name: string } {
  const [name = "", className = ""] = member.split("::").toReversed();
  return { className, name };
}

export function objectNamed({ trial, placement }: Script, className: string): NamedObject | undefined {
  return namedObjects(trial, placement).find(({ object }) => isA(object.record, className));
}

export function methodOf({ trial }: Script, { object }: NamedObject, name: string): FunctionEntity | undefined {
  return trial.simulation.engine.program.methods(object.record, name)[0];
}

/** The inputs of player 1 that the code binds to a function, with a value if the input is an axis. */
function pressesOf({ project, trial }: Script, { object }: NamedObject, name: string): DraftStep[] {
  const bound = trial.simulation.machine("client1")!.game.inputNames();
  const binding = new RegExp(`Bind(\\w+)\\s*\\(([^;]*?)&\\s*\\w+::${name}\\b`, "g");
  const text = project.textOf(project.find(object.record.name) ?? object.record);
  return [...text.matchAll(binding)].flatMap(([, kind, before]): DraftStep[] => {
    const press = bound.find((input) =>
      before.split(",")[0].match(/\w+/g)?.at(-1) === input || before.includes(`"${input}"`)
    );
    if (!press) return [];
    const isHeld = /Axis/.test(kind) || /Triggered/.test(before);
    const down = { on: "client1", press, value: isHeld ? 1 : undefined };
    return /Released|Completed/.test(before) ? [down, { waitMs: 100 }, { on: "client1", release: press }] : [down];
  });
}

/** The subject's properties that have this RepNotify. */
export function notifiedBy(script: Script, name: string): Field[] {
  const fields = objectNamed(script, script.subject.className)?.object.record.fields ?? [];
  return fields.filter((field) =>
    isMarkedReplicated(field) && field.declaration.annotation!.specifiers.get("replicatedusing")?.value === name
  );
}

/** The usual arguments, then large numbers, as for a last blow, and then new values for the same first argument. */
function variedArguments(script: Script, method: FunctionEntity): Arguments[] {
  const { parameters } = method;
  const large = argumentsOf(
    parameters,
    script.samples(0, true),
    (_, type) => isArithmetic(type) && type.kind !== "bool" ? "100" : undefined,
  );
  const sameKey = argumentsOf(
    parameters,
    script.samples(1, true),
    (name, type) => name === parameters[0].name ? literalOf(type, script.samples(0, true))?.value : undefined,
  );
  return distinct([...argumentsToTry(script, method), large, sameKey]);
}

/** The ways to get to a finding, the most natural first. */
export function triggersOf(script: Script, { chain = [], entry }: AuditDiagnostic): Trigger[] {
  const { className, name: functionName } = partsOf(chain[0]?.function);
  const holder = objectNamed(script, className);
  if (!holder) return [];
  const calls = (on: string, name: string, title: string): Trigger[] => {
    const method = methodOf(script, holder, name);
    return (method ? variedArguments(script, method) : [])
      .map((given) => ({ title, steps: [{ on, do: callOf(holder.pointer, name, given) }] }));
  };
  const rpc = functionName.replace(/_(Implementation|Validate)$/, "");
  const waiting = { title: `The engine calls ${functionName} by itself.`, steps: [] };
  const onClient = (): Trigger[] => calls("client1", functionName, `${functionName} runs on the player's own machine.`);
  switch (entry) {
    case "tick":
    case "start":
      return [waiting];
    case "input": {
      const steps = pressesOf(script, holder, functionName);
      return steps.length > 0
        ? [{ title: `The player gives the input that calls ${functionName}.`, steps }]
        : onClient();
    }
    case "interface":
      return onClient();
    case "clientHook":
      return [waiting];
    case "notify":
      return notifiedBy(script, functionName).flatMap((field) =>
        samplesOf(script, field).map((sample) => ({
          title: `The server changes ${field.name}, so clients call ${functionName}.`,
          steps: [changeStep(script, field, sample)],
        }))
      );
    case "serverRpc":
      return calls("client1", rpc, `The owner calls ${rpc}.`);
    case "clientRpc":
    case "multicast":
      return calls("server", rpc, `The server calls ${rpc}.`);
    default:
      return calls("server", functionName, `The server calls ${functionName}.`);
  }
}

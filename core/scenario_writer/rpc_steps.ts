/**
 * The steps that call one RPC and check where it ran. A Server RPC is called by a client that does not own the actor,
 * and then by its owner. The others are called by the server.
 */
import { type FunctionEntity, isArithmetic, type Type } from "../cpp/mod.ts";
import type { Rpc } from "../unreal/mod.ts";
import type { DraftStep, Line } from "./draft.ts";
import { wakeUp } from "./property_steps.ts";
import { type Arguments, argumentsOf, VARIANTS } from "./sample_values.ts";
import { namedObjects } from "./scenario_objects.ts";
import { leftOut, type Script, type Trouble, WAIT } from "./script.ts";

/** One call, and the machines that must and must not run it. */
interface Call {
  readonly title: string;
  readonly caller: string;
  readonly runners: readonly string[];
  readonly others: readonly string[];
  /** Why the others do not. */
  readonly because: string;
}

export function distinct(all: readonly Arguments[]): Arguments[] {
  return [...new Map(all.map((it) => [JSON.stringify(it), it])).values()];
}

/** A member of one of the scenario's objects that has a parameter's name and type, as validation often compares them. */
function namesake({ trial, placement }: Script, name: string, type: Type): string | undefined {
  const member = name.replace(/^(In|New)(?=[A-Z])/, "");
  const holder = namedObjects(trial, placement).find(({ object: { record } }) =>
    isArithmetic(type) && record.field(member)?.declared.type === type
  );
  return holder && `${holder.pointer}->${member}`;
}

/** The different arguments to try, the most ordinary first. */
export function argumentsToTry(script: Script, { parameters }: FunctionEntity): Arguments[] {
  return distinct([
    ...Array.from({ length: VARIANTS }, (_, variant) => argumentsOf(parameters, script.samples(variant, true))),
    argumentsOf(parameters, script.samples(1, true), (name, type) => namesake(script, name, type)),
  ]);
}

export function callOf(pointer: string, name: string, { statements, list }: Arguments): string {
  return [...statements, `${pointer}->${name}(${list});`].join("\n");
}

/** Whether the server's `_Validate` returns false for these arguments. */
export function isRefused({ trial, subject }: Script, name: string, { statements, list }: Arguments): boolean {
  const body = `${statements.join(" ")} return ${subject.pointer}->${name}_Validate(${list});`;
  return trial.holds({ on: "server", expect: `![&] { ${body} }()` });
}

function plannedCalls(script: Script, { name, kind, isReliable }: Rpc): Call[] {
  const { owner, holders, clients } = script;
  const label = `${name} (${kind}, ${isReliable ? "Reliable" : "Unreliable"})`;
  const stranger = holders.find((client) => client !== owner);
  const except = (runners: readonly string[]): string[] => clients.filter((client) => !runners.includes(client));
  if (kind === "NetMulticast") {
    const because = "A multicast goes only to the clients that have the actor.";
    const local = "A multicast that a client calls runs only there.";
    return [
      {
        title: `${label}, from the server`,
        caller: "server",
        runners: ["server", ...holders],
        others: except(holders),
        because,
      },
      ...stranger
        ? [{
          title: `${name}, from a client`,
          caller: stranger,
          runners: [stranger],
          others: ["server"],
          because: local,
        }]
        : [],
    ];
  }
  if (kind === "Client") {
    const runners = owner ? [owner] : [];
    const because = "A Client RPC goes only to the client that owns the actor.";
    return [{ title: `${label}, from the server`, caller: "server", runners, others: except(runners), because }];
  }
  const because = "Only the client that owns the actor can call a Server RPC.";
  const byHost = script.placement.setup.server === "listen" || !owner;
  return [
    ...stranger
      ? [{
        title: `${label}, from a client that is not the owner`,
        caller: stranger,
        runners: [],
        others: ["server"],
        because,
      }]
      : [],
    ...owner && holders.includes(owner)
      ? [{ title: `${label}, from the owner`, caller: owner, runners: ["server"], others: [], because }]
      : [],
    ...byHost
      ? [{
        title: `${name}, from the server itself, where it runs at once`,
        caller: "server",
        runners: ["server"],
        others: [],
        because,
      }]
      : [],
  ];
}

/** The checks of where a call ran. One that the game's own code makes false becomes a comment. */
function checksOf({ trial }: Script, ran: string, { runners, others, because }: Call): Line[] {
  const stopped = trial.eventsOf(ran).findLast(({ outcome }) => outcome === "dropped");
  return [
    ...runners.map((on): Line =>
      trial.holds({ on, ran }) ? { on, ran } : `It does not run on ${on}. ${stopped?.detail ?? ""}`.trim()
    ),
    ...others.map((on): Line =>
      trial.holds({ on, ran, times: 0 })
        ? { on, ran, times: 0, because }
        : `${because} But the game's own code also makes it run on ${on}.`
    ),
  ];
}

/** Returns false if the call had to be set aside. */
function writeCall(script: Script, rpc: Rpc, call: Call): boolean {
  const { trial, subject } = script;
  const { title, caller, runners } = call;
  const ran = `${subject.actor}.${rpc.name}`;
  const hasRun = trial.eventsOf(ran).some(({ outcome }) => outcome === "ran");
  // An unreliable multicast waits for the actor's next update.
  const waking = caller === "server" && rpc.kind === "NetMulticast" && !rpc.isReliable ? wakeUp(script) : [];
  const stepsFor = (given: Arguments): DraftStep[] => [
    ...hasRun ? [{ measure: "start" as const }] : [],
    { on: caller, do: [...waking, callOf(subject.pointer, rpc.name, given)].join("\n") },
    WAIT,
  ];
  const candidates = argumentsToTry(script, rpc.stub);
  const valid = candidates.filter((given) =>
    !rpc.validate || runners.length === 0 || !isRefused(script, rpc.name, given)
  );
  let failed: { steps: DraftStep[]; trouble: Trouble } | undefined;
  for (const steps of valid.map(stepsFor)) {
    const trouble = script.attempt(title, steps);
    if (!trouble) {
      script.add(title, checksOf(script, ran, call));
      return true;
    }
    if (!failed || script.isMistake(trouble)) failed = { steps, trouble };
    if (script.isMistake(trouble)) break;
    // Other arguments cannot make up for what RepLab lacks.
    if (typeof trouble !== "string" && trouble.code !== "runtime") break;
  }
  if (!failed) {
    const cause =
      `Left out: ${rpc.name}_Validate refuses each of the arguments that were tried. Give it ones that pass.`;
    script.remark(title, cause, ...leftOut(stepsFor(candidates[0])));
    return false;
  }
  const { steps, trouble } = failed;
  const checks = runners.filter((on) => on === "server").map((on) => ({ on, ran }));
  const surviving = typeof trouble === "string" && !trial.attempt(steps)
    ? checks.filter((check) => trial.holds(check))
    : [];
  script.setAside(title, rpc.name, steps, trouble, surviving);
  return false;
}

/** Adds the sections for one RPC. */
export function writeRpc(script: Script, rpc: Rpc): void {
  if (rpc.kind === "Server" && script.holders.every((client) => client === script.owner)) {
    script.remark(`No other client has ${script.subject.pointer}, so none can try to call ${rpc.name} on it.`);
  }
  for (const call of plannedCalls(script, rpc)) if (!writeCall(script, rpc, call)) return;
}

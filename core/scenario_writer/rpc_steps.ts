/**
 * The steps that call one RPC and check where it ran. A Server RPC is called by a client that does not own the actor,
 * and then by its owner. The others are called by the server.
 */
import type { Rpc } from "../unreal/mod.ts";
import type { DraftStep, Line } from "./draft.ts";
import { wakeUp } from "./property_steps.ts";
import { argumentsOf, VARIANTS } from "./sample_values.ts";
import { type Script, WAIT } from "./script.ts";
import { objectOf } from "./stage.ts";
import type { Fault } from "./trial.ts";

/** One call, and the machines that must and must not run it. */
interface Call {
  readonly title: string;
  readonly caller: string;
  readonly runners: readonly string[];
  readonly others: readonly string[];
  /** Why the others do not. */
  readonly because: string;
}

/** The different ways to call a function of the subject, as C++. */
export function callsOf(script: Script, { name, parameters }: Rpc["stub"]): string[] {
  const calls = Array.from({ length: VARIANTS }, (_, variant) => {
    const { statements, values } = argumentsOf(parameters, script.samples(variant));
    return [...statements, `${script.subject.pointer}->${name}(${values.join(", ")});`].join("\n");
  });
  return [...new Set(calls)];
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
  const ran = `${subject.actor}.${rpc.name}`;
  const measure: DraftStep[] = trial.eventsOf(ran).some(({ outcome }) => outcome === "ran")
    ? [{ measure: "start" }]
    : [];
  // An unreliable multicast waits for the actor's next update.
  const waking = call.caller === "server" && rpc.kind === "NetMulticast" && !rpc.isReliable ? wakeUp(script) : [];
  const clientCount = script.clients.length;
  const attempts = callsOf(script, rpc.stub).map((
    code,
  ) => [...measure, { on: call.caller, do: [...waking, code].join("\n") }, WAIT]);
  let failed: { steps: DraftStep[]; fault: Fault } | undefined;
  let refused: DraftStep[] | undefined;
  for (const steps of attempts) {
    const fault = trial.attempt(steps);
    if (fault) failed ??= { steps, fault };
    else if (trial.eventsOf(ran).some(({ outcome }) => outcome === "failed validation")) refused ??= steps;
    else if (objectOf(trial, subject) && script.clients.length === clientCount) {
      script.add([call.title, ...steps, ...checksOf(script, ran, call)]);
      return true;
    } else {
      const effect = objectOf(trial, subject) ? "disconnects a client" : `destroys ${subject.actor}`;
      const checks = call.runners.filter((on) => on === "server").map((on) => ({ on, ran }));
      script.endings.push([call.title, `This comes last, as it ${effect}.`, ...steps, ...checks]);
      trial.undo();
      return false;
    }
  }
  if (failed) script.setAside(call.title, rpc.name, failed.steps, failed.fault);
  else {
    const cause =
      `Left out: ${rpc.name}_Validate refuses each of the arguments that were tried. Give it ones that pass.`;
    script.remark(call.title, cause, ...refused!.map((step) => ({ leftOut: step })));
  }
  return false;
}

/** Adds the sections for one RPC. */
export function writeRpc(script: Script, rpc: Rpc): void {
  for (const call of plannedCalls(script, rpc)) if (!writeCall(script, rpc, call)) return;
}

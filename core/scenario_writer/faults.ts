/**
 * Tells a fault that is a mistake in game code from one that the scenario may have caused, as it has no Blueprint, no
 * level, and calls things in an order that the game never would. When in doubt, it is not called a mistake.
 */
import type { Field, RecordType } from "../cpp/mod.ts";
import { isMarkedReplicated, rpcKinds } from "../unreal/mod.ts";
import { isA } from "../audit/mod.ts";
import { type FunctionSite, gameLineage, type Project, unlessMistaken } from "./project.ts";
import { type Fault, TRIAL_FILE } from "./trial.ts";

/** A file's name without its folders, which a comment is better without. */
export function shortName(file: string): string {
  return file.split(/[\\/]/).at(-1)!;
}

/** The fault's message and place, for a comment. */
export function describeFault({ message, file, line }: Fault): string {
  const text = message.replace(
    /, at (.*?)(:\d+\.)/g,
    (_, path: string, rest: string) => `, at ${shortName(path)}${rest}`,
  );
  return file === TRIAL_FILE ? text : `${text} (${shortName(file)}:${line})`;
}

/** Whether a Blueprint, a level or an .ini file can give the member its value. */
export function isSetOutsideCpp({ declaration }: Field): boolean {
  const specifiers = [...declaration.annotation?.specifiers.keys() ?? []];
  return specifiers.some((specifier) => /^(edit|blueprintreadwrite|config|instanced|meta)/.test(specifier));
}

/** The code that gave the null pointer: the expression itself, or for a variable its last value or else its name. */
function originOfNull({ message, column }: Fault, { text }: FunctionSite): string | undefined {
  const variable = /'(\w+)' is null/.exec(message)?.[1];
  if (variable) {
    return [...text.matchAll(new RegExp(`\\b${variable}\\s*=([^=;][^;]*);`, "g"))].at(-1)?.[1].trim() ?? variable;
  }
  const before = text.slice(text.lastIndexOf("\n") + 1).slice(0, column - 1);
  // The last call of a chain is the one that gave null, unless it is a cast.
  return / is null/.test(message) ? /(Cast<\w+>\(\S*|\w+(<\w+>)?\(\))->$/.exec(before)?.[0] : undefined;
}

/** Whether nothing could ever make the pointer anything but null. */
function isNeverSet(project: Project, field: Field): boolean {
  const changes = new RegExp(`\\b${field.name}\\s*(=(?!=|\\s*(nullptr|NULL)\\b)|[({,)]|\\.)`);
  return !field.owner.isEngine && !isSetOutsideCpp(field) && !project.files.some(({ text }) => changes.test(text));
}

const OWNERS_CONTROLLER =
  /\bGet(Player|Owning|Instigator)?Controller(<\w+>)?\(\)|^Controller$|Cast<\w+>\(Controller\)|Controller>\(GetOwner\(\)\)/;

/** Whether the engine calls this function of the class on each client that has the object. */
function runsOnEveryClient(record: RecordType, name: string): boolean {
  return /^(BeginPlay|Tick|TickComponent)$/.test(name) ||
    gameLineage(record).flatMap(({ members }) => members).some((member) =>
      member.kind === "function"
        ? `${member.name.last.text}_Implementation` === name && rpcKinds(member.annotation).includes("NetMulticast")
        : member.annotation?.specifiers.get("replicatedusing")?.value === name
    );
}

export function isSurelyMistake(project: Project, fault: Fault): boolean {
  const site = fault.code === "runtime" && !/ follows from /.test(fault.message)
    ? project.functionAt(fault)
    : undefined;
  const origin = site && originOfNull(fault, site);
  if (!origin) return false;
  const record = project.find(site.className ?? "");
  const field = unlessMistaken(() => record?.field(origin));
  if (field && !isMarkedReplicated(field)) return isNeverSet(project, field);
  if (fault.machine === undefined || fault.machine === "server") return false;
  // No client has the game mode.
  if (/Get(Auth)?GameMode\b/.test(origin)) return true;
  if (!record || /A cast to /.test(fault.message) || /IsLocal|Autonomous/.test(site.text)) return false;
  // Only its own player has a controller. Client 1 has other players' pawns and states too, and owns any other actor.
  const isOthers = fault.machine !== "client1" || isA(record, "APawn") || isA(record, "APlayerState");
  return isOthers && OWNERS_CONTROLLER.test(origin) && runsOnEveryClient(record, site.name);
}

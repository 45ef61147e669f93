/**
 * What may get a set-up past a fault: a framework class that the faulting code uses, a value that a Blueprint or an
 * asset would give, or, as the last resort, skipping the function. Each repair comes with the comment that explains it.
 */
import type { RecordType } from "../cpp/mod.ts";
import type { Default, Setup } from "./draft.ts";
import { describeFault, isSetOutsideCpp, isSurelyMistake } from "./faults.ts";
import { pointeeOf, roleOf } from "./placements.ts";
import { isA } from "../audit/mod.ts";
import { type FunctionSite, type Project, unlessMistaken } from "./project.ts";
import type { Fault } from "./trial.ts";

/** The framework classes among `named` whose roles are still free. */
export function freeRoles(named: readonly RecordType[], user: string, { classes }: Setup): Setup["classes"] {
  const found = [...classes];
  for (const record of named) {
    const role = roleOf(record);
    if (!role || found.some((entry) => entry.role === role)) continue;
    found.push({ role, name: record.name, why: `${user} uses this class.` });
  }
  return found.slice(classes.length);
}

/** Values for the empty classes and data assets of `record` that `text` names, and that a Blueprint would set. */
export function blueprintValues(project: Project, record: RecordType, text: string, setup: Setup): Default[] {
  const words = new Set(text.match(/\w+/g));
  const fields = unlessMistaken(() => record.fields) ?? [];
  return fields.filter((field) => words.has(field.name) && !field.owner.isEngine && isSetOutsideCpp(field)).flatMap(
    ({ name: member, owner, declared: { type } }) => {
      const isSet = setup.defaults.some((other) => other.className === owner.name && other.member === member) ||
        new RegExp(`\\b${member}\\s*[=({]\\s*(\\w+::StaticClass|CreateDefault|NewObject)`).test(project.textOf(record));
      const [argument] = type.kind === "record" && type.plainName === "TSubclassOf" ? type.templateArguments : [];
      const wanted = argument?.kind === "type" ? argument.declared.type : pointeeOf(type);
      if (isSet || wanted?.kind !== "record" || wanted.missing) return [];
      const isAsset = !argument && !wanted.isEngine && !isA(wanted, "AActor") && !isA(wanted, "UActorComponent");
      if (!argument && !isAsset) return [];
      const value = argument ? `${wanted.name}::StaticClass()` : `GetMutableDefault<${wanted.name}>()`;
      return [{ className: owner.name, member, value, why: "A guess at what a Blueprint sets." }];
    },
  );
}

/** The engine's calls that give an object of the project's own class only where there is an asset, with that class. */
const ASSET_CALLS =
  /Cast(?:Checked)?<(\w+)>\([^;]*?(GetAnimInstance|GetWidget|GetUserWidgetObject)\(\)|(?=CreateWidget<(\w+)>)(CreateWidget)/g;

/** A blank object in place of the null that such a call gave, if the fault or its function has to do with one. */
function standIn(project: Project, site: FunctionSite, nullClass: string | undefined, setup: Setup): Setup["assumed"] {
  const user = project.find(site.className ?? "");
  const calls = [...(user ? project.textOf(user) : site.text).matchAll(ASSET_CALLS)].map((match) =>
    match.slice(1).filter(Boolean)
  );
  const [className, name] =
    calls.find(([wanted, call]) =>
      project.find(wanted) && (wanted === nullClass || site.text.includes(`<${wanted}>`)) &&
      !setup.assumed.some((other) => other.name === call)
    ) ?? [];
  const why = `A blank ${className}, in place of the one that an asset would give.`;
  return name ? [{ name, value: `NewObject<${className}>()`, why }] : [];
}

/** The set-up with one more repair, if there is any left to try. */
export function repaired(project: Project, setup: Setup, fault: Fault, maySkip: boolean): Setup | undefined {
  const site = project.functionAt(fault);
  if (!site || isSurelyMistake(project, fault)) return undefined;
  const { className, name, text } = site;
  const record = project.find(className ?? "");
  // The message names the null member, and the class of a cast that failed earlier.
  const variable = /'(\w+)' is null/.exec(fault.message)?.[1];
  const member = variable === undefined ? undefined : unlessMistaken(() => record?.field(variable));
  const nullClass = member && pointeeOf(member.declared.type)?.name;
  const objects = standIn(project, site, nullClass, setup);
  if (objects.length > 0) return { ...setup, assumed: [...setup.assumed, ...objects] };
  const roles = freeRoles(project.namedIn([text, fault.message, nullClass].join(" ")), className ?? name, setup);
  if (roles.length > 0) return { ...setup, classes: [...setup.classes, ...roles] };
  // What is missing may have come as an argument.
  const calls = record && /^\w+$/.test(name)
    ? project.textOf(record).match(new RegExp(`\\b${name}\\([^;{]*;`, "g"))
    : [];
  const values = record ? blueprintValues(project, record, [text, ...calls ?? []].join("\n"), setup) : [];
  if (values.length > 0) return { ...setup, defaults: [...setup.defaults, ...values] };
  const skipped = `${className}::${name}`;
  const owner = className === undefined
    ? undefined
    : unlessMistaken(() => project.engine.program.findRecord(className, fault));
  const isSkippable = owner && /^\w+$/.test(name) && name !== "GetLifetimeReplicatedProps" &&
    fault.code !== "type" && fault.code !== "syntax";
  if (!maySkip || !isSkippable || setup.skipped.some((other) => other.name === skipped)) return undefined;
  return {
    ...setup,
    skipped: [...setup.skipped, { name: skipped, why: `It stops the run. ${describeFault(fault)}`, fault }],
  };
}

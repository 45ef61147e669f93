/**
 * The ways in which a class can get into a scenario's world, the most faithful first. A pawn, a controller or a state
 * is the players'. A component or a subobject needs a host: one of the project's actors, or one that is written here.
 */
import { CONSTRUCTOR, type RecordType, type Type } from "../cpp/mod.ts";
import {
  FRAMEWORK_BASES,
  type FrameworkRole,
  isMarkedReplicated,
  isSentMember,
  rpcKinds,
  wrappedType,
} from "../unreal/mod.ts";
import type { Default, Setup } from "./draft.ts";
import { isA } from "../audit/mod.ts";
import { gameLineage, type Project, unlessMistaken } from "./project.ts";
import { elementOf } from "./sample_values.ts";

/** The object that a scenario is about. */
export interface Subject {
  readonly className: string;
  /** The scenario's name for the actor that it is, or is inside. */
  readonly actor: string;
  /** C++ for a pointer to it. */
  readonly pointer: string;
}

export interface Placement {
  readonly setup: Setup;
  readonly subject: Subject;
}

/** The scenario's name for player 1's actor in each role. */
export const ROLE_ACTORS = {
  pawn: "Pawn1",
  playerController: "PC1",
  playerState: "PlayerState1",
  gameState: "GameState",
  gameMode: "GameMode",
} as const;

/** The most of the project's own actors that are tried as a host. */
const MAX_HOSTS = 3;

export function roleOf(record: RecordType): FrameworkRole | undefined {
  return (Object.keys(FRAMEWORK_BASES) as FrameworkRole[]).find((role) => isA(record, FRAMEWORK_BASES[role]));
}

/** The class that a pointer, a `TObjectPtr` or a `TWeakObjectPtr` points to. */
export function pointeeOf(type: Type): RecordType | undefined {
  const pointer = type.kind === "record" && /^T(Weak)?ObjectPtr$/.test(type.plainName) ? wrappedType(type)! : type;
  return pointer.kind === "pointer" && pointer.target.kind === "record" ? pointer.target : undefined;
}

/** The project's classes that the replicated properties and RPCs of `record` point to. */
export function pointedClasses(project: Project, record: RecordType): RecordType[] {
  const pointedTo = (type: Type, depth: number): RecordType[] => {
    const target = pointeeOf(type);
    const element = elementOf(type);
    if (target || element) return target ? [target] : pointedTo(element!, depth);
    if (type.kind !== "record" || type.isEngine || depth > 2) return [];
    return type.fields.filter(isSentMember).flatMap(({ declared }) => pointedTo(declared.type, depth + 1));
  };
  const types = unlessMistaken(() =>
    [
      ...record.fields.filter((field) => !field.owner.isEngine && isMarkedReplicated(field)),
      ...gameLineage(record).flatMap(({ members }) => members).flatMap((member) =>
        member.kind === "function" && rpcKinds(member.annotation).length > 0
          ? project.engine.program.methods(record, member.name.last.text).flatMap(({ parameters }) => parameters)
          : []
      ),
    ].flatMap(({ declared }) => pointedTo(declared.type, 0))
  );
  return [...new Set(types)].filter((target) => project.classes.includes(target));
}

/** `Door` for an `ADoor`, unless that name means something else. */
export function actorName(project: Project, className: string, { actors }: Setup): string {
  const name = className.replace(/^A(?=[A-Z])/, "");
  const at = project.classes[0].declaration.at;
  const isTaken = /^((PC|Pawn|PlayerState)\d+|GameState|GameMode)$/.test(name) ||
    actors.some((actor) => actor.name === name) || unlessMistaken(() => project.engine.program.resolve(name, at));
  return isTaken ? `The${name}` : name;
}

/** The classes that the code of `record` casts its owner to. */
function ownerClasses(project: Project, record: RecordType): RecordType[] {
  const casts =
    /Cast(?:Checked)?<\s*(\w+)\s*>\s*\(\s*(?:this->)?(?:GetOwner\(\)|Owner)\s*\)|Get(?:Owner|Pawn\w*)<(\w+)>/g;
  const names = new Set([...project.textOf(record).matchAll(casts)].map(([, cast, getter]) => cast ?? getter));
  return [...names].flatMap((name) => unlessMistaken(() => project.engine.program.findRecord(name)) ?? [])
    .filter((owner) => unlessMistaken(() => isA(owner, "AActor")));
}

/** The defaults that keep a short-lived actor, such as a projectile, in the world for as long as the steps take. */
function lastingDefaults(project: Project, record: RecordType, className: string): Default[] {
  const text = project.textOf(record);
  const mover = /(\w+)\s*=\s*(?:\w+\.)?CreateDefaultSubobject<\s*UProjectileMovementComponent\s*>/.exec(text)?.[1];
  const stillness = {
    className,
    member: `${mover}->bAutoActivate`,
    value: "false",
    why: "Keeps it still, so that it hits nothing.",
  };
  const life = { className, member: "InitialLifeSpan", value: "0", why: "Its life would end before the steps do." };
  return [
    ...mover && unlessMistaken(() => record.field(mover)) ? [stillness] : [],
    ...text.includes("InitialLifeSpan") ? [life] : [],
  ];
}

/** Player 1 owns it, through the pawn if it expects one as its owner. */
function placeActor(project: Project, setup: Setup, record: RecordType, className = record.name): Placement {
  const role = roleOf(record);
  const subjectIn = (actor: string): Subject => ({ className, actor, pointer: actor });
  if (role && role in ROLE_ACTORS) {
    const classes = [...setup.classes, { role, name: className }];
    return { setup: { ...setup, classes }, subject: subjectIn(ROLE_ACTORS[role as keyof typeof ROLE_ACTORS]) };
  }
  const name = actorName(project, className, setup);
  const owner = ownerClasses(project, record).some((other) => isA(other, "APawn")) ? "Pawn1" : "PC1";
  // It stands clear of the pawns, so that it does not touch one and get picked up.
  const actor = { name, className, owner, location: [1000, 0, 0] };
  const defaults = [...setup.defaults, ...lastingDefaults(project, record, className)];
  return { setup: { ...setup, defaults, actors: [...setup.actors, actor] }, subject: subjectIn(name) };
}

function inside({ setup, subject }: Placement, { name: className }: RecordType, access: string): Placement {
  return { setup, subject: { className, actor: subject.actor, pointer: `${subject.actor}->${access}` } };
}

/** The project's actors whose constructors create one. */
function projectHosts(project: Project, setup: Setup, record: RecordType): Placement[] {
  const creates = new RegExp(
    `(?:(\\w+)\\s*=\\s*)?(?:\\w+\\.)?Create(?:Optional)?DefaultSubobject<\\s*${record.name}\\s*>`,
  );
  const creating = project.files.filter(({ text }) => creates.test(text));
  const hosts = project.classes.filter((host) =>
    isA(host, "AActor") && creating.some(({ text }) => text.includes(host.name))
  );
  return hosts.flatMap((host) => {
    const match = creates.exec(project.ownText(host));
    if (!match) return [];
    const field = match[1] ? unlessMistaken(() => host.field(match[1])) : undefined;
    const isTyped = field && pointeeOf(field.declared.type) === record;
    if (!isTyped && !isA(record, "UActorComponent")) return [];
    const access = isTyped ? field.name : `FindComponentByClass<${record.name}>()`;
    return [inside(placeActor(project, setup, host), record, access)];
  }).slice(0, MAX_HOSTS);
}

function needsInitializer(record: RecordType): boolean {
  const constructors = gameLineage(record)[0]?.members.filter((member) =>
    member.kind === "function" && member.name.last.text === CONSTRUCTOR
  );
  return constructors !== undefined &&
    !constructors.some((member) => member.kind === "function" && member.parameters.length === 0);
}

/** A subclass of `base` that holds one, as a Blueprint that adds a component does. */
function writtenHost(project: Project, setup: Setup, record: RecordType, base: RecordType): Placement {
  const className = project.find("AHost") ? "AScenarioHost" : "AHost";
  const member = isA(record, "UActorComponent") ? "Component" : "Subobject";
  const held = unlessMistaken(() => base.field(member)) ? `Hosted${member}` : member;
  const isAttributeSet = isA(record, "UAttributeSet");
  const isListed = member === "Subobject" && !isAttributeSet;
  const signature = needsInitializer(base) ? "(const FObjectInitializer& Initializer) : Super(Initializer)" : "()";
  const text = [
    "UCLASS()",
    `class ${className} : public ${base.name}`,
    "{",
    "  GENERATED_BODY()",
    "public:",
    `  ${className}${signature}`,
    "  {",
    "    bReplicates = true;",
    ...isListed ? ["    bReplicateUsingRegisteredSubObjectList = true;"] : [],
    ...isAttributeSet
      ? ['    CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"))->SetIsReplicated(true);']
      : [],
    ...pointedClasses(project, record).filter((other) => other !== record && isA(other, "UActorComponent"))
      .map(({ name }) => `    CreateDefaultSubobject<${name}>(TEXT("${name.slice(1)}"))->SetIsReplicated(true);`),
    `    ${held} = CreateDefaultSubobject<${record.name}>(TEXT("${held}"));`,
    "  }",
    ...isListed ? [`  virtual void BeginPlay() override { Super::BeginPlay(); AddReplicatedSubObject(${held}); }`] : [],
    `  UPROPERTY() ${record.name}* ${held};`,
    "};",
  ].join("\n");
  const code = [...setup.code, { text, why: `${record.name} needs an actor to be part of.` }];
  return inside(placeActor(project, { ...setup, code }, base, className), record, held);
}

export function placementsOf(project: Project, record: RecordType, server: Setup["server"]): Placement[] {
  const isAmbiguous = project.classes.some((other) => other !== record && other.name === record.name);
  const include = {
    text: `#include "${
      record.declaration.at.file.split(/[\\/]/).filter((part) => /[^.]/.test(part)).slice(-4).join("/")
    }"`,
    why: `Several files define ${record.name}. The include says which is meant.`,
  };
  const setup: Setup = {
    server,
    classes: [],
    defaults: [],
    assumed: [],
    skipped: [],
    code: isAmbiguous ? [include] : [],
    actors: [],
  };
  if (isA(record, "AActor")) return [placeActor(project, setup, record)];
  const bases = new Set([...ownerClasses(project, record).slice(0, 2), project.engine.record("APawn")]);
  return [
    ...projectHosts(project, setup, record),
    ...[...bases].map((base) => writtenHost(project, setup, record, base)),
  ];
}

/**
 * What a check says, as plain data, with the words for each kind. Every `message` is its phrase in English, and the page
 * words the same phrase in its own language. Numbers are given as text, so that they read as they do in a scenario.
 */
import { type Reason, type REASONS, sentenceOf, type Wording } from "./reasons.ts";

export const PHRASES = {
  // Any check.
  unmet: "On {machine} at {ms} ms, expected {expected}.",
  met: "{machine}: {expected}",
  seed: "(Network seed {seed}.)",
  order: "The order of arrival was {order}.",
  next: "{first}, then {second}",
  everyOrder: "every check in all {orders} orders of arrival",
  inFile: "{problem} ({file}, line {line})",
  couldNotRun: "This check could not run against your code.",
  drawn: "(In this run, {values}.)",
  ownOperator:
    "This check would call your {name}, so it cannot judge your code. Keep the types and operators that the lesson gave you.",
  ownConversion:
    "This check would call your conversion operator, so it cannot judge your code. Keep the types that the lesson gave you.",
  ownName: "Your {name} takes the place of one that the engine or this check relies on. Give yours another name.",

  // Steps that hold C++.
  there: "There, {values}.",
  is: "{code} is {value}",
  and: "{first}, {second}",
  sameAsServer: "{code} to be the same as on the server",
  noServerValue: "On the server it has no value.",
  differs: "It is {own} there, and {servers} on the server.",
  absent: "That machine has no {actors}.",
  or: "{first} or {second}",
  about: "{subject}: {why}",
  atLine: "{why} ({place})",
  needsDefault: "{actor} does not replicate. If a Blueprint sets that, add this to the scenario: {setting}",

  // `logged`, `connected`, counts of calls, and secrets.
  logLine: 'a log line with "{text}"',
  noLogLine: "There is none.",
  toRun: "{rpc} to have run",
  toRunTimes: "{rpc} to have run {times}",
  notToRun: "{rpc} not to have run",
  ran: "It ran {times}.",
  once: "once",
  times: "{runs} times",
  atLeast: "at least {times}",
  atMost: "at most {times}",
  between: "{least} to {most} times",
  toBeSent: "{rpc} to have been sent {times}",
  wasSent: "It was sent {times}.",
  neverSent: "{secret} never to be sent to {client}",
  theValue: "the value {value}",
  bitsLeaked: "{bits} bits of it were sent.",
  valueLeaked: "The value was sent in {place}, at {ms} ms.",
  unlabelled: "It is unknown, as the fields of one packet could not be read.",
  stopped: "On {machine}: {why}",
  toBeConnected: "{client} to be connected",
  toBeDisconnected: "{client} to be disconnected",
  isConnected: "It is connected.",
  isNotConnected: "It is not.",

  // Budgets.
  least: "at least {limit} {unit}",
  most: "at most {limit} {unit}",
  measured: "{expected} ({actual})",
  was: "It was {actual}.",
  wasAt: "It was {actual}, at {ms} ms.",
  bits: "bits",
  bitsPerSecond: "bits a second",
  comparisons: "property comparisons",
  actorsConsidered: "actors considered",
  correction: "correction",
  corrections: "corrections",
  move: "move",
  error: "cm of error for {actor} on {machine}",
  errorWithin: "cm of error for {actor} within {cm} cm on {machine}",
  jump: "cm of movement in one frame for {actor} on {machine}",
  for: "{unit} for {name}",
  of: "{unit} of {name}",
  to: "{unit} to {name}",
  from: "{unit} from {name}",
  lackedActor: "unknown, as {machine} lacked {actor}",
  noActor: "unknown, as there was no such actor",
  noMove:
    "unknown, as the server checked no {move}. Only a character that a client controls is corrected, and only while time passes",
  notDrawn: "unknown, as {machine} did not draw {actor} in two frames running",

  // A serializer's cases.
  sent: "Sent: {members}.",
  held: "The receiver held: {members}.",
  defaults: "the defaults",
  nothing: "nothing",
  noStruct: "This lesson has no struct.",
  noTrait: "{struct} lacks WithNetSerializer, so the engine never calls NetSerialize.",
  lost: "{member} is {before} on the sender, but {after} on the receiver.",
  tolerance: "It may be off by {tolerance} at most.",
  senderChanged: "Saving changed the sender's own {member} from {before} to {after}.",
  tooManyBits: "It takes {bits} bits, and the most allowed is {limit}.",
  expected: "Expected {code}.",
  forged: "The receiver is given a forged {field}.",
  field: "field",
  makesRoom: "It makes room for {size} elements, where {limit} is the most.",
  carriesOn:
    "It reads {read}, and carries on with {length} elements and no error. Only Ar.SetError() refuses a packet.",
} as const;

export type PhraseKind = keyof typeof PHRASES;

/** Text that is shown as it is, an entry of `PHRASES`, a reason, or sentences in a row. */
export type Phrase =
  | string
  | { readonly kind: PhraseKind; readonly values: Readonly<Record<string, Phrase>> }
  | { readonly reason: Reason<keyof typeof REASONS> }
  | { readonly parts: readonly Phrase[] };

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;

export function phrase<Kind extends PhraseKind>(
  kind: Kind,
  values?: Readonly<Record<Placeholders<typeof PHRASES[Kind]>, Phrase | number>>,
): Phrase {
  const entries = Object.entries<Phrase | number>(values ?? {});
  const texts = entries.map(([name, value]) => [name, typeof value === "number" ? `${value}` : value]);
  return { kind, values: Object.fromEntries(texts) };
}

/** The parts that are there, with a space between them. */
export function sentences(...parts: readonly (Phrase | undefined)[]): Phrase {
  return { parts: parts.filter((part) => part !== undefined) };
}

/** A list of one item or more. */
export function listed(kind: "and" | "or" | "next", items: readonly Phrase[]): Phrase {
  return items.reduce((first, second) => phrase(kind, { first, second }));
}

/** Gives the text of one kind of phrase. Its values are already text. */
export type PhraseWording = (kind: PhraseKind, values: Readonly<Record<string, string>>) => string;

const inEnglish: PhraseWording = (kind, values) => PHRASES[kind].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function textOf(whole: Phrase, wording: PhraseWording = inEnglish, reasonWording?: Wording): string {
  const text = (part: Phrase): string => {
    if (typeof part === "string") return part;
    if ("reason" in part) return sentenceOf(part.reason, reasonWording);
    if ("parts" in part) return part.parts.map(text).filter(Boolean).join(" ");
    const values = Object.entries(part.values).map(([name, value]) => [name, text(value)]);
    return wording(part.kind, Object.fromEntries(values));
  };
  return text(whole);
}

/** A phrase, together with its English. */
export function worded(said: Phrase): { readonly message: string; readonly phrase: Phrase } {
  return { message: textOf(said), phrase: said };
}

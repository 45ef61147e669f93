/**
 * Every reason why a client has or lacks something, with its sentence. Unreal keeps no such record. The command line, a
 * failed `expect` and the page all word a `Reason` from this table, and the page can translate it.
 */

/** Sentences that stand alone. */
const SENTENCES = {
  notConnected: "This client is not connected.",
  doesNotReplicate: "{actor} does not replicate: bReplicates is false.",
  notSpawned: "{actor} has not finished spawning, so it is not sent yet.",
  destroyed: "The server has destroyed {actor}.",
  destroyedHere: "This client destroyed its own copy of {actor}, and the server does not know.",
  tornOff: "{actor} has been torn off, so nothing more is sent.",
  dormant: "{actor} is dormant, so nothing is sent until it is flushed.",
  notRelevant: "{actor} is not sent here, as {rule}.",
  relevant: "At its last update {actor} was relevant here, as {rule}.",
  lingers: "{actor} is no longer relevant here, as {rule}. Its channel stays open for five seconds.",
  hasActor: "The server has sent this actor.",
  hasPart: "It comes with its actor, {actor}.",
  notDue: "It waits for the actor's next update.",
  saturated: "The connection was full before this actor's turn came.",
  paused: "It waits until a large update of {actor}, which went reliably, is acknowledged.",
  heldBack: "The scenario is holding {name} back, as loss could.",
  tooLarge: "The update of {actor} is too large for one bunch, so it was not sent.",

  notListed: "{object} is not set to replicate, or not listed as a subobject.",
  partWithheld: "{rule}.",
  notReplicated: "It is not marked Replicated, so each machine keeps its own value.",
  notRegistered: "It is not registered in GetLifetimeReplicatedProps.",
  condition: "{condition}: {rule}.",
  notMarked: "It has changed, but was not marked dirty for the push model.",
  itemNotMarked: "{part} has changed on the server, but was not marked dirty, so the change is not sent.",
  beforeFlush: "It was changed before {actor} was flushed, so that change is not sent.",
  comparedEqual: "{part} has changed on the server, but its struct still compares as identical, so nothing is sent.",
  partNotSent: "{part} is not among the members of its struct that replicate, so each machine keeps its own value.",

  leaving: "It has been written, and leaves with the next packet.",
  inFlight: "It is on its way: the packet left at {sent}, and arrives at {arrival}.",
  lost: "An update of it was lost: the packet that left at {sent} {mishap}. It goes again once the server finds out.",
  openingLost: "The opening of its channel was lost: the packet that left at {sent} {mishap}. " +
    "It goes again once the server finds out.",
  resent: "The packet that left with it at {sent} {mishap}. It has been sent again, and arrives at {arrival}.",
  held: "It has arrived, and waits for an earlier reliable bunch on its channel.",
  corrupted: "The packet that left at {sent} had a bit flipped on the way.",

  changedHere:
    "This client changed its own copy of {part}. The server does not know, so it sends nothing to undo that.",
  ownItem: "{part} is an item that this client's copy started with. It has no id, so no update replaces it.",
  staleItem: "The server removed {part} while the actor had no channel here, so no update removes it.",
  targetDoesNotReplicate: "{part} points to {target}, which does not replicate, so here it is null.",
  targetAbsent: "{part} points to {target}, which this client lacks, so here it is null. {why}",
  targetDestroyed: "{part} points to {target}, which the server has destroyed.",
  altered: "{part} was sent as {sentValue} and read as {readValue}: its serializer does not carry it exactly.",
  itemOrder: "It has the same items as the server's, in another order: a fast array does not keep their order.",
  unexplained: "{part} differs, and RepLab has no record of why.",

  sent: "Its latest value has been sent.",
  lastValue: "It has the latest value, but will get no more. {why}",
  nothingMarked: "Nothing in it has been marked dirty since it was last sent.",
  isDefault: "It has always had its default value, so nothing was sent.",
} as const;

/** What fills the placeholders of a sentence. */
const CLAUSES = {
  alwaysRelevant: "bAlwaysRelevant is set",
  ownActor: "it is this player's controller or pawn",
  instigated: "this player's pawn is its instigator",
  owned: "this player owns it",
  near: "it is within its cull distance",
  replay: "a replay records it wherever it is",
  overrideSaidYes: "{class}::IsNetRelevantFor returned true for {actor}",
  overrideSaidNo: "{class}::IsNetRelevantFor returned false for {actor}",
  ownerOnly: "it is relevant only to its owner",
  hidden: "it is hidden, and its root does not collide",
  far: "it is beyond its cull distance",
  followsOwner: "it uses the relevancy of its owner ({leader}: {rule})",
  followsParent: "it uses the relevancy of the actor that it is attached to ({leader}: {rule})",
  policy: "{text}",

  switchedOff: "its switch is off",
  notOwner: "this client does not own the actor",
  isOwner: "this client owns the actor",
  isAutonomous: "this client's copy is an autonomous proxy",
  isSimulated: "this client's copy is a simulated proxy",
  isSimulatedOwner: "this client's copy is a simulated proxy, although it owns the actor",
  isReplay: "this connection is a replay",
  notReplay: "this connection is not a replay",
  initialOnly: "it is sent only when the actor first arrives",
  initialOrOwner: "this client does not own the actor, so it is sent only when the actor first arrives",
  never: "it is never sent",
  notInGroup: "this client is in none of its groups",
  partCondition: "{object} has {condition}: {rule}",
  skipsSuper: "{class}::ReplicateSubobjects does not call Super, which sends the components",
  notSupported: "IsSupportedForNetworking is false for {object}",

  droppedByUser: "was lost by your drop",
  droppedByStep: "was lost by the scenario's drop step",
  droppedByChance: "was lost to the network's packet loss",
  overtaken: "was overtaken by a later one, and so was discarded",
  beforeOpening: "came before the opening of the actor's channel, and so was refused",

  time: "{ms} ms",
  setUp: "set-up",
} as const;

/** Why an RPC did not run. Those in lower case are the `rule` of `callNotSent`. */
const CALL_STOPS = {
  callOnDestroyed: "The object has been destroyed.",
  callNotConnected: "{client} is not connected.",
  callNotOwned: "{client} does not own {actor}.",
  callNoChannel: "{actor} has no open channel: it is dormant, or no longer relevant.",
  callNotReplicated: "{object} is not replicated to this client.",
  callSaturated: "The connection is saturated.",
  callWrongKind: "A client may send only Server RPCs.",
  callNotOwnedOnServer: "On the server, {client} does not own {actor}.",
  callOnClient: "A client does not run Server RPCs.",
  callInvalid: "{validate} returned false, so the body is skipped.",
  callClosed: "{validate} failed while this call was being received, so the connection to {peer} is closed.",
  callNotSent: "Not sent to {peer}: {rule}.",
  callTornOff: "{actor} has been torn off",
  callNotRelevant: "{actor} is not relevant there, as {rule}",
  callNoRoom: "the connection is saturated",
  callTooMany: "too many unreliable calls within a single net update",
  callTooLate: "the connection is closed",
  callTooLarge: "its bunch has {bytes} bytes, and the most is {limit}",
  callOverflowed: "the reliable buffer overflowed",
} as const;

export const REASONS: typeof SENTENCES & typeof CLAUSES & typeof CALL_STOPS = {
  ...SENTENCES,
  ...CLAUSES,
  ...CALL_STOPS,
};

export type SentenceKind = keyof typeof SENTENCES;
export type ClauseKind = keyof typeof CLAUSES;

/** A reason as plain data. `values` fill the placeholders of its sentence. */
export interface Reason<Kind extends keyof typeof REASONS = SentenceKind> {
  readonly kind: Kind;
  readonly values?: Readonly<Record<string, string | number | Reason<keyof typeof REASONS>>>;
  /** The line of game code, or of the scenario, that causes it. */
  readonly at?: { readonly file: string; readonly line: number };
  /** The id of the packet that it is about. */
  readonly packet?: number;
}

export type Clause = Reason<ClauseKind>;
export type CallStop = Reason<keyof typeof CALL_STOPS>;

/** Gives the text of one kind of reason. Nested reasons are already text. */
export type Wording = (kind: keyof typeof REASONS, values: Readonly<Record<string, string | number>>) => string;

const inEnglish: Wording = (kind, values) =>
  REASONS[kind].replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" ? `${value}`.replace(/\B(?=(\d{3})+$)/g, ",") : value;
  });

export function sentenceOf({ kind, values = {} }: Reason<keyof typeof REASONS>, wording: Wording = inEnglish): string {
  const texts: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values)) {
    texts[name] = typeof value === "object" ? sentenceOf(value, wording) : value;
  }
  return wording(kind, texts);
}

/** The sentence and its line, for plain text, which has no links. */
export function sentenceWithLine(reason: Reason): string {
  return reason.at ? `${sentenceOf(reason)} (${reason.at.file}:${reason.at.line})` : sentenceOf(reason);
}

/** Turns a lesson's text or a query into the terms that a search compares. */

/** Words that say nothing about the subject. Most short ones are what is left after an apostrophe. */
const COMMON_WORDS = new Set(
  `a about after all also am an and any are aren as at be been before being but by can cannot cant could did didn do does
  doesn doesnt don dont even ever for from get gets getting got had has have help how i if in into is isn isnt it its just
  keep keeps m make makes me my need never no not of on operator or our out problem s seem should so some still t than that the their
  them then there they this to ue ue4 ue5 unreal up use uses using want was way we what when where which while who why will
  with won wont work working works would you your`.split(/\s+/),
);

/** Each string lists words that developers use for one thing. All map to its first word. */
const SYNONYM_LISTS = [
  "onrep repnotify notify replicatedusing",
  "disconnect kick boot",
  "run running ran call fire trigger execute invoke",
  "property variable var uproperty member field",
  "replicate replication sync synchronize",
  "multicast netmulticast",
  "bit byte",
  "bool boolean flag",
  "big bigger large larger largest huge size",
  "stutter jitter jittery choppy laggy teleport",
  "disappear vanish despawn",
  "null nullptr none",
  "garbage corrupt nonsense junk",
  "lost loss lose drop dropped",
  "miss skip skipped",
  "arrive reach receive",
  "distance distant far away",
  "join joiner",
  "owner own owning ownership",
  "dormant dormancy sleep asleep",
  "relevant relevancy relevance",
  "array tarray list",
  "struct ustruct",
  "position location",
  "send sent",
  "less reduce optimize cheaper few fewer smaller",
  "enemy ai npc zombie",
  "private secret",
];

/** Takes off the endings of English plurals and verbs, so that "changes", "changed" and "changing" are one term. */
function stemOf(word: string): string {
  return word.replace(/(?<=..)ies$/, "y").replace(/(?<=..[^s])s$/, "").replace(/(?<=...)(ing|ed|e)$/, "");
}

const SYNONYMS = new Map(
  SYNONYM_LISTS.flatMap((list) => list.split(" ").map(stemOf).map((stem, _, [first]) => [stem, first] as const)),
);

/** Words, names and the operators that replication code is known by. */
export function wordsOf(text: string): string[] {
  return text.normalize().match(/[\p{L}\p{N}_]+|<<|>>|==/gu) ?? [];
}

/** The words that a name is made of: `FVector_NetQuantize` has Vector, Net and Quantize. */
export function partsOf(name: string): string[] {
  return name.split(/_|(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/).filter(({ length }) => length > 1);
}

export function termOf(word: string): string | undefined {
  const lower = word.toLowerCase();
  if (COMMON_WORDS.has(lower) || /^([a-z]|\d+)$/.test(lower)) return undefined;
  const stem = stemOf(lower);
  return SYNONYMS.get(stem) ?? stem;
}

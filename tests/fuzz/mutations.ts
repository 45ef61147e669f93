import { KEYWORDS } from "../../core/cpp/syntax/cursor.ts";
import type { Random } from "../differential/random.ts";

const PIECES = [
  ...KEYWORDS,
  ...`( ) [ ] { } < > >> << , ; : :: . -> ->* ... * & && ! ~ = == += ? # ## ++ - / % () {} [] <> 0 1 -1 1.5f 0x 1e
    2147483648 18446744073709551615 "a" 'a' L'a' " ' /* // R"( \\ __proto__ constructor toString __VA_ARGS__ __VA_OPT__
    __list __self __base __handle __generated __enum __Value __Items() Super int32 uint64 FString FVector TArray TMap
    UPROPERTY() UFUNCTION(Server) GENERATED_BODY() TEXT( MoveTemp( operator() defined é 😀 \0`.split(/\s+/),
  ...["if", "ifdef", "elif", "else", "endif", "define", "define A(", "undef", "include"].map((word) => `\n#${word} `),
  "\n",
];

const TOKEN = /\s*(?:"[^"\n]*"|[\w.]*\d[\w.]*|\w+|::|->|<<|[^])/g;
const isWord = (token: string) => /^\s*[A-Za-z_]/.test(token);
const isOperator = (token: string) => /^\s*([-+*/%&|^<>=!.]|->|<<|::)$/.test(token);

/** One to three slips of the kinds that typing and pasting make. Some keep the syntax sound, to reach the checker. */
export function mutateText(random: Random, text: string, donor: string): string {
  let tokens: string[] = text.match(TOKEN) ?? [""];
  const foreign = donor.match(TOKEN) ?? [""];
  const like = (pool: string[], test: (token: string) => boolean) => ` ${random.pick(pool.filter(test)) ?? ""}`;
  for (let left = random.pick([1, 1, 1, 2, 3]); left > 0; left--) {
    const [at, span] = [random.below(tokens.length), 1 + random.below(random.pick([1, 3, 12]))];
    const swapOne = (test: (token: string) => boolean, pool: string[]) => {
      const place = tokens.findIndex((token, index) => index >= at && test(token));
      return tokens.toSpliced(place, 1, like(pool, test));
    };
    const lines = (source: string[]) => source.join("").split(/^/m);
    tokens = random.oneOf(
      () => tokens.toSpliced(at, span),
      () => tokens.toSpliced(at, 0, ...tokens.slice(at, at + span)),
      () => tokens.toSpliced(at, random.below(2), ` ${random.pick(PIECES)} `),
      () => tokens.toSpliced(at, random.below(span), ...foreign.slice(random.below(foreign.length)).slice(0, span)),
      () => tokens.toSpliced(at, 2, ...tokens.slice(at, at + 2).reverse()),
      () => tokens.toSpliced(at, 1, (tokens[at] ?? "").slice(0, -1), String.fromCharCode(random.below(0x2100))),
      () => swapOne(isWord, tokens),
      () => swapOne(isWord, tokens),
      () => swapOne(isWord, random.pick([foreign, PIECES])),
      () => swapOne(isOperator, PIECES),
      () => {
        const own = lines(tokens);
        const moved = random.pick(random.pick([own, lines(foreign)]));
        return own.toSpliced(random.below(own.length), random.below(2), moved).join("").match(TOKEN) ?? [""];
      },
    );
  }
  return tokens.join("");
}

export function mutateBytes(random: Random, original: Uint8Array): Uint8Array {
  let bytes = [...original];
  for (let left = 1 + random.below(4); left > 0; left--) {
    const at = random.below(bytes.length);
    bytes = random.oneOf(
      () => bytes.toSpliced(at, 1, bytes[at] ^ 1 << random.below(8)),
      () => bytes.toSpliced(at, 1, random.pick([0, 255, random.below(256)])),
      () => bytes.toSpliced(at, random.below(8)),
      () => bytes.toSpliced(at, 0, ...random.several(1, 12, () => random.pick([255, random.below(256)]))),
      () => bytes.slice(0, at),
    );
  }
  return Uint8Array.from(bytes);
}

const ODD_NUMBERS = [0, -1, 1, 0.5, 7, 241, 1e9, 2 ** 53, 1e-9, NaN, Infinity];
const ODD_VALUES = [null, true, "", " ", "$Nothing", "*", "a.b.c", "server", "client9", "replay", "__proto__", [], {}];

type Holder = Record<string, unknown>;

/** Each value inside `data`, as its holder and its key. */
function placesIn(data: unknown): [Holder, string][] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => [[data as Holder, key], ...placesIn(value)]);
}

/** A copy of `original` with one to three values dropped, added or replaced. Most keep their type, to pass a schema. */
export function mutateData(random: Random, original: object, donors: readonly object[]): object {
  const data = structuredClone(original);
  const foreign = placesIn(donors);
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
    const [holder, key] = random.pick(placesIn(data)) ?? [data as Holder, "format"];
    const take = ([from, name]: [Holder, string]) => structuredClone(from[name]);
    const alike = foreign.filter(([from, name]) => typeof from[name] === typeof holder[key]);
    const added = random.pick(foreign);
    random.oneOf<unknown>(
      () => Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key],
      () => Array.isArray(holder) ? holder.splice(random.below(holder.length), 0, take([holder, key])) : undefined,
      () => holder[Array.isArray(holder) ? key : added[1]] = take(added),
      () => holder[key] = take(random.pick(alike) ?? added),
      () => holder[key] = take(random.pick(alike.filter(([, name]) => name === key)) ?? added),
      () =>
        holder[key] = structuredClone(random.pick<unknown>(typeof holder[key] === "number" ? ODD_NUMBERS : ODD_VALUES)),
    );
  }
  return data;
}

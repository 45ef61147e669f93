/**
 * Says where in a YAML document a text ends. It reads only what is before the cursor, since what is being typed has
 * open quotes and brackets, which a parser would refuse.
 */

export interface YamlPosition {
  /** The keys that lead here. A list adds nothing. */
  readonly path: readonly string[];
  /** `key` is wherever a key could start, as at the start of a line or of an item. */
  readonly part: "key" | "value";
  /** The scalar so far, without its opening quote. */
  readonly typed: string;
}

interface Level {
  readonly indent: number;
  readonly key: string;
}

interface Bracket {
  readonly isMap: boolean;
  key?: string;
}

const QUOTED = /"((?:[^"\\]|\\[^])*)("|\\?$)|'((?:[^']|'')*)('|$)/y;
const PLAIN = /(?:[^\n:#]|:(?=\S)|(?<=\S)#|:$)+/y;
const PLAIN_IN_BRACKETS = /(?:[^\n:#,[\]{}]|:(?=[^\s,[\]{}])|(?<=\S)#|:$)+/y;
/** Spaces, a list's dash, an anchor, and the start of a document. */
const FILLER = /[ \t]+|-(?=\s)|&\S+|---/y;

/** Gives nothing in a comment, or straight after a closing quote or bracket. */
export function yamlPositionAfter(text: string): YamlPosition | undefined {
  let levels: Level[] = [];
  const brackets: Bracket[] = [];
  let offset = 0;
  let lineStart = 0;
  /** Whether the innermost level's key is on this line. */
  let isAfterKey = false;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (match) offset = pattern.lastIndex;
    return match;
  };
  const leaveLevels = (start: number): void => {
    if (brackets.length === 0 && !isAfterKey) levels = levels.filter(({ indent }) => indent < start - lineStart);
  };
  const position = (typed: string): YamlPosition => {
    const bracket = brackets.at(-1);
    const isValue = bracket ? !bracket.isMap || bracket.key !== undefined : isAfterKey;
    const path = [...levels, ...brackets].flatMap(({ key }) => key ?? []);
    return { path, part: isValue ? "value" : "key", typed };
  };

  while (offset < text.length) {
    const start = offset;
    const bracket = brackets.at(-1);
    if (take(FILLER)) continue;
    if (take(/\n/y)) {
      lineStart = offset;
      isAfterKey &&= bracket !== undefined;
      continue;
    }
    if (take(/#.*/y)) {
      if (offset === text.length) return undefined;
      continue;
    }
    leaveLevels(start);
    if (take(/[[{]/y)) brackets.push({ isMap: text[start] === "{" });
    else if (bracket && take(/,/y)) bracket.key = undefined;
    else if (bracket && take(/[\]}]/y)) {
      brackets.pop();
      if (offset === text.length) return undefined;
    } else if (isAfterKey && !bracket && take(/[|>][-+\d]* *(#.*)?(?=\n)/y)) {
      const [block] = take(new RegExp(`(\\n {${levels.at(-1)!.indent + 1}}.*|\\n *(?=\\n))*`, "y"))!;
      if (offset === text.length) return position(block);
    } else {
      const quoted = take(QUOTED);
      const scalar = quoted ? quoted[1] ?? quoted[3] : take(bracket ? PLAIN_IN_BRACKETS : PLAIN)?.[0] ?? "";
      if (offset === text.length) return quoted?.[2] === '"' || quoted?.[4] ? undefined : position(scalar);
      if (!take(/ *:/y)) offset = Math.max(offset, start + 1);
      else if (bracket) bracket.key ??= scalar.trim();
      else if (!isAfterKey) {
        levels.push({ indent: start - lineStart, key: scalar.trim() });
        isAfterKey = true;
      }
    }
  }
  leaveLevels(offset);
  return position("");
}

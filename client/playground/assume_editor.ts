/** Changes one entry of a scenario's `assume` in its text, so that the rest of the file keeps its comments and layout. */
import { isMap, isNode, isScalar, type Pair, parseDocument, type YAMLMap } from "yaml";

function startOf({ key }: Pair): number {
  return isNode(key) ? key.range![0] : 0;
}

/** A block value's range takes in its last line end, which this leaves out. */
function endOf(text: string, { key, value }: Pair): number {
  const last = isMap(value) && !value.flow ? value.items.at(-1) : undefined;
  if (last) return endOf(text, last);
  return text.slice(0, [value, key].find(isNode)!.range![1]).trimEnd().length;
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

function lineEnd(text: string, offset: number): number {
  return `${text}\n`.indexOf("\n", offset);
}

function spliced(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}

function pairOf(map: YAMLMap, name: string): Pair | undefined {
  return map.items.find(({ key }) => isScalar(key) && key.value === name);
}

/** `lines` go after the pair `after`, and are indented as it is. */
function withPair(text: string, map: YAMLMap, after: Pair | undefined, lines: readonly string[]): string {
  if (after === undefined) return spliced(text, map.range![0], map.range![1], `{ ${lines.join(" ")} }`);
  const end = endOf(text, after);
  if (map.flow) return spliced(text, end, end, `, ${lines.join(" ")}`);
  const indent = " ".repeat(startOf(after) - lineStart(text, startOf(after)));
  return spliced(text, lineEnd(text, end), lineEnd(text, end), lines.map((line) => `\n${indent}${line}`).join(""));
}

function withoutPair(text: string, map: YAMLMap, pair: Pair): string {
  const [start, end] = [startOf(pair), endOf(text, pair)];
  if (!map.flow) return spliced(text, lineStart(text, start), lineEnd(text, end) + 1, "");
  const index = map.items.indexOf(pair);
  const [before, next] = [map.items[index - 1], map.items[index + 1]];
  return next ? spliced(text, start, startOf(next), "") : spliced(text, before ? endOf(text, before) : start, end, "");
}

function edited(text: string, root: YAMLMap, name: string, code: string): string {
  const assume = pairOf(root, "assume");
  const entry = `${name}: ${JSON.stringify(code)}`;
  if (!isMap(assume?.value)) {
    if (code === "" || assume) return text;
    const lines = root.flow ? [`assume: { ${entry} }`] : ["assume:", `  ${entry}`];
    return withPair(text, root, pairOf(root, "sources") ?? root.items.at(-1), lines);
  }
  const map = assume.value;
  const pair = pairOf(map, name);
  if (pair === undefined) return code === "" ? text : withPair(text, map, map.items.at(-1), [entry]);
  if (code !== "") return spliced(text, startOf(pair), endOf(text, pair), entry);
  return map.items.length > 1 ? withoutPair(text, map, pair) : withoutPair(text, root, assume);
}

/**
 * The scenario with `code` as the value of `name`, or with no value for it if `code` is empty. Gives nothing if the YAML
 * has a mistake, or is written in a way that this cannot change, as with an alias for `assume`.
 */
export function withAssumption(text: string, name: string, code: string): string | undefined {
  const { contents, errors } = parseDocument(text);
  if (errors.length > 0 || !isMap(contents)) return undefined;
  const result = edited(text, contents, name, code);
  const check = parseDocument(result);
  return check.errors.length === 0 && (check.getIn(["assume", name]) ?? "") === code ? result : undefined;
}

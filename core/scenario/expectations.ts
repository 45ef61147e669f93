/**
 * Explains a failed C++ condition, in an `expect` step or a serializer case, by the values that it compared. A part
 * that cannot be evaluated alone is left out, so explaining never adds an error of its own.
 */
import { CppError, type Location, type Snippet, type SnippetVariables, type Value } from "../cpp/mod.ts";
import { listed, type Phrase, phrase } from "../net/trace/phrases.ts";
import { type Engine, formatValue, type ValueCodecs } from "../unreal/without_world.ts";

/** The values on the left of a failed condition's comparisons, as in "There, Door->bOpen is false." */
export function describeActual(
  engine: Engine,
  codecs: ValueCodecs,
  condition: { readonly text: string; readonly at: Location },
  variables: SnippetVariables,
  values: readonly Value[],
): Phrase | undefined {
  const show = ({ text, snippet }: { text: string; snippet: Snippet }): [string, Phrase][] => {
    const codec = snippet.type && codecs.of(snippet.type);
    if (!codec) return [];
    return attempt(
      () => [[text, phrase("is", { code: text, value: formatValue(codec.shape, codec.read(snippet.run(values))) })]],
    );
  };
  const parts = new Map(
    attempt(() => engine.program.comparedValues(condition.text, condition.at, variables).flatMap(show)),
  );
  return parts.size === 0 ? undefined : phrase("there", { values: listed("and", [...parts.values()]) });
}

/** Gives nothing if `describe` fails, as `Door->bOpen` does when it is taken out of `Door && Door->bOpen`. */
function attempt<Item>(describe: () => Item[]): Item[] {
  try {
    return describe();
  } catch (error) {
    if (error instanceof CppError) return [];
    throw error;
  }
}

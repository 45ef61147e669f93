/** A table with the same keys, such as slots from the names of fields. */
export function mapValues<Key extends string, Result>(
  table: Record<Key, string>,
  map: (name: string) => Result,
): Record<Key, Result> {
  return Object.fromEntries(Object.entries<string>(table).map(([key, name]) => [key, map(name)])) as Record<
    Key,
    Result
  >;
}

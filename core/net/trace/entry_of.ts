/**
 * A get-or-create for the nested maps in which the recorder and the observer keep their totals and histories. The maps
 * keep the order of first use, which is the order of the trace's rows.
 */

export function entryOf<Key, Value>(
  map: Pick<Map<Key, Value>, "get"> & { set(key: Key, value: Value): unknown },
  key: Key,
  create: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, value = create());
  return value;
}

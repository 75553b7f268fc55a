/** What was found, in the order in which it was asked for. */
export function inOrder<Key, Found>(keys: readonly Key[], found: Found[], keyOf: (one: Found) => Key): Found[] {
  const byKey = new Map(found.map((one) => [keyOf(one), one]));
  return keys.flatMap((key) => byKey.get(key) ?? []);
}

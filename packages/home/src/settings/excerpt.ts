const MAX_EXCERPT_LENGTH = 120;

/** A value of `config.json` inside one of our sentences, however long or deep it is. */
export function excerpt(value: unknown): string {
  let parts = 0;
  // Each part takes a character at least, so what is left out lies past the cut.
  const json = JSON.stringify(value ?? null, (_, part: unknown) => (++parts > MAX_EXCERPT_LENGTH + 1 ? null : part));
  return json.length > MAX_EXCERPT_LENGTH ? `${json.slice(0, MAX_EXCERPT_LENGTH)}…` : json;
}

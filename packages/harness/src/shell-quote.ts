/** One word of a POSIX shell. */
export function shellQuote(word: string): string {
  return /^[\w/.@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The word as a shell reads it. Undefined if the shell would expand something in it. */
export function shellUnquote(word: string): string | undefined {
  if (/^'(?:[^']|'\\'')*'$/.test(word)) return word.slice(1, -1).replaceAll(`'\\''`, "'");
  return /^"([^"$`\\]*)"$/.exec(word)?.[1] ?? (shellQuote(word) === word ? word : undefined);
}

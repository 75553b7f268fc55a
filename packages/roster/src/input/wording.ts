const MAX_EXCERPT_LENGTH = 120;

/** Text from a file, made safe for one line of a terminal, with invisible characters shown. */
export function printable(text: string): string {
  const start = text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH)}…` : text;
  return start.replace(/(?! )[\p{Cc}\p{Cf}\p{Z}]/gu, (mark) => `\\u{${(mark.codePointAt(0) ?? 0).toString(16)}}`);
}

export function quote(text: string): string {
  return `"${printable(text)}"`;
}

export function sizeInWords(bytes: number): string {
  return bytes >= 1024 ** 2 ? `${bytes / 1024 ** 2} MiB` : `${bytes / 1024} KiB`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// Control characters, line separators, and the marks that reorder text on screen.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const UNSAFE_WITHIN_LINES = new RegExp(`(?!\\n)${UNSAFE.source}`, 'gu');

function hex(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}

/** One line that a terminal can only print. What it would have obeyed is shown as an escape, so nothing is hidden. */
export function inert(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (character === '\t') return '    ';
    if (character === '\n') return '\\n';
    return character <= '\xff' ? `\\x${hex(character, 2)}` : `\\u${hex(character, 4)}`;
  });
}

/** The same, line ends kept. */
export function inertLines(text: string): string {
  return text
    .replace(/\r?\n$/, '')
    .replaceAll('\r\n', '\n')
    .replace(UNSAFE_WITHIN_LINES, inert);
}

// Characters that take no room on screen, and the blanks that look like a space but do not part a shell's words.
const UNSEEN = /(?! )[\p{Cf}\p{Default_Ignorable_Code_Point}\p{Zs}]/gu;

/** For text that a person is asked to approve: its lines, inert, with each character that cannot be seen as an escape. */
export function exactLines(text: string): string[] {
  const escape = (character: string): string => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => inert(line).replace(UNSEEN, escape));
}

export function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, '').split(/\r?\n/);
}

/** `JSON.stringify` escapes only the controls below U+0020. The value that this parses to is the same. */
export function inertJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE_WITHIN_LINES, (character) => `\\u${hex(character, 4)}`);
}

/** On one line of at most this length, which ends in an ellipsis if it was cut. */
export function shortened(text: string, length: number): string {
  const characters = Array.from(text.trim().replace(/\s+/g, ' '));
  return (characters.length > length ? [...characters.slice(0, length - 1), '…'] : characters).join('');
}

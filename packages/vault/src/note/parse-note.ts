import { LIMITS, quote, textOrUndefined } from '@crewline/protocol/wire';
import { canonicalKey } from './keys.ts';
import { layoutOf, type Layout } from './layout.ts';
import { lineNumberAt } from './lines.ts';
import { NoteError } from './note-error.ts';
import { readFrontmatter, type Field, type Frontmatter } from './read-frontmatter.ts';

/** Keys are asked for in any spelling. One that the note spells in two ways throws a NoteError. */
export interface Note {
  /** The whole file, BOM included, so `Buffer.from(text)` is its bytes. */
  readonly text: string;
  /** What follows the frontmatter, as it was saved. */
  readonly body: string;
  readonly layout: Layout;
  readonly frontmatter: Frontmatter;
  has(key: string): boolean;
  /** Undefined if the key is absent, null if it has no value. */
  field(key: string): unknown;
  find(key: string): Field | undefined;
}

export const TOO_LARGE = `is over ${LIMITS.noteBytes / 1024 / 1024} MiB. Move some of its text to another note.`;

const FRONTMATTER_BYTES = 256 * 1024;
const NO_FRONTMATTER: Frontmatter = { yaml: '', fields: [], start: 0, isFlow: false };

export function parseNote(bytes: Uint8Array): Note {
  const text = decode(bytes);
  const layout = layoutOf(text);
  const frontmatter = frontmatterOf(text, layout);
  const spellings = new Map<string, Field[]>();
  for (const field of frontmatter.fields) {
    const key = canonicalKey(field.name);
    if (!spellings.get(key)?.push(field)) spellings.set(key, [field]);
  }

  function find(key: string): Field | undefined {
    const [first, second] = spellings.get(canonicalKey(key)) ?? [];
    if (first && second) {
      throw new NoteError(`has both ${quote(first.name)} and ${quote(second.name)}, which are one key. Remove one.`);
    }
    return first;
  }

  return {
    text,
    body: text.slice(layout.bodyStart),
    layout,
    frontmatter,
    has: (key) => find(key) !== undefined,
    field: (key) => find(key)?.value,
    find,
  };
}

const NOT_TEXT = 'is not UTF-8 text. Save it as UTF-8.';

function decode(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.noteBytes) throw new NoteError(TOO_LARGE);
  const text = textOrUndefined(bytes);
  if (text === undefined) throw new NoteError(NOT_TEXT);
  return text;
}

function frontmatterOf(text: string, { frontmatter, yamlStart, yamlEnd }: Layout): Frontmatter {
  // Passing over a binary file as a note without frontmatter could hide a task from its author.
  if (frontmatter === 'none' && /^[^\n]*\0/.test(text)) throw new NoteError(NOT_TEXT);
  if (frontmatter === 'none') return NO_FRONTMATTER;
  if (frontmatter === 'unclosed') {
    throw new NoteError('has frontmatter that never ends. Add a line of three hyphens (---) after the last key.');
  }
  const source = text.slice(yamlStart, yamlEnd);
  if (Buffer.byteLength(source) > FRONTMATTER_BYTES) {
    throw new NoteError(`has over ${FRONTMATTER_BYTES / 1024} KiB of frontmatter. Move long values into the body.`);
  }
  return readFrontmatter(source, (offset) => lineNumberAt(text, yamlStart + offset));
}

import { isDeepStrictEqual } from 'node:util';
import { quote } from '@crewline/protocol/wire';
import { closeFence } from './contain-text.ts';
import { editFrontmatter, type Change } from './edit-frontmatter.ts';
import { BodyEditor, type SectionEdit } from './edit-sections.ts';
import { canonicalKey } from './keys.ts';
import { lineEndOf } from './lines.ts';
import { NoteError } from './note-error.ts';
import { partsOf } from './outline.ts';
import { parseNote, type Note } from './parse-note.ts';
import type { Json } from './yaml-text.ts';

export interface NoteEdit {
  /** JSON values. A key whose value is undefined is left as it is. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Wins over `set`. */
  readonly remove?: readonly string[];
  /** Takes the place of all that stands before the first `## `. */
  readonly preamble?: string;
  /** Applied in order. */
  readonly sections?: readonly SectionEdit[];
}

/** Changes the named keys and sections and no other byte. An edit that changes nothing gives the same note back. */
export function editNote(note: Note, edit: NoteEdit): Note {
  const changes = changesOf(note, edit);
  const head = editFrontmatter(note, changes);
  const body = editBody(note, edit);
  const needsLineEnd = body !== '' && note.layout.frontmatter === 'closed' && !/[\r\n]/.test(head.slice(-1));
  const text = head + (needsLineEnd ? lineEndOf(head) : '') + body;
  if (text === note.text && changes.length === 0) return note;
  const edited = parseEdited(text);
  verify(note, edited, changes);
  return edited;
}

export function newNote(frontmatter: Readonly<Record<string, unknown>>, body: string): Note {
  const text = partsOf(body)
    .map((part) => closeFence(part.text))
    .join('');
  const lineEnd = text === '' || text.endsWith('\n') ? '' : '\n';
  return editNote(parseNote(Buffer.from(`---\n---\n${text}${lineEnd}`)), { set: frontmatter });
}

function changesOf(note: Note, { set = {}, remove = [] }: NoteEdit): Change[] {
  const changes = new Map<string, Change>();
  for (const [key, value] of Object.entries(set)) {
    if (value === undefined) continue;
    const other = changes.get(canonicalKey(key))?.key;
    if (other !== undefined) {
      throw new NoteError(`cannot take both ${quote(other)} and ${quote(key)}, which are one key. Send one of them.`);
    }
    changes.set(canonicalKey(key), { key, value: toJson(key, value) });
  }
  for (const key of remove) changes.set(canonicalKey(key), { key, value: undefined });
  return [...changes.values()].filter(({ key, value }) => !isSame(note.field(key), value));
}

function toJson(key: string, value: unknown): Json {
  try {
    const text = JSON.stringify(value, (_, item: unknown) => {
      if (typeof item === 'number' && !Number.isFinite(item)) throw new RangeError('JSON would make it null');
      return item;
    });
    return JSON.parse(text) as Json;
  } catch {
    throw new NoteError(`cannot take the value of ${quote(key)}, which is not JSON. Send it as text.`);
  }
}

function isSame(left: unknown, right: unknown): boolean {
  if (typeof left === 'string' && typeof right === 'string') return left.normalize('NFC') === right.normalize('NFC');
  if (!Array.isArray(left) || !Array.isArray(right)) return isDeepStrictEqual(left, right);
  return left.length === right.length && right.every((item, index) => isSame(left[index], item));
}

function editBody(note: Note, { preamble, sections = [] }: NoteEdit): string {
  if (preamble === undefined && sections.length === 0) return note.body;
  const editor = new BodyEditor(note.body, lineEndOf(note.body, lineEndOf(note.text)));
  if (preamble !== undefined) editor.replacePreamble(preamble);
  for (const section of sections) editor.apply(section);
  return editor.text;
}

function parseEdited(text: string): Note {
  try {
    return parseNote(Buffer.from(text));
  } catch (error) {
    if (!(error instanceof NoteError)) throw error;
    throw new NoteError(`cannot take this change, because the changed note ${error.message}`);
  }
}

/** A splice cannot see all that YAML ties together, such as an anchor and its aliases. */
function verify(before: Note, after: Note, changes: readonly Change[]): void {
  const named = new Set(changes.map(({ key }) => canonicalKey(key)));
  const others = ({ frontmatter }: Note): unknown[] =>
    frontmatter.fields.filter(({ name }) => !named.has(canonicalKey(name))).map(({ name, value }) => [name, value]);
  const missed = changes.find(({ key, value }) => !isSame(after.field(key), value));
  if (!missed && isDeepStrictEqual(others(before), others(after))) return;
  const cause = missed ? `${quote(missed.key)} would get another value than the one given` : 'other keys would change';
  throw new NoteError(
    `cannot take this change: ${cause}. Write its frontmatter without YAML anchors (&), aliases (*) and tags (!).`,
  );
}

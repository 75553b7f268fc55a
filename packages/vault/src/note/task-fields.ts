import { NOTE_STATUSES, type NoteStatus } from '@crewline/protocol/wire';
import { isAlias, isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import { canonicalKey } from './keys.ts';
import { layoutOf } from './layout.ts';
import { NoteError } from './note-error.ts';
import type { Note } from './parse-note.ts';

export interface TaskFields {
  readonly identifier: string | null;
  readonly status: NoteStatus | null;
  /** A status that was written but is none of the known ones. */
  readonly unknownStatus: string | null;
  /** Empty for nobody. Several names are joined by a comma and a space. */
  readonly assignee: string;
}

const STATUSES = new Map<string, NoteStatus>([
  ...NOTE_STATUSES.map((status) => [status, status] as const),
  ['todo', 'next'],
  ['current', 'in_progress'],
  ['done', 'completed'],
  ['deferred', 'hold'],
]);

const LINK = /\[\[([^[\]]*)\]\]/g;

export function taskFieldsOf(note: Note): TaskFields {
  const written = textOf(note, 'status');
  const status = statusNamed(written);
  return {
    identifier: identifierOf(note),
    status,
    unknownStatus: status === null && written !== '' ? written : null,
    assignee: textOf(note, 'assignee').replace(LINK, (_, link: string) => linkedName(link)),
  };
}

/** The names in `after`, which is a list, or one text with commas between names or links. */
export function prerequisitesOf(note: Note): string[] {
  const field = note.find('after');
  const texts = field ? textsOf(field.valueNode, field.value, note.frontmatter.yaml) : [];
  const names = Array.isArray(field?.value)
    ? texts
    : texts.flatMap((text) => text.match(/(?:\[\[[^[\]]*\]\]|[^,])+/g) ?? []);
  return names
    .map((name) =>
      name
        .replace(LINK, (_, link: string) => linkedName(link))
        .trim()
        .normalize('NFC'),
    )
    .filter(Boolean);
}

export function statusNamed(text: string): NoteStatus | null {
  return STATUSES.get(canonicalKey(text.trim())) ?? null;
}

/** A value as it was typed, so that `007` is not 7. A list's items are joined by a comma and a space. */
export function textOf(note: Note, key: string): string {
  const field = note.find(key);
  return field ? textsOf(field.valueNode, field.value, note.frontmatter.yaml).join(', ').normalize('NFC') : '';
}

/** A guess at whose note this is, for one that does not parse. */
export function identifierIn(text: string): string | null {
  const { frontmatter, yamlEnd } = layoutOf(text);
  const head = frontmatter === 'closed' ? text.slice(0, yamlEnd) : text;
  const line = /(?<![^\r\n\uFEFF])[ \t]*["']?task[-_ ]identifier["']?[ \t]*:([^\r\n]*)/i.exec(head)?.[1] ?? '';
  const value = /^(["'])(.*?)\1/.exec(line.trim())?.[2] ?? line.replace(/\s#.*/s, '');
  return value.trim().normalize('NFC') || null;
}

function identifierOf(note: Note): string | null {
  const value = note.field('task_identifier');
  const items: unknown[] = Array.isArray(value) ? value : [value];
  if (items.length > 1 || (typeof items[0] === 'object' && items[0] !== null)) {
    throw new NoteError('has a task_identifier that is not one piece of text. Put quotes around it, or remove it.');
  }
  return textOf(note, 'task_identifier') || null;
}

function textsOf(node: ParsedNode | null, value: unknown, yaml: string): string[] {
  if (node === null || value === null) return [];
  if (isSeq(node) && Array.isArray(value)) {
    const texts = node.items.flatMap((item, index) => textsOf(item, value[index], yaml));
    // YAML reads an unquoted [[link]] as a list in a list.
    const isLink = node.flow === true && node.items.length === 1 && isSeq(node.items[0]) && texts.length > 0;
    return isLink && !texts[0]?.startsWith('[[') ? [`[[${texts.join(', ')}]]`] : texts;
  }
  let text = '';
  if (isScalar(node)) text = node.source;
  else if (isAlias(node) && typeof value !== 'object') text = typeof value === 'string' ? value : JSON.stringify(value);
  else if (isAlias(node) || isMap(node)) text = yaml.slice(node.range[0], node.range[1]);
  return text.trim() === '' ? [] : [text.trim()];
}

/** The note that a link leads to, without its folder, heading or shown text. */
function linkedName(link: string): string {
  const target = link.replace(/[|#].*/s, '').trim();
  return target.slice(target.lastIndexOf('/') + 1).replace(/\.md$/, '');
}

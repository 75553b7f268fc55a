import { exactLines } from '@crewline/helpers';

export interface Line {
  kind: 'add' | 'del' | 'normal';
  path: string;
  /** In the new file, or for a deleted line in the old one. */
  number: number;
  text: string;
}

export type Row =
  Line | { kind: 'file'; text: string; added: number; deleted: number } | { kind: 'hunk'; text: string };

export const isLine = (row: Row | undefined): row is Line => row !== undefined && 'number' in row;

const exact = (text: string): string => exactLines(text).join('\\n');

const HUNK = /^@@ -(\d+)\S* \+(\d+)/;
const KINDS: Partial<Record<string, Line['kind']>> = { '+': 'add', '-': 'del', ' ': 'normal', '': 'normal' };

/** These lines of a file's header only repeat its name, or give its hashes and its ordinary mode. */
const SAYS_NOTHING = /^(--- |\+\+\+ |rename to |similarity index |index \w+\.\.\w+( 100(644|755))?$|$)/;

/** A name may itself hold " b/", but a file that keeps its name has the same one twice. */
function pathIn([first = '', ...header]: string[]): string {
  const renamed = header.find((line) => line.startsWith('rename to '))?.slice('rename to '.length);
  const both = first.slice('diff --git '.length);
  return renamed ?? both.slice((both.length + 1) / 2).replace(/^("?)b\//, '$1');
}

function noteOf(line: string): string {
  if (line.startsWith('Binary files ')) return 'binary, so its change is not shown';
  return line
    .replace(/^(new|deleted) file mode 100644$/, '$1')
    .replace(/^rename from /, 'was ')
    .replace(/^(new|deleted|index).* 120000$/, (_, what: string) => `${what === 'index' ? 'a' : what} symbolic link`);
}

function rowsOfFile(lines: string[]): Row[] {
  const start = lines.findIndex((line) => HUNK.test(line));
  const header = start < 0 ? lines : lines.slice(0, start);
  const path = exact(pathIn(header));
  const notes = header.slice(1).flatMap((line) => (SAYS_NOTHING.test(line) ? [] : exact(noteOf(line))));
  let [old, now] = [0, 0];
  const rows = lines.slice(header.length).map((line): Row => {
    const [kind, text] = [KINDS[line.charAt(0)], exact(line)];
    if (kind === undefined) {
      const hunk = HUNK.exec(line);
      if (hunk) [old, now] = [Number(hunk[1]), Number(hunk[2])];
      return { kind: 'hunk', text };
    }
    const number = kind === 'del' ? old : now;
    if (kind !== 'add') old++;
    if (kind !== 'del') now++;
    return { kind, path, number, text };
  });
  const count = (wanted: Line['kind']): number => rows.filter(({ kind }) => kind === wanted).length;
  const text = notes.length > 0 ? `${path} (${notes.join(', ')})` : path;
  return [{ kind: 'file', text, added: count('add'), deleted: count('del') }, ...rows];
}

/**
 * A diff as one flat list, which is what can be drawn a screenful at a time. It is always git's, so it is read here: a
 * parser for any patch tidies the names of files and skips what it does not know, and the person approves all of it.
 */
export function rowsOf(diff: string): Row[] {
  if (diff === '') return [];
  // Each line of a file's text has a sign before it, so none can pass for a header.
  return diff
    .replace(/\n$/, '')
    .split(/\n(?=diff --git )/)
    .flatMap((file) => rowsOfFile(file.split('\n')));
}

/** All of a review as one note, each comment under the line that it is about. */
export function reworkNote(rows: Row[], comments: Record<number, string>, summary: string): string {
  const onLines = Object.entries(comments).flatMap(([index, comment]) => {
    const line = rows[Number(index)];
    if (!isLine(line) || comment.trim() === '') return [];
    const where = `${line.path}:${line.number}${line.kind === 'del' ? ' (deleted)' : ''}`;
    return `${where}\n> ${line.text.slice(1).trim()}\n\n${comment.trim()}`;
  });
  return [summary.trim(), ...onLines].filter(Boolean).join('\n\n');
}

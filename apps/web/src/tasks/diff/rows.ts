import { exactLines } from '@crewline/helpers';
import parseDiff from 'parse-diff';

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

/** A diff as one flat list, which is what can be drawn a screenful at a time. */
export function rowsOf(diff: string): Row[] {
  return parseDiff(diff).flatMap((file): Row[] => {
    const { from = '', to = '', oldMode, newMode, chunks } = file;
    const path = exact(file.deleted ? from : to);
    const notes = [
      file.new ? 'new' : file.deleted ? 'deleted' : from !== to && `was ${exact(from)}`,
      newMode !== undefined && newMode !== (oldMode ?? '100644') && `mode ${newMode}`,
      chunks.length === 0 && 'no text to show',
    ].filter(Boolean);
    return [
      {
        kind: 'file',
        text: notes.length > 0 ? `${path} (${notes.join(', ')})` : path,
        added: file.additions,
        deleted: file.deletions,
      },
      ...chunks.flatMap(({ content, changes }): Row[] => [
        { kind: 'hunk', text: exact(content) },
        ...changes.map((change): Row => ({
          kind: change.type,
          path,
          number: change.type === 'normal' ? change.ln2 : change.ln,
          text: exact(change.content),
        })),
      ]),
    ];
  });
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

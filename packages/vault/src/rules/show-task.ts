import { hash } from 'node:crypto';
import type { NoteDue, NoteState } from '@crewline/protocol/wire';
import { blockQuote, bodyWithout, editNote, type SectionEdit } from '../note/edit-note.ts';
import type { Note } from '../note/parse-note.ts';
import { taskFieldsOf } from '../note/task-fields.ts';

const PROGRESS = 'Agent progress';
const RESULT = 'Agent result';
const NOTICE = 'Not assigned by Crewline';

export function digestOf(content: string | Buffer): string {
  return hash('sha256', content, 'base64url').slice(0, 22);
}

export function stateOfNote(file: string, note: Note): NoteState {
  const { status, assignee } = taskFieldsOf(note);
  const body = bodyWithout(note, [PROGRESS, RESULT, NOTICE]);
  return { file, status, assignee, body, digest: digestOf(body) };
}

export function hasNotice(note: Note): boolean {
  return note.text.includes(`## ${NOTICE}`);
}

/** Progress and results are only ever added to, so a person can answer in between. */
export function showTask(note: Note, due: NoteDue | null, refusal: string | null): Note {
  const notice: SectionEdit =
    refusal === null ? { heading: NOTICE, remove: true } : { heading: NOTICE, replace: blockQuote(refusal) };
  const set = Object.entries({ status: due?.status, assignee: due?.assignee }).filter(([, to]) => to !== undefined);
  const steps = due?.steps.flatMap((step) => sectionsOf(due.task, step)) ?? [];
  const joined = (heading: string, separator: string): SectionEdit[] => {
    const texts = steps.filter((step) => step.heading === heading).map(({ text }) => text);
    return texts.length > 0 ? [{ heading, append: texts.join(separator) }] : [];
  };
  return editNote(note, {
    set: Object.fromEntries(set),
    sections: [notice, ...joined(PROGRESS, '\n'), ...joined(RESULT, '\n\n')],
  });
}

function sectionsOf(task: string, step: NoteDue['steps'][number]): { heading: string; text: string }[] {
  const { at, by, status } = step;
  const line = `- ${at.slice(0, 16).replace('T', ' ')} UTC, ${by}: ${task} is ${status}`;
  const words = step.note?.trim() ?? '';
  if (words === '') return [{ heading: PROGRESS, text: line }];
  if (status !== 'completed') return [{ heading: PROGRESS, text: `${line}\n${blockQuote(words, '  ')}` }];
  return [
    { heading: PROGRESS, text: line },
    { heading: RESULT, text: blockQuote(words) },
  ];
}

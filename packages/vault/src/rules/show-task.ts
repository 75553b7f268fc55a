import { hash } from 'node:crypto';
import type { NoteDue, NoteState } from '@crewline/protocol/wire';
import { blockQuote } from '../note/contain-text.ts';
import { editNote } from '../note/edit-note.ts';
import type { SectionEdit } from '../note/edit-sections.ts';
import { withLineEnds } from '../note/lines.ts';
import { parseNote, type Note } from '../note/parse-note.ts';
import { prerequisitesOf, taskFieldsOf, textOf } from '../note/task-fields.ts';

const PROGRESS = 'Agent progress';
const RESULT = 'Agent result';
const NOTICE = 'Not assigned by Crewline';

// People type on at the end of a note, and so inside these sections. Only these lines are the controller's own.
const OWN_HEADING = new RegExp(`^## (?:${PROGRESS}|${RESULT})$\\n*`, 'gm');
const OWN_STEP = /^- \d{4}-\d\d-\d\d \d\d:\d\d UTC, \S+: t\d+ is \w+$(?:\n {2}>.*)*\n*/gm;
const OWN_RESULT = /^\S+ completed t\d+:$(?:\n>.*)+\n*/gm;
const END = '(?:\\r\\n|\\r|\\n)';
const OWN_NOTICE = new RegExp(`(?:(?<=[\\r\\n])${END})?^## ${NOTICE}${END}{1,2}> The assignee .*${END}?`, 'm');

interface Addition {
  heading: string;
  text: string;
}

export function digestOf(content: string | Buffer): string {
  return hash('sha256', content, 'base64url').slice(0, 22);
}

export function stateOfNote(file: string, note: Note): NoteState {
  const { status, assignee } = taskFieldsOf(note);
  const text = withLineEnds(note.body.replace(OWN_NOTICE, ''), '\n');
  const body = text.replace(OWN_STEP, '').replace(OWN_RESULT, '').replace(OWN_HEADING, '').trim();
  const [after, priority] = [prerequisitesOf(note), textOf(note, 'priority')];
  const scheduling = { ...(after.length > 0 && { after }), ...(priority !== '' && { priority }) };
  return {
    file,
    status,
    assignee,
    ...scheduling,
    body,
    digest: digestOf(body),
    steps: text.match(OWN_STEP)?.length ?? 0,
  };
}

export function hasNotice(note: Note): boolean {
  return OWN_NOTICE.test(note.body);
}

/** Progress and results are only ever added to, so a person can answer in between. */
export function showTask(note: Note, due: NoteDue | null, refusal: string | null): Note {
  const set = Object.entries({ status: due?.status, assignee: due?.assignee }).filter(([, to]) => to !== undefined);
  const steps = due
    ? [...due.steps.flatMap((step) => sectionsOf(due, step)), ...resultSection(due.task, due.result)]
    : [];
  const joined = (heading: string, separator: string): SectionEdit[] => {
    const texts = steps.filter((step) => step.heading === heading).map(({ text }) => text);
    return texts.length > 0 ? [{ heading, append: texts.join(separator) }] : [];
  };
  const sections = [...joined(PROGRESS, '\n'), ...joined(RESULT, '\n\n')];
  return editNote(withNotice(note, refusal), { set: Object.fromEntries(set), sections });
}

function withNotice(note: Note, refusal: string | null): Note {
  const notice = refusal === null ? undefined : blockQuote(refusal.replace(/\s+/g, ' '));
  const standing = OWN_NOTICE.exec(note.body)?.[0];
  if (notice !== undefined && standing?.includes(notice)) return note;

  const head = note.text.slice(0, note.text.length - note.body.length);
  const without = standing === undefined ? note : parseNote(Buffer.from(head + note.body.replace(OWN_NOTICE, '')));
  return notice === undefined ? without : editNote(without, { sections: [{ heading: NOTICE, append: notice }] });
}

function sectionsOf({ task, result }: NoteDue, step: NoteDue['steps'][number]): Addition[] {
  const { at, by, status } = step;
  const line = `- ${at.slice(0, 16).replace('T', ' ')} UTC, ${by}: ${task} is ${status}`;
  const words = step.note?.trim() ?? '';
  if (words === '') return [{ heading: PROGRESS, text: line }];
  if (status !== 'completed' || step.kind || result)
    return [{ heading: PROGRESS, text: `${line}\n${blockQuote(words, '  ')}` }];
  return [{ heading: PROGRESS, text: line }, ...resultSection(task, { by, text: words })];
}

function resultSection(task: string, result: NoteDue['result']): Addition[] {
  if (!result?.text.trim()) return [];
  return [{ heading: RESULT, text: `${result.by} completed ${task}:\n${blockQuote(result.text.trim())}` }];
}

import { PRIORITIES } from '@crewline/format';
import { abridge } from '@crewline/helpers';
import {
  BusError,
  isBusError,
  TASK_STATUSES,
  type Output,
  type Relations,
  type Task,
  type TaskGit,
  type TaskSummary,
} from '@crewline/protocol/wire';
import { claimFrom, diffOfTask, updateFrom } from '@crewline/worktrees';
import * as z from 'zod';
import { cutToFit, fitPage } from '../text/budget.ts';
import { authorText, fenced } from '../text/peer-text.ts';
import { defineTool, MAX_WAIT_SECONDS, onlyFields, required, waitSeconds, type ToolContext } from './tool.ts';

const PAGE_BYTES = 6000;
const MAX_WARNINGS = 6;

const fields = {
  action: z.enum([
    'create',
    'claim',
    'update',
    'release',
    'reassign',
    'edit',
    'comment',
    'cancel',
    'show',
    'list',
    'diff',
    'approve',
    'rework',
  ]),
  id: z.string().optional(),
  to: z.string().optional().describe('create, reassign: a target; a group is a pool'),
  title: z.string().optional(),
  body: z.string().optional(),
  priority: z.enum(PRIORITIES).optional(),
  labels: z.array(z.string()).optional(),
  after: z.array(z.string()).optional().describe('create: ids to be completed first'),
  allowEmpty: z.boolean().optional(),
  vault: z.string().optional().describe('create: also a note there'),
  review: z.string().optional().describe('create: who must approve it'),
  land: z.boolean().optional().describe('create: its commit must be merged'),
  noChange: z.boolean().optional(),
  commit: z.string().optional(),
  status: z.enum(TASK_STATUSES).optional(),
  note: z.string().optional().describe('Progress, a question or the result; mailed to the creator'),
  lease: z.string().optional(),
  only: z.enum(['ready', 'mine', 'created']).optional(),
  wait: z
    .number()
    .optional()
    .describe(`claim: seconds for a ready task; show: for a final status; at most ${MAX_WAIT_SECONDS}`),
  cursor: z.string().optional(),
  key: z.string().optional(),
};

type Input = z.output<z.ZodObject<typeof fields>>;

const FIELDS_OF: Record<Input['action'], (keyof Input)[]> = {
  create: ['to', 'title', 'body', 'priority', 'labels', 'after', 'allowEmpty', 'vault', 'review', 'land', 'key'],
  claim: ['id', 'lease', 'wait', 'key'],
  update: ['id', 'status', 'note', 'noChange', 'key'],
  diff: ['id', 'cursor'],
  approve: ['id', 'commit', 'note', 'key'],
  rework: ['id', 'note', 'key'],
  release: ['id', 'note', 'key'],
  reassign: ['id', 'to', 'allowEmpty', 'note', 'key'],
  edit: ['id', 'title', 'body', 'priority', 'key'],
  comment: ['id', 'note', 'key'],
  cancel: ['id', 'note', 'key'],
  show: ['id', 'wait', 'cursor'],
  list: ['status', 'only', 'cursor'],
};

export const task = defineTool({
  name: 'task',
  description:
    'Hand over and take on jobs. Claim before you start (without an id: your next ready task), and update it with the result.',
  input: fields,
  fieldNames: { target: 'to' },
  async run(input, context) {
    onlyFields(input, FIELDS_OF[input.action]);
    if (input.action === 'list') return { text: await list(input, context) };
    if (input.action === 'diff') return { text: await diff(input, context) };
    try {
      const { task: result, warnings = [] } = await act(input, context);
      const isShown = input.action === 'claim' || input.action === 'show';
      const authors = await context.senders.named(isShown ? authorsOf(result) : [], context.options);
      return {
        text: [
          standingOf(result),
          ...warnings.slice(0, MAX_WARNINGS),
          ...(warnings.length > MAX_WARNINGS ? [`And ${warnings.length - MAX_WARNINGS} more like these.`] : []),
          ...(isShown ? [detailOf(result, authors, offsetOf(input.cursor))] : []),
        ].join('\n'),
      };
    } catch (error) {
      if (isBusError(error, 'no_ready_task')) return { text: 'No task is ready for you.' };
      throw error;
    }
  },
});

async function act(
  input: Input,
  { bus, options: given, env, folder }: ToolContext,
): Promise<Output<'task'> & { warnings?: string[] }> {
  const {
    action,
    id,
    body,
    priority,
    labels,
    after,
    allowEmpty,
    vault,
    review,
    land,
    noChange,
    commit,
    note,
    lease,
    key,
  } = input;
  const options = { ...given, key };
  const wait = waitSeconds(input.wait);
  switch (action) {
    case 'create':
      return bus.createTask(
        {
          target: required(input, 'to'),
          title: required(input, 'title'),
          body,
          priority,
          labels,
          after,
          allowEmpty,
          vault,
          review,
          land,
        },
        options,
      );
    case 'claim':
      return claimFrom({ env, folder: await folder() }, (git) => bus.claimTask({ id, lease, wait, git }, options));
    case 'update': {
      const update = { id: required(input, 'id'), status: required(input, 'status'), note, noChange };
      return updateFrom({ env, folder: await folder() }, bus, update, options);
    }
    case 'approve':
      return bus.approveTask({ id: required(input, 'id'), commit, note }, options);
    case 'rework':
      return bus.reworkTask({ id: required(input, 'id'), note: required(input, 'note') }, options);
    case 'release':
      return bus.releaseTask({ id: required(input, 'id'), note }, options);
    case 'reassign':
      return bus.reassignTask({ id: required(input, 'id'), target: required(input, 'to'), allowEmpty, note }, options);
    case 'edit':
      return bus.editTask({ id: required(input, 'id'), title: input.title, body, priority }, options);
    case 'comment':
      return bus.commentOnTask({ id: required(input, 'id'), text: required(input, 'note') }, options);
    case 'cancel':
      return bus.updateTask({ id: required(input, 'id'), status: 'cancelled', note }, options);
    default:
      return bus.task({ id: required(input, 'id'), wait }, options);
  }
}

async function diff(input: Input, { bus, options, env, folder }: ToolContext): Promise<string> {
  const { task: shown } = await bus.task({ id: required(input, 'id') }, options);
  const whole = diffOfTask({ env, folder: await folder() }, shown);
  const start = offsetOf(input.cursor);
  const piece = cutToFit(whole.slice(start), PAGE_BYTES);
  const end = start + piece.length;
  const rest = end < whole.length ? `\nMore is left: diff ${shown.id} with cursor "${end}".` : '';
  return fenced(piece === '' ? [] : [piece], 'No change.') + rest;
}

function list({ status, only, cursor }: Input, { bus, options, senders }: ToolContext): Promise<string> {
  async function load(limit: number): Promise<Output<'tasks'> & { authors: Relations }> {
    const page = await bus.tasks({ status: status && [status], ...(only && { [only]: true }), cursor, limit }, options);
    return { ...page, authors: await senders.named(page.tasks.map(authorOf), options) };
  }
  return fitPage(64, load, ({ tasks, authors }) => {
    const lines = tasks.map((item) => {
      const isUsers = authors.get(authorOf(item)) === 'user';
      return `${standingOf(item)} ${isUsers ? 'From your user: ' : ''}${JSON.stringify(item.title)}`;
    });
    return fenced(lines, 'No tasks.', authors);
  });
}

function authorOf({ author, creator }: TaskSummary): string {
  return author ?? creator;
}

function authorsOf(shown: Task): string[] {
  return [
    authorOf(shown),
    ...(shown.plan ? [shown.plan.author] : []),
    ...shown.history.flatMap(({ by, note }) => (note === null ? [] : [by])),
    ...shown.inputs.flatMap(({ by }) => by ?? []),
  ];
}

function offsetOf(cursor = '0'): number {
  if (/^\d{1,15}$/.test(cursor)) return Number(cursor);
  throw new BusError('invalid_input', 'That is not a cursor of this task. Use the one that the page before gave.');
}

function standingOf(summary: TaskSummary): string {
  const { id, status, ready, holder, creator, target, projects, priority, after, review, land } = summary;
  const facts = [
    status,
    ready && 'ready',
    holder && `holder ${holder}`,
    priority !== 'normal' && priority,
    `from ${creator}`,
    `for ${target}`,
    projects.length > 0 && `in ${projects.map((name) => JSON.stringify(name)).join(' and ')}`,
    after.length > 0 && `after ${abridge(after, 8)}`,
    review && `reviewed by ${review}`,
    land && (status === 'claimed' ? 'lands by merge, so commit your work before you complete it' : 'lands by merge'),
  ];
  return `Task ${id}: ${facts.filter(Boolean).join(', ')}.`;
}

function codeOf({ branch, base, head, uncommitted = [] }: TaskGit): string {
  const left = uncommitted.length > 0 && `uncommitted ${JSON.stringify(uncommitted)}`;
  return [`branch ${JSON.stringify(branch)}`, base && `from ${base}`, head && `at ${head}`, left]
    .filter(Boolean)
    .join(', ');
}

/** Each author's words stand behind a margin, so that none can pass for a step of the history. */
const quoted = (words: string): string => words.replace(/^/gm, '> ');

function planText({ name, section, context, author }: NonNullable<Task['plan']>, authors: Relations): string {
  const place = `Plan ${JSON.stringify(name)}${section === undefined ? '' : `, under ${JSON.stringify(section)}`}`;
  return context === ''
    ? `${place}.`
    : `${place}. Its context, from ${authorText(author, authors)}:\n${quoted(context)}`;
}

function detailOf(shown: Task, authors: Relations, start: number): string {
  const { id, title, labels, body, history, thread } = shown;
  const steps = history.map(
    ({ by, status, note, kind }) =>
      `${authors.get(by) ? authorText(by, authors) : by}: ${kind ?? status}${note === null ? '' : `\n${quoted(note)}`}`,
  );
  const results = shown.inputs
    .filter((input) => !shown.waitsOn.includes(input.id))
    .map(({ id: first, by, note, git }) => {
      const origin = [by && `by ${authorText(by, authors)}`, git && codeOf(git)].filter(Boolean).join(', ');
      return `Result of ${first}, ${origin}:${note === null ? ' no note' : `\n${quoted(note)}`}`;
    });
  const text = [
    `From ${authorText(authorOf(shown), authors)}:\n${quoted(title)}`,
    labels.length > 0 && `Labels: ${JSON.stringify(labels)}`,
    body && quoted(body),
    shown.git && `Code: ${codeOf(shown.git)}`,
    ...results,
    `History:\n${steps.join('\n')}`,
    shown.plan && planText(shown.plan, authors),
  ]
    .filter(Boolean)
    .join('\n\n');
  const piece = cutToFit(text.slice(start), PAGE_BYTES);
  const end = start + piece.length;
  const rest =
    end < text.length
      ? `More is left: show ${id} with cursor "${end}".`
      : `Discuss it by mail in the thread ${thread}.`;
  // A page that starts in the middle of a line keeps that line behind its margin.
  const margin = start > 0 && text[start - 1] !== '\n' ? '> ' : '';
  return `${fenced([margin + piece], '', authors)}\n${rest}`;
}

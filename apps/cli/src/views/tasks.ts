import { groupBy } from '@crewline/helpers';
import type { Task, TaskStatus, TaskSummary } from '@crewline/protocol/wire';
import { ago, dateAndTime } from '@crewline/station';
import { styled, type Block, type Span, type Style, type Table } from '../output/view.ts';
import { fieldBlocks } from './fields.ts';

const STATUS_STYLES: Record<TaskStatus, Style> = {
  open: 'bold',
  claimed: 'cyan',
  needs_input: 'yellow',
  blocked: 'yellow',
  in_review: 'cyan',
  landing: 'cyan',
  completed: 'green',
  failed: 'red',
  declined: 'red',
  cancelled: 'dim',
};

/** A tree deeper than this goes on at the same indentation. */
const MAX_INDENT = 20;

export function statusSpan({ status, ready }: Pick<TaskSummary, 'status' | 'ready'>): Span {
  return styled(STATUS_STYLES[status], status === 'open' && !ready ? 'open, not ready' : status);
}

export function taskLine(task: TaskSummary): Span[] {
  const { id, holder, target, title } = task;
  return [
    styled('cyan', id),
    ' ',
    statusSpan(task),
    styled('dim', holder === null ? ` for ${target}` : ` by ${holder}`),
    ` ${title}`,
  ];
}

export function taskTable(tasks: TaskSummary[]): Table {
  return {
    columns: ['ID', 'PROJECT', 'STATUS', 'PRIORITY', 'FOR', 'HOLDER', 'AFTER', 'UPDATED', 'TITLE'],
    rows: tasks.map((task) => [
      styled('cyan', task.id),
      task.projects.join(',') || '-',
      statusSpan(task),
      task.priority,
      task.target,
      task.holder ?? '-',
      task.after.length > 3 ? `${task.after.length} tasks` : task.after.join(',') || '-',
      styled('dim', ago(task.updated)),
      task.title,
    ]),
  };
}

/**
 * Each task stands under the last listed of those that it comes after, and names any others. It names its projects
 * unless they are those of the task above it in its branch.
 */
export function taskTree(tasks: TaskSummary[]): Block[] {
  const listed = new Set(tasks.map(({ id }) => id));
  const parentOf = ({ after }: TaskSummary): string | undefined => after.findLast((id) => listed.has(id));
  const children = groupBy(tasks, parentOf);

  function branch(parent: string | undefined, indent: string, parentProjects = ''): Block[] {
    return (children.get(parent) ?? []).flatMap((task, index, siblings) => {
      const [twig, stem] =
        parent === undefined ? ['', ''] : index === siblings.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
      const others = task.after.filter((id) => id !== parent);
      const also = others.length > 0 ? ` (${parent === undefined ? '' : 'also '}after ${others.join(', ')})` : '';
      const projects = task.projects.length > 0 ? ` [${task.projects.join(', ')}]` : '';
      const remarks = also + (projects === parentProjects ? '' : projects);
      return [
        [styled('dim', indent + twig), ...taskLine(task), styled('dim', remarks)],
        ...branch(task.id, (indent + stem).slice(0, MAX_INDENT * 3), projects),
      ];
    });
  }
  return branch(undefined, '');
}

function planBlocks({ plan }: Task): Block[] {
  if (!plan) return [];
  const fields = fieldBlocks({ Plan: `${plan.name}, imported by ${plan.author}`, Section: plan.section ?? '' });
  return ['', ...fields, ...(plan.context === '' ? [] : [{ margin: '│ ', passage: plan.context }])];
}

export function noteBlocks({ vault }: Task): Block[] {
  return fieldBlocks({ Note: vault ? `${vault.note ?? 'none'}, in the vault ${vault.name}` : '' });
}

const short = (commit: string): string => commit.slice(0, 12);

function codeText(git: Task['git']): string {
  if (!git) return '';
  const range = [git.base && `from ${short(git.base)}`, git.head && `at ${short(git.head)}`];
  return [git.branch ?? 'no branch', ...range, `in ${git.worktree}`].filter(Boolean).join(', ');
}

function landingText({ land, landed }: Task): string {
  if (!landed) return land ? 'its commit must land' : '';
  if (landed.commit === null) return 'it had no change';
  return `on ${landed.branch} as ${short(landed.commit)}, ${landed.checked ? 'checked' : 'unchecked'}`;
}

function inputBlocks({ id, by, note, git }: Task['inputs'][number]): Block[] {
  return [
    [
      'Result of ',
      styled('cyan', id),
      by === null ? '' : ` by ${by}`,
      git ? styled('dim', ` (${codeText(git)})`) : '',
      note === null ? ': no note' : ':',
    ],
    ...(note === null ? [] : [{ margin: '│ ', passage: note }]),
  ];
}

export function taskBlocks(task: Task): Block[] {
  const { creator, priority, labels, after, waitsOn, thread, leaseExpires, body, history } = task;
  const fields = {
    Title: task.title,
    From: creator,
    Project: task.projects.join(', '),
    Priority: priority === 'normal' ? '' : priority,
    Labels: labels.join(', '),
    After: after.map((id) => (waitsOn.includes(id) ? `${id} (not completed)` : id)).join(', '),
    Lease: leaseExpires === null ? '' : `until ${dateAndTime(leaseExpires)} or later`,
    Review: task.review ?? '',
    Landing: landingText(task),
    Code: codeText(task.git),
    Uncommitted: task.git?.uncommitted?.join(', ') ?? '',
    Thread: thread,
  };
  return [
    taskLine({ ...task, title: '' }),
    ...fieldBlocks(fields),
    ...noteBlocks(task),
    ...(body === '' ? [] : [{ margin: '│ ', passage: body }]),
    ...planBlocks(task),
    ...task.inputs.filter(({ id }) => !waitsOn.includes(id)).flatMap(inputBlocks),
    '',
    ...history.flatMap(({ at, by, status, note, kind }): Block[] => [
      [styled('dim', `${dateAndTime(at)} `), styled('bold', by), ' ', kind ?? styled(STATUS_STYLES[status], status)],
      ...(note === null ? [] : [{ margin: '│ ', passage: note }]),
    ]),
  ];
}

import {
  describeNeed,
  describeStall,
  isHuman,
  stallRemedy,
  type Agent,
  type Delivery,
  type Need,
  type Prompt,
  type Reservation,
  type Task,
} from '@crewline/protocol/wire';
import {
  ago,
  answerAdvice,
  dateAndTime,
  landingNeedOf,
  localTime,
  needOfSubmitted,
  needsOf,
  openPromptOf,
  type Letters,
  type Mirror,
  type Subject,
} from '@crewline/station';
import { styled, type Span } from '../../output/view.ts';
import { MAY_HAVE_STOPPED } from '../../views/agents.ts';
import { remedyOf } from '../../views/needs.ts';
import { CUT_MARK, promptHeading, promptPassages } from '../../views/prompts.ts';
import { statusSpan } from '../../views/tasks.ts';
import { wrapLine } from '../draw/text.ts';
import type { Line } from '../screens/listing.ts';
import { doingOf, presenceMark, topicOf } from '../screens/rows.ts';
import { diffLines } from './diff.ts';
import { markdownLines } from './markdown.ts';

const MAX_SHOWN_LENGTH = 64 * 1024;
const MAX_DELIVERIES = 12;

export interface Document {
  title: string;
  lines: Line[];
  /** Where each message is. `isUnread` if it is the operator's, unread, and all there. */
  marks?: { id: string; first: number; last: number; isUnread: boolean }[];
}

/** Laying out a long thread takes longer than a frame should. */
const laidOut = new WeakMap<object, { width: number; document: Document }>();

function once<T extends object>(
  data: T | undefined,
  width: number,
  layOut: (data: T, width: number) => Document,
): Document {
  if (!data) return { title: '', lines: [] };
  const known = laidOut.get(data);
  const document = known?.width === width ? known.document : layOut(data, width);
  laidOut.set(data, { width, document });
  return document;
}

/** With `isWhole`, a message comes with its thread. */
export function documentOf(mirror: Mirror, subject: Subject, width: number, isWhole: boolean): Document {
  switch (subject.kind) {
    case 'message':
      return once(mirror.letters(subject.message.id, isWhole), width, lettersDocument);
    case 'task': {
      const { title, lines } = once(mirror.task(subject.task.id), width, taskDocument);
      const need = lines.length > 0 && needOfSubmitted(mirror, subject.task.id);
      return { title, lines: need ? [...needLines(need, width), ...lines] : lines };
    }
    case 'diff':
      return once(subject, width, diffDocument);
    case 'landing':
      return landingDocument(landingNeedOf(mirror, subject.key), width);
    case 'reservation':
      return reservationDocument(subject.reservation, width);
    case 'prompt':
      return promptOrClosed(openPromptOf(mirror, subject.prompt.id), width);
    case 'agent':
      return agentDocument(mirror, subject.alias, width);
  }
}

/** Somebody's words stand behind a bar, so that no line of them can pass for one of ours. */
function words(text: string, width: number): Line[] {
  const lines = markdownLines(text.slice(0, MAX_SHOWN_LENGTH), width - 2).map((line) => [styled('dim', '│ '), ...line]);
  return text.length > MAX_SHOWN_LENGTH
    ? [...lines, [styled('yellow', 'That is only its start. The CLI prints all of it.')]]
    : lines;
}

function deliverySpans({ alias, state, lapsedAt }: Delivery): Span[] {
  const isSeen = state !== 'stored' && state !== 'notified';
  const progress = styled(isSeen ? 'green' : 'yellow', `${isSeen ? '✓' : '·'} ${state}`);
  return [`${alias} `, progress, lapsedAt === null ? '' : styled('red', ', lapsed'), '  '];
}

function lettersDocument({ letters, gap }: Letters, width: number): Document {
  const lines: Line[] = [];
  const marks = letters.map(({ message, deliveries }, index) => {
    const { id, shortId, from, created, subject, kind, priority, body, delivery } = message;
    if (index > 0) lines.push([]);
    if (index === gap)
      lines.push(
        ...wrapLine([styled('yellow', `Earlier messages are left out. See: crewline thread ${shortId}`)], width),
        [],
      );
    const first = lines.length;
    const facts = [ago(created), kind, priority !== 'normal' && priority, shortId].filter(Boolean).join(', ');
    const more = deliveries.length - MAX_DELIVERIES;
    const reached = [...deliveries.slice(0, MAX_DELIVERIES).flatMap(deliverySpans), more > 0 ? `and ${more} more` : ''];
    lines.push(
      ...wrapLine([styled('bold', from), styled('dim', ' → '), ...reached, styled('dim', facts)], width),
      ...(subject === ''
        ? []
        : wrapLine([styled('bold', subject)], width - 2).map((line) => [styled('dim', '│ '), ...line])),
    );
    for (const line of words(body, width)) lines.push(line);
    return {
      id,
      first,
      last: lines.length - 1,
      isUnread: delivery?.unread === true && body.length <= MAX_SHOWN_LENGTH,
    };
  });
  return { title: letters[0]?.message.thread ?? '', lines, marks };
}

function taskDocument(task: Task, width: number): Document {
  const { id, title, creator, target, after, waitsOn, body, history, review, land } = task;
  const order = after.map((first) => (waitsOn.includes(first) ? first : `${first} ✓`)).join(', ');
  const facts = [
    `  from ${creator}`,
    `for ${target}`,
    order && `after ${order}`,
    review && `review by ${review}`,
    land && 'lands',
  ];
  const step = ({ at, by, status, note, kind }: Task['history'][number]): Line[] => [
    [styled('bold', by), ' ', kind ?? statusSpan({ status, ready: true }), styled('dim', `  ${ago(at)}`)],
    ...(note === null ? [] : words(note, width)),
  ];
  // The latest change of status comes first, since it is the question or the result.
  const steps = history.slice(1).reverse();
  const latest = steps.find(({ kind }) => !kind);
  const earlier = steps.filter((each) => each !== latest);
  return {
    title: id,
    lines: [
      ...wrapLine([styled('bold', title), styled('dim', facts.filter(Boolean).join(', '))], width),
      ...(latest ? step(latest) : []),
      ...(body.trim() === '' ? [] : [[], ...words(body, width)]),
      ...(earlier.length > 0 ? [[], ...earlier.flatMap(step)] : []),
    ],
  };
}

/** Why a review or a landing waits for the person, and what to do about it. */
function needLines(need: Need, width: number): Line[] {
  const keys = need.kind === 'review' && need.reason === 'reworks' ? 'Reassign it with a.' : undefined;
  const remedy = need.kind === 'landing' && need.reason === 'no_lander' ? remedyOf(need) : keys;
  return wrapLine([styled('yellow', `${need.agent} ${describeNeed(need)}.`), ` ${remedy ?? ''}`], width);
}

function landingDocument(need: ReturnType<typeof landingNeedOf>, width: number): Document {
  if (!need) return { title: 'Landing', lines: [['That is over.']] };
  return {
    title: 'Landing',
    lines: [...needLines(need, width), ...(need.detail === '' ? [] : words(need.detail, width))],
  };
}

/** The latest step is the result that is to be judged, or what the lander made of it. */
function diffDocument(subject: Extract<Subject, { kind: 'diff' }>, width: number): Document {
  const { id, title, history } = subject.task;
  const latest = history.at(-1);
  return {
    title: id,
    lines: [
      ...wrapLine([styled('bold', title)], width),
      ...(latest?.note
        ? [[styled('bold', latest.by), ' ', statusSpan({ ...latest, ready: true })], ...words(latest.note, width)]
        : []),
      [],
      ...diffLines(subject, width),
    ],
  };
}

function reservationDocument(
  { pattern, holder, reason, shared, worktree, expires }: Reservation,
  width: number,
): Document {
  const lines: Line[] = [
    [
      styled('bold', holder),
      shared ? ' shares ' : ' holds ',
      styled('cyan', pattern),
      reason === null ? '' : `: ${reason}`,
    ],
    [styled('dim', `Until ${dateAndTime(expires)} or later${worktree === null ? '' : `, in ${worktree}`}`)],
  ];
  return { title: 'Reservation', lines: lines.flatMap((line) => wrapLine(line, width)) };
}

function promptOrClosed(prompt: Prompt | undefined, width: number): Document {
  return prompt ? once(prompt, width, promptDocument) : { title: 'Prompt', lines: [['This prompt has closed.']] };
}

/** Its text is never rendered as Markdown, which could hide a part of it. */
function promptDocument(prompt: Prompt, width: number): Document {
  const text = promptPassages(prompt).flatMap(({ lead, margin, passage }) =>
    wrapLine([passage], width - lead.length).map((line, row) => [styled('dim', row === 0 ? lead : margin), ...line]),
  );
  const advice = answerAdvice(prompt, (answers) => `Press r, and type: ${answers.join(' | ')}`);
  return {
    title: 'Prompt',
    lines: [
      ...wrapLine(promptHeading(prompt), width),
      ...text,
      ...(prompt.isCut ? wrapLine([CUT_MARK], width) : []),
      ...wrapLine([styled('dim', advice)], width),
    ],
  };
}

/** Why it has stopped or needs the person, and what to do about it. */
function troubleLines(mirror: Mirror, alias: string, agent: Agent | undefined): Line[] {
  const line = (trouble: string, remedy = ''): Line => [styled('yellow', `${alias} ${trouble}.`), ` ${remedy}`];
  if (agent?.stall) return [line(describeStall(agent.stall, localTime), stallRemedy(alias, agent.stall))];
  const needs = (needsOf(mirror) ?? []).filter(
    ({ kind, agent: about }) => about === alias && (kind === 'died' || kind === 'over_budget' || kind === 'unread'),
  );
  return [
    ...(agent?.activity === 'unknown' ? [line(MAY_HAVE_STOPPED)] : []),
    ...needs.map((need) => line(describeNeed(need) + (need.kind === 'died' ? `: ${need.ending}` : ''), remedyOf(need))),
  ];
}

function agentDocument(mirror: Mirror, alias: string, width: number): Document {
  const agent = mirror.agents.get()?.find((known) => known.alias === alias);
  const tasks = (mirror.tasks.get() ?? []).filter(({ holder }) => holder === alias);
  const patterns = (mirror.reservations.get() ?? [])
    .filter(({ holder }) => holder === alias)
    .map(({ pattern }) => pattern);
  const unread = (mirror.mailOf(alias)?.messages ?? []).filter(({ delivery }) => delivery?.unread);
  const field = (name: string, ...spans: Span[]): Line => [styled('dim', name.padEnd(9)), ...spans];
  return {
    title: alias,
    lines: [
      agent ? standingOf(agent, mirror.viewer) : [styled('dim', '× It has left.')],
      ...troubleLines(mirror, alias, agent).flatMap((line) => wrapLine(line, width)),
      ...tasks.map((task) => field('task', styled('cyan', task.id), ' ', statusSpan(task), ` ${task.title}`)),
      ...(patterns.length > 0 ? [field('reserved', patterns.join(', '))] : []),
      ...unread.map((message) => field('unread', styled('bold', message.from), ` ${topicOf(message)}`)),
      ...(agent?.lastWords ? [field('last said'), ...words(agent.lastWords, width)] : []),
      ...(agent?.worktree ? [field('in', agent.worktree)] : []),
    ],
  };
}

function standingOf(agent: Agent, viewer: string): Line {
  const { alias, activity, activitySince, harness, label, role, branch, pane, lastActive, owner } = agent;
  const facts = [
    owner && `${owner}'s`,
    harness,
    label,
    role && `@${role}`,
    branch && `on ${branch}`,
    pane && `pane ${pane.id}`,
    lastActive && `active ${ago(lastActive)}`,
  ];
  const doing = activity === 'needs_permission' ? styled('red', 'asks for permission') : doingOf(agent);
  return [
    presenceMark(agent),
    ' ',
    alias === viewer ? 'you' : isHuman(agent) ? 'a person' : doing,
    activitySince ? ` since ${localTime(activitySince)}` : '',
    styled('dim', `  ${facts.filter(Boolean).join(', ')}`),
  ];
}

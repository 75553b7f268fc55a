import { abridge, groupBy, shortened } from '@crewline/helpers';
import { describeNeed, describeStall, isFinalStatus, type Need, type Output } from '@crewline/protocol/wire';
import { duration, localTime, withLocalTimes } from '@crewline/station';
import { renderLine } from '../output/render-plain.ts';
import { styled, type Block, type Span } from '../output/view.ts';
import { remedyOf } from './needs.ts';
import { statusSpan, taskLine } from './tasks.ts';

/** `take` is the command that brings the landed work into this checkout. */
type Log = Output<'log'> & { take?: string | null };
type LoggedTask = Log['tasks'][number];
type Line = Span[];

/** A screen of 24 rows, less one for the shell's next prompt. */
const SCREEN_ROWS = 23;
/** What is finished and what is stuck each keep a line, and one that counts the rest. */
const MIN_ROOM = 4;
const MAX_NAMED = 4;
const MAX_TITLE_LENGTH = 44;

/** From the fullest form of the needs to the shortest. */
const NEED_FORMS = ['each', 'by kind', 'by kind, without remedies'] as const;

interface Layout {
  needForm: (typeof NEED_FORMS)[number];
  /** The lines that the lists of what is finished and what is stuck share. */
  room: number;
  /** The command that shows everything. */
  rest?: string;
}

export function wholeLog(log: Log): Block[] {
  return linesOf(log, { needForm: 'each', room: Infinity });
}

/** The fullest report that fits, counting the rows that wrap. Where none does, the shortest. */
export function logInOneScreen(log: Log, rest: string, columns: number): Block[] {
  const rowsOf = (line: Span | Line): number => Math.ceil(renderLine(line, false).length / columns) || 1;
  let lines: (Span | Line)[] = [];
  for (const needForm of NEED_FORMS) {
    for (let room = SCREEN_ROWS; room >= MIN_ROOM; room--) {
      lines = linesOf(log, { needForm, room, rest });
      if (lines.reduce((rows, line) => rows + rowsOf(line), 0) <= SCREEN_ROWS) return lines;
    }
  }
  return lines;
}

function linesOf(log: Log, { needForm, room, rest }: Layout): (Span | Line)[] {
  const maxNamed = rest === undefined ? Infinity : MAX_NAMED;
  const isCrowded = needForm !== 'each';
  const needs = isCrowded ? linesByKind(log.needs, needForm === 'by kind') : log.needs.map((need) => needLine(need));
  const stuck = stuckLines(log, maxNamed);
  // What went wrong comes first, so that it is never among the rows that are left out.
  const ended = log.tasks
    .filter(({ status }) => isFinalStatus(status))
    .sort((a, b) => Number(a.status === 'completed') - Number(b.status === 'completed'));
  const [forEnded = 0, forStuck = 0] = share(room, [ended.length, stuck.length]);
  const finished = ended.length > forEnded ? linesByAgent(ended) : ended.map((task) => taskLine(withShortTitle(task)));
  const isAbridged = isCrowded || ended.length > forEnded || stuck.length > forStuck;
  return [
    styled('dim', `Since ${localTime(log.since)}`),
    ...section('Needs you', String(log.needs.length), needs, needs.length),
    ...section('Finished', countsByStatus(ended), finished, forEnded),
    ...section('Stuck', '', stuck, forStuck),
    '',
    ...unfinishedLines(log),
    limitLine(log, maxNamed),
    ...(log.more ? [styled('yellow', 'Only the newest tasks are counted. See: crewline task list')] : []),
    ...(isAbridged ? [styled('dim', `See everything with: ${rest ?? ''}`)] : []),
    ...takeLines(log),
  ];
}

function takeLines({ take, tasks }: Log): string[] {
  const landed = tasks.flatMap((task) => (task.landed?.commit ? task.landed : []));
  const unchecked = landed.filter(({ checked }) => !checked).length;
  return [
    ...(unchecked > 0 ? [`${unchecked} of the ${landed.length} that landed went unchecked.`] : []),
    ...(take ? [`To take the work, run: ${take}`] : []),
  ];
}

/** Deals the rows out one at a time, so that what a short list leaves goes to a longer one. */
function share(rows: number, wanted: number[]): number[] {
  const given = wanted.map(() => 0);
  for (let round = 0, left = rows; round < Math.max(...wanted) && left > 0; round++)
    for (const [index, count] of wanted.entries()) if (count > round && left-- > 0) given[index] = round + 1;
  return given;
}

function section(title: string, count: string, lines: Line[], room: number): (Span | Line)[] {
  const shown = lines.length > room ? lines.slice(0, room - 1) : lines;
  const left = lines.length - shown.length;
  return [
    [styled('bold', `${title}:`), lines.length === 0 ? ' nothing' : ` ${count}`.trimEnd()],
    ...shown.map((line) => ['  ', ...line]),
    ...(left > 0 ? [styled('dim', `  and ${left} more`)] : []),
  ];
}

function needLine(need: Need, hasRemedy = true): Line {
  const remedy = hasRemedy ? [' ', styled('dim', remedyOf(need))] : [];
  return [styled('bold', need.agent), ` ${describeNeed(need, localTime)}.`, ...remedy];
}

function linesByKind(needs: Need[], hasRemedy: boolean): Line[] {
  return [...groupBy(needs, ({ kind }) => kind).values()].map(([first, ...others]) => [
    ...needLine(first, hasRemedy),
    others.length > 0 ? ` (and ${others.length} more of this kind)` : '',
  ]);
}

const withShortTitle = (task: LoggedTask): LoggedTask => ({ ...task, title: shortened(task.title, MAX_TITLE_LENGTH) });

function idsOf(tasks: LoggedTask[], max: number): string {
  return abridge(
    tasks.map(({ id }) => id),
    max,
  );
}

function countsByStatus(tasks: LoggedTask[]): string {
  return [...groupBy(tasks, ({ status }) => status)].map(([status, alike]) => `${alike.length} ${status}`).join(', ');
}

function linesByAgent(ended: LoggedTask[]): Line[] {
  return [...groupBy(ended, ({ status, holder }) => `${status} ${holder ?? ''}`).values()].map((alike) => {
    const [first] = alike;
    const by = first.holder === null ? [] : [' by ', styled('bold', first.holder)];
    return [`${alike.length} `, statusSpan(first), ...by, ': ', styled('cyan', idsOf(alike, MAX_NAMED))];
  });
}

/** One line for each cause. A stalled agent without a task is listed too, unless it is among the needs. */
function stuckLines({ tasks, agents, needs }: Log, maxNamed: number): Line[] {
  const stuck = tasks.filter(({ whyStuck }) => whyStuck !== undefined);
  const named = new Set([
    ...stuck.map(({ holder, target }) => holder ?? target),
    ...needs.filter(({ kind }) => kind === 'stalled').map(({ agent }) => agent),
  ]);
  return [
    ...[...groupBy(stuck, ({ whyStuck = '' }) => whyStuck)].map(([why, alike]): Line => [
      styled('cyan', idsOf(alike, maxNamed)),
      `: ${withLocalTimes(why)}`,
    ]),
    ...agents.flatMap(({ alias, stall }): Line[] =>
      stall && !named.has(alias) ? [[styled('bold', alias), ` ${describeStall(stall, localTime)}`]] : [],
    ),
  ];
}

function unfinishedLines({ tasks }: Log): Line[] {
  const going = tasks.filter(({ status, whyStuck }) => !isFinalStatus(status) && whyStuck === undefined);
  return going.length > 0 ? [[`Still to finish, and not stuck: ${countsByStatus(going)}`]] : [];
}

function limitLine({ agents }: Log, maxNamed: number): string {
  const limited = agents
    .filter((agent) => agent.secondsAtLimit > 0)
    .sort((a, b) => b.secondsAtLimit - a.secondsAtLimit);
  if (limited.length === 0) return 'No time was lost to usage limits.';
  const total = limited.reduce((sum, { secondsAtLimit }) => sum + secondsAtLimit, 0);
  const inWords = (seconds: number): string => (seconds < 60 ? `${seconds}s` : duration(seconds * 1000));
  const each = limited.map(({ alias, secondsAtLimit }) => `${alias} ${inWords(secondsAtLimit)}`);
  return `Lost to usage limits: ${inWords(total)} (${abridge(each, maxNamed)})`;
}

import { shortHeadOf, type Subject } from '@crewline/station';
import { styled, type Span } from '../../output/view.ts';
import { wrapLine } from '../draw/text.ts';
import type { Line } from '../screens/listing.ts';

function coloured(line: string): Span {
  if (line.startsWith('diff ')) return styled('bold', line);
  if (line.startsWith('@@')) return styled('cyan', line);
  if (line.startsWith('+')) return styled('green', line);
  return line.startsWith('-') ? styled('red', line) : line;
}

/** It is never rendered as Markdown, and its long lines are wrapped, so that no part of a change is hidden. */
export function diffLines({ task, text, isCut, problem }: Extract<Subject, { kind: 'diff' }>, width: number): Line[] {
  if (problem !== undefined) return wrapLine([styled(task.git ? 'yellow' : 'dim', problem)], width);
  const commit = shortHeadOf(task);
  const place = commit === undefined ? 'in its worktree' : `at ${commit}`;
  if (text === '') return [[`No change ${place}.`]];
  return [
    [styled('bold', `Its change ${place}`)],
    ...text
      .replace(/\n$/, '')
      .split('\n')
      .flatMap((line) => wrapLine([coloured(line)], width - 2))
      .map((line) => [styled('dim', '│ '), ...line]),
    ...(isCut ? wrapLine([styled('yellow', `That is only its start. See: crewline task diff ${task.id}`)], width) : []),
  ];
}

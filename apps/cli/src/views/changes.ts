import { CONFLICT_WORDS, type ChangeConflict, type Output } from '@crewline/protocol/wire';
import { ago } from '@crewline/station';
import { styled, type Block, type Span, type Table } from '../output/view.ts';

export function editorSpan(agent: string | null): Span {
  return agent === null ? styled('dim', 'unknown') : styled('bold', agent);
}

export function conflictSpan({ kind }: ChangeConflict, text: string): Span {
  return styled(kind === 'conflict' ? 'red' : 'yellow', text);
}

export function changesView({ changes, conflicts, more }: Output<'changes'>): Block[] {
  const table: Table = {
    columns: ['PATH', 'AGENT', 'CHANGED', 'WORKTREE'],
    rows: changes.map(({ path, agent, at, worktree }) => [styled('cyan', path), editorSpan(agent), ago(at), worktree]),
  };
  return [
    changes.length > 0 ? table : `No uncommitted changes are ${more > 0 ? 'listed' : 'known'}.`,
    ...(more > 0 ? [styled('dim', `${more} more are left out. \`git status\` in their worktree lists them.`)] : []),
    ...conflicts.flatMap(conflictLines),
  ];
}

function conflictLines(conflict: ChangeConflict): Block[] {
  const { agents, paths, kind } = conflict;
  return [
    '',
    [
      styled('bold', agents[0]),
      ' and ',
      styled('bold', agents[1]),
      ' ',
      conflictSpan(conflict, CONFLICT_WORDS[kind]),
      ':',
    ],
    ...paths.map((path) => ['  ', styled('cyan', path)]),
  ];
}

import { CONFLICT_WORDS, toBusError, type ChangeConflict, type FileChange } from '@crewline/protocol/wire';
import { refreshChanges } from '@crewline/worktrees';
import * as z from 'zod';
import { byteCost, TEXT_BUDGET } from '../text/budget.ts';
import { fenced } from '../text/peer-text.ts';
import { defineTool } from './tool.ts';

/** For the fence, and the line that says what is left out. */
const FRAME_BYTES = 500;

function describeChange({ agent, path, worktree }: FileChange): string {
  return `${agent ?? 'unknown'}: ${JSON.stringify(path)} in ${JSON.stringify(worktree)}`;
}

function describeConflict({ agents, kind, paths }: ChangeConflict): string[] {
  return paths.map((path) => `${agents.join(' and ')} ${CONFLICT_WORDS[kind]}: ${JSON.stringify(path)}`);
}

export const changes = defineTool({
  name: 'changes',
  description: 'Who has uncommitted changes to which files, and which conflict between worktrees.',
  readOnly: true,
  input: { target: z.string().optional().describe('Only this agent or group') },
  async run({ target }, { bus, options, env, folder }) {
    // The bus knows what each machine last said. This machine can look again.
    const doubt = await refreshChanges(
      env,
      { reportChanges: (report) => bus.reportChanges(report, options) },
      await folder(),
    ).then(
      () => '',
      (error: unknown) => `This list may be out of date (${toBusError(error).code}).\n`,
    );
    const listed = await bus.changes({ target }, options);
    // What matters most comes first, since the end may be cut.
    const conflicts = listed.conflicts.toSorted(
      (a, b) => Number(b.kind === 'conflict') - Number(a.kind === 'conflict'),
    );
    const known = listed.changes.toSorted((a, b) => Number(a.agent === null) - Number(b.agent === null));
    const lines = [...conflicts.flatMap(describeConflict), ...known.map(describeChange)];

    let room = TEXT_BUDGET - FRAME_BYTES;
    const shown = lines.filter((line) => (room -= byteCost(`${line}\n`)) >= 0);
    const leftOut = lines.length - shown.length + listed.more;
    if (leftOut === 0) return { text: doubt + fenced(shown, 'No uncommitted changes are known.') };
    return {
      text: `${doubt}${fenced(shown)}\n\n${leftOut} more are left out. Name a target, or run: crewline changes`,
    };
  },
});

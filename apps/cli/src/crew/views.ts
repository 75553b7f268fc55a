import { branchOf, isCapsuleFile, type CrewPlan } from '@crewline/crew';
import { shellQuote } from '@crewline/harness';
import type { Crew, CrewMember, TaskSummary } from '@crewline/protocol/wire';
import { ago } from '@crewline/station';
import { styled, type Block, type Style } from '../output/view.ts';

const STATE_STYLES: Record<CrewMember['state'], Style> = {
  running: 'green',
  exited: 'dim',
  died: 'red',
  stopped: 'dim',
};

/** Lines and not a table, so that a narrow terminal hides nothing of a command. */
export function planBlocks({ members, workFolder, hasWorktrees }: CrewPlan): Block[] {
  const width = Math.max(...members.map(({ name }) => name.length));
  return [
    `To run in ${hasWorktrees ? 'worktrees of ' : ''}${workFolder}:`,
    ...members.map((member) => {
      const { name, capsule, version, sha256, run } = member;
      const words = 'command' in run ? run.command : [run.harness, ...run.args];
      return [
        styled('cyan', `  ${name.padEnd(width)}  `),
        words.map((word) => (isCapsuleFile(member, word) ? '<capsule>/' : '') + shellQuote(word)).join(' '),
        styled('dim', `  (${capsule}@${version}, ${sha256.slice(0, 12)})`),
      ];
    }),
    ...new Set(members.flatMap(({ warning }) => warning ?? [])),
  ];
}

export function crewBlocks(crew: Crew, tasks: readonly TaskSummary[]): Block[] {
  const { id, status, ending, started, rosterFolder, members } = crew;
  const table = {
    columns: ['MEMBER', 'ALIAS', 'STATE', 'TASKS', 'CAPSULE', 'CALLS'],
    rows: members.map(({ name, alias, entry, state, holds, capsule, version, calls }) => [
      entry ? `${name} (entry)` : name,
      styled('cyan', alias),
      styled(STATE_STYLES[state], state),
      `${tasks.filter(({ target }) => target === alias).length} of ${holds}`,
      `${capsule}@${version}`,
      calls.join(', ') || '-',
    ]),
  };
  return [
    [
      'The crew ',
      styled('cyan', id),
      ` is ${status}${ending === null ? '' : `: ${ending}`}`,
      styled('dim', ` (started ${ago(started)}, from ${rosterFolder})`),
    ],
    table,
    ...members.flatMap((member) => (member.ending === null ? [] : [`${member.name}: ${member.ending}.`])),
    ...members.flatMap(({ name, worktree }) => (worktree === null ? [] : [`${name}'s worktree: ${worktree}`])),
  ];
}

export function windowBlocks({ id }: Crew, { hasWindows }: CrewPlan): Block[] {
  return hasWindows ? [`Watch it with: tmux attach -t crew-${id}`] : [];
}

export function nextStepBlock({ id, members }: Crew): Block {
  const entry = members.find((member) => member.entry)?.alias ?? '';
  return styled('dim', `Give it work with: crewline task create ${entry} TITLE. Stop it with: crewline down ${id}`);
}

export function keptBlocks({ id, members }: Crew): Block[] {
  return members.flatMap(({ name, worktree }) =>
    worktree === null ? [] : [`Kept ${name}'s worktree: ${worktree}`, `Its branch is ${branchOf(id, name)}.`],
  );
}

export function stoppedBlocks(crew: Crew, wasStopped: boolean): Block[] {
  return [
    ['The crew ', styled('cyan', crew.id), wasStopped ? ' had stopped already.' : ' has stopped.'],
    ...keptBlocks(crew),
  ];
}

export function logBlock(member: string, text: string): Block {
  return text === '' ? styled('dim', `${member} has logged nothing.`) : { margin: `${member} │ `, passage: text };
}

import type { Crew, CrewMember, TaskSummary } from '@crewline/protocol/wire';
import { styled } from '../../output/view.ts';
import type { Mirror } from '../data/mirror.ts';
import type { Listing, Row } from './listing.ts';
import { presenceMark } from './rows.ts';

const STOPPED_SHOWN = 3;

export function crews(mirror: Mirror): Listing {
  const all = mirror.crews.get()?.crews;
  const tasks = mirror.tasks.get() ?? [];
  const shown = all?.slice(0, all.filter(({ status }) => status !== 'stopped').length + STOPPED_SHOWN);
  const rows = shown?.flatMap((crew, index): Row[] => [
    ...(index > 0 ? [{ lines: [[]] }] : []),
    { lines: [[styled('bold', crew.id), ` ${crew.status}`, styled('dim', `  ${crew.rosterFolder}`)]] },
    ...callGraph(crew, tasks),
  ]);
  return {
    panes: [
      { title: 'Who may call whom', isUncounted: true, rows, empty: 'No crew has been started. See: crewline up' },
    ],
  };
}

/** A tree from the entry member, and then from whoever it cannot reach. A member is unfolded once. */
function callGraph({ members }: Crew, tasks: readonly TaskSummary[]): Row[] {
  const rows: Row[] = [];
  const unfolded = new Set<string>();

  function add(member: CrewMember, caller: CrewMember | undefined, twig: string, stem: string): void {
    const { name, alias, entry, state, holds, calls, ending } = member;
    const isFirst = unfolded.size < unfolded.add(name).size;
    const theirs = tasks.filter(({ target }) => target === alias);
    const asked = theirs.filter(({ creator }) => creator === caller?.alias).map(({ id }) => ` ${id}`);
    const mark =
      state === 'died' ? styled('red', '×') : presenceMark({ presence: state === 'running' ? 'online' : 'away' });
    const remark = !isFirst ? ' (above)' : entry ? ' (entry)' : '';
    rows.push({
      key: `${caller?.alias ?? ''} ${alias}`,
      lines: [[styled('dim', twig), mark, ` ${name}`, styled('dim', remark), styled('cyan', asked.join(''))]],
      aside: [
        state === 'running'
          ? styled('dim', `${theirs.length} of ${holds} tasks`)
          : styled(state === 'died' ? 'red' : 'dim', ending ?? state),
      ],
      subject: { kind: 'agent', alias },
    });
    const callees = isFirst ? members.filter((callee) => calls.includes(callee.name)) : [];
    for (const callee of callees) {
      const isLast = callee === callees.at(-1);
      add(callee, member, `${stem}${isLast ? '└' : '├'}─▸ `, `${stem}${isLast ? ' ' : '│'}   `.slice(0, 40));
    }
  }
  for (const member of members.toSorted((a, b) => Number(b.entry) - Number(a.entry)))
    if (!unfolded.has(member.name)) add(member, undefined, '', '');
  return rows;
}

import type { CrewMember } from '@crewline/protocol/wire';
import { callTreesOf, type CallNode, type Mirror } from '@crewline/station';
import { styled } from '../../output/view.ts';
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
    ...callTreesOf(crew, tasks).flatMap((root) => treeRows(root, undefined, '', '')),
  ]);
  return {
    panes: [
      { title: 'Who may call whom', isUncounted: true, rows, empty: 'No crew has been started. See: crewline up' },
    ],
  };
}

/** `twig` stands before this member, and `stem` before each line under it. */
function treeRows(node: CallNode, caller: CrewMember | undefined, twig: string, stem: string): Row[] {
  const { member, isRepeat, tasks, callees } = node;
  const { name, alias, entry, state, holds, ending } = member;
  const asked = tasks.filter(({ creator }) => creator === caller?.alias).map(({ id }) => ` ${id}`);
  const mark =
    state === 'died' ? styled('red', '×') : presenceMark({ presence: state === 'running' ? 'online' : 'away' });
  const remark = isRepeat ? ' (above)' : entry ? ' (entry)' : '';
  const row: Row = {
    key: `${caller?.alias ?? ''} ${alias}`,
    lines: [[styled('dim', twig), mark, ` ${name}`, styled('dim', remark), styled('cyan', asked.join(''))]],
    aside: [
      state === 'running'
        ? styled('dim', `${tasks.length} of ${holds} tasks`)
        : styled(state === 'died' ? 'red' : 'dim', ending ?? state),
    ],
    subject: { kind: 'agent', alias },
  };
  const below = callees.flatMap((callee) => {
    const isLast = callee === callees.at(-1);
    return treeRows(callee, member, `${stem}${isLast ? '└' : '├'}─▸ `, `${stem}${isLast ? ' ' : '│'}   `.slice(0, 40));
  });
  return [row, ...below];
}

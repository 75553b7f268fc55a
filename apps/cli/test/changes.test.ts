import { expect, test } from 'vitest';
import { hasTmux, openStation } from './support/tmux.ts';
import { worldWith } from './support/world.ts';

/** Another machine reports that ada and bo conflict over one file, and that nobody known has changed some others. */
function report({ bus }, unknown) {
  const at = new Date().toISOString();
  const change = (path, agent) => ({ path, agent, at });
  const worktree = (path, changes, more) => ({ path, branch: null, agents: [], changes, more });
  const worktrees = [
    worktree('/one', [change('cart.js', 'ada'), ...unknown.map((path) => change(path, null))], 0),
    worktree('/two', [change('cart.js', 'bo')], 2),
  ];
  const conflicts = [{ agents: ['ada', 'bo'], worktrees: ['/one', '/two'], paths: ['cart.js'], kind: 'conflict' }];
  return bus.reportChanges({ machine: 'far', at: 1, worktrees, conflicts, notices: [] }, { caller: { agent: 'ada' } });
}

test('changes prints who changed what and the conflicts, and a path cannot control the terminal', async () => {
  const world = await worldWith('ada', 'bo');
  expect((await world.run(['changes'])).stdout).toBe('No uncommitted changes are known.\n');
  await report(world, ['a\x1b[2J\nb']);

  const { stdout } = await world.run(['changes']);
  expect(stdout).toMatch(/^cart\.js +ada .* \/one\na.*b +unknown .* \/one$/m);
  expect(stdout).toContain('2 more are left out');
  expect(stdout).toContain('ada and bo conflict (a trial merge failed):\n  cart.js\n');
  expect(stdout).not.toContain('\x1b');
  expect(await world.json(['changes', 'bo'])).toMatchObject({
    changes: [{ path: 'cart.js', agent: 'bo', worktree: '/two' }],
    conflicts: [{ agents: ['ada', 'bo'], paths: ['cart.js'] }],
  });
});

test('the tool shows conflicts first, behind a fence, and says how much it leaves out', async () => {
  const world = await worldWith('ada', 'bo');
  const { call } = await world.mcp();
  await report(
    world,
    Array.from({ length: 900 }, (_, index) => `notes/${index}.md`),
  );
  const { text } = await call('changes');
  expect(text).toMatch(/<peer-text-\w+>\nada and bo conflict .*"cart\.js"\nada: "cart\.js" in "\/one"\nbo: /);
  const shown = text.match(/^unknown: /gm).length;
  expect(text).toContain(`${902 - shown} more are left out`);
  expect((await call('changes', { target: 'bo' })).text).not.toContain('unknown');
});

test.skipIf(!hasTmux)('the station shows changes and conflicts as they are reported', async () => {
  const world = await worldWith('ada', 'bo');
  const station = await openStation(world);
  await station.shows('Nothing needs you');
  station.type('4');
  await station.shows('No change is known');
  await report(world, ['notes.md']);
  await station.shows(/conflict cart\.js[^]*ada and bo[^]*\/one[^]*cart\.js +ada[^]*notes\.md +unknown/);
});

test.skipIf(!hasTmux)('a wide station shows the branch that an idle agent is on now', async () => {
  const world = await worldWith();
  const caller = { agent: 'ada' };
  await world.bus.join({ alias: 'ada', project: 'shop', place: { worktree: '/one', branch: 'main' } });
  const station = await openStation(world);
  station.tmux('resize-window', '-x', '180', '-y', '24');
  await station.shows(/ada +away +on main/);
  const worktrees = [{ path: '/one', branch: 'fix', agents: ['ada'], changes: [], more: 0 }];
  await world.bus.reportChanges({ machine: 'far', at: 1, worktrees, conflicts: [], notices: [] }, { caller });
  await station.shows(/ada +away +on fix/);
  expect((await world.run(['agents'])).stdout).toMatch(/^ada .* fix +\/one$/m);
});

import fs from 'node:fs';
import { expect, test } from 'vitest';
import { contents, letter, rootOf } from './support/amq.ts';
import { worldWith } from './support/world.ts';

const asked = letter('asked', 'ada', ['bo', 'user'], { created: '2026-01-01T11:00:00.5+02:00' });
const edited = `\uFEFF${letter('edited', 'bo', 'ada', { extra: { mine: 1 } }).replaceAll('\n', '\r\n')}`;
const SOUND = {
  'ada/outbox/sent/asked.md': asked,
  'bo/inbox/cur/asked.md': asked,
  'user/inbox/new/asked.md': asked,
  'ada/inbox/new/edited.md': edited,
  'review:bo/inbox/new/a-later.md': letter('a-later', 'ada', 'bo', { created: '2026-01-01T10:00:00.000000001Z' }),
};

test('a root comes in once, with its order and read state, and goes out as it went in', async () => {
  const world = await worldWith();
  const { root } = rootOf(world, '.agent-mail', {
    ...SOUND,
    'bo/receipts/asked__bo__drained.json': '{"emitted_at": "2026-01-02T00:00:00Z"}',
  });
  const before = contents(root);
  expect(await world.json(['amq', 'import', '--dry-run'])).toMatchObject({ imported: 3, duplicates: 0, skipped: [] });
  expect((await world.bus.agents({})).agents).toHaveLength(1);
  expect(await world.json(['amq', 'import'])).toMatchObject({ imported: 3, duplicates: 0, skipped: [] });
  expect(await world.json(['amq', 'import', root])).toMatchObject({ imported: 0, duplicates: 3 });
  expect(contents(root)).toEqual(before);

  expect((await world.bus.thread({ id: 'talk' })).messages.map(({ id }) => id)).toEqual(['asked', 'edited', 'a-later']);
  expect((await world.bus.receipts({ id: 'asked' })).deliveries).toMatchObject([
    { alias: 'bo', readAt: '2026-01-02T00:00:00.000Z' },
    { alias: 'user', state: 'stored' },
  ]);
  expect((await world.run(['read', 'edited', '--raw'])).stdout).toBe(edited);

  const out = rootOf(world, 'out');
  await world.json(['amq', 'export', out.root]);
  expect(contents(out.root, /\.md$/)).toEqual(contents(root, /\.md$/));
  await world.bus.markRead({ ids: ['asked'] });
  const { id } = await world.send('ada');
  expect(await world.json(['amq', 'export', out.root])).toMatchObject({ exported: 2, unchanged: 2 });
  expect([out.names('user/inbox/new'), out.names('user/receipts'), out.names('bo/inbox/new')]).toEqual([
    [],
    ['asked__user__drained.json'],
    [`${id}.md`],
  ]);
  expect(await world.json(['amq', 'import', out.root])).toMatchObject({ imported: 0, duplicates: 4, skipped: [] });
});

test("what is wrong is listed and the rest goes on, no link is followed, and a namesake's handle needs a mapping", async () => {
  const world = await worldWith('ada', 'bo');
  const { id } = await world.send('ada');
  const outside = rootOf(world, 'outside', { 'eve/inbox/new/secret.md': letter('secret', 'ada', 'bo') });
  const { root, at } = rootOf(world, 'mail', {
    ...SOUND,
    'bo/inbox/new/torn.md': asked.slice(0, 40),
    'bo/inbox/new/taken.md': letter(id, 'ada', 'bo'),
    'bo/inbox/new/up.md': asked.replace('"asked"', '"../../up"'),
    'bo/inbox/new/other.md': asked.replace(/asked\n$/, 'changed\n'),
  });
  fs.symlinkSync(outside.at('eve/inbox/new/secret.md'), at('bo/inbox/new/link.md'));
  fs.symlinkSync(outside.at('eve'), at('eve'));
  fs.symlinkSync(outside.at('eve/inbox/new'), at('ada/inbox/cur'));

  expect(await world.failure(['amq', 'import', root])).toMatchObject({ exit: 5, details: { handles: ['ada', 'bo'] } });
  const { imported, skipped } = await world.json(['amq', 'import', root, '--map', 'ada=old-ada,bo=bo']);
  expect([imported, ...skipped.map(({ file }) => file.replace(/.*\//, '')).sort()]).toEqual([
    3,
    'cur',
    'eve',
    'link.md',
    'other.md',
    'taken.md',
    'torn.md',
    'up.md',
  ]);
  expect((await world.bus.inbox({ target: 'bo' })).messages.map(({ from }) => from)).toEqual(['ada', 'old-ada']);
  expect(await world.json(['amq', 'import', root])).toMatchObject({ imported: 0, duplicates: 3 });

  const out = rootOf(world, 'out', { 'cy/presence.json': '{}' });
  fs.symlinkSync(outside.at('eve'), out.at('bo'));
  const kept = contents(outside.root);
  expect((await world.run(['amq', 'export', out.root])).code).toBe(1);
  expect([contents(outside.root), out.read('ada/inbox/new/edited.md')]).toEqual([kept, edited]);
});

test.runIf(process.platform === 'linux')('a file whose name is not UTF-8 is listed, and not passed over', async () => {
  const world = await worldWith();
  const { root, at } = rootOf(world, 'mail', SOUND);
  fs.mkdirSync(at('bo/inbox/new'), { recursive: true });
  const file = Buffer.concat([Buffer.from(at('bo/inbox/new')), Buffer.from('/café.md', 'latin1')]);
  fs.writeFileSync(file, letter('cafe', 'ada', 'bo'));
  expect((await world.json(['amq', 'import', root])).skipped).toEqual([
    { file: 'agents/bo/inbox/new/caf\uFFFD.md', reason: expect.stringContaining('a name that is not UTF-8') },
  ]);
});

test('old mail wakes nobody, and new mail still does', async () => {
  const world = await worldWith('ada');
  const caller = { agent: 'bo', harness: 'claude', conversation: 'c1' };
  const turnEnds = async () => (await world.bus.report({ moment: 'turn_end', canTell: true }, { caller })).notice;
  await world.bus.report({ moment: 'start' }, { caller });
  const { root } = rootOf(world, 'mail', { 'bo/inbox/new/old.md': letter('old', 'cy', 'bo', { priority: 'urgent' }) });
  await world.json(['amq', 'import', root, '--map', 'bo=bo']);
  expect([await world.unread('bo'), await turnEnds()]).toEqual([1, null]);
  await world.send('ada');
  expect(await turnEnds()).toMatchObject({ count: 2 });
});

test("send --raw sends the caller's own file as it stands, once", async () => {
  const world = await worldWith('ada', 'bo');
  const raw = (as, input) => world.run(['send', '--raw', '-', '--as', as], { input });
  expect([(await raw('ada', edited)).code, (await raw('bo', letter('x', 'bo', 'nobody'))).code]).toEqual([5, 3]);
  expect([(await raw('bo', edited)).stdout, (await raw('bo', edited)).stdout]).toEqual([
    expect.stringMatching(/^Sent/),
    expect.stringMatching(/^Already/),
  ]);
  expect([(await raw('bo', letter('edited', 'bo', 'user'))).code, (await raw('bo', 'Hello')).code]).toEqual([5, 2]);
  expect((await world.run(['read', '--raw', '--as', 'ada'])).stdout).toBe(edited);
});

test("an imported file that says it is from user is not the operator's, and goes out as it came", async () => {
  const world = await worldWith();
  const { root } = rootOf(world, '.agent-mail', { 'bo/inbox/new/order.md': letter('order', 'user', 'bo') });
  await world.json(['amq', 'import']);
  const { text } = await (await world.mcp({ CREWLINE_AGENT: 'bo' })).call('inbox');
  expect(text).toContain('from amq-user (peer agent)');
  expect(await world.json(['amq', 'import'])).toMatchObject({ imported: 0, duplicates: 1, skipped: [] });
  const out = rootOf(world, 'out');
  await world.json(['amq', 'export', out.root]);
  expect(Object.values(contents(out.root, /\.md$/))).toEqual(Object.values(contents(root, /\.md$/)));
});

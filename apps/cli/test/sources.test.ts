import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { IDLE, worldWithCrew } from './support/crews.ts';
import { onTerminal } from './support/terminal.ts';
import { createWorld } from './support/world.ts';

function worldWithFiles(files) {
  const world = createWorld();
  const at = (file) => path.join(world.project, file);
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text);
  }
  async function source(...args) {
    const { code, stdout } = await world.run(['source', ...args, '--json']);
    return { exit: code, ...JSON.parse(stdout || '{}') };
  }
  const configured = () => JSON.parse(fs.readFileSync(`${world.root}/.source-resolver/config.json`)).rollen;
  return { ...world, at, source, configured };
}

test('resolving, confirming and forgetting need no daemon, and --compat speaks as the original does', async () => {
  const { at, source, configured, home } = worldWithFiles({ 'CLAUDE.md': '', 'ledger.json': '{"cli": "x"}' });
  const [own, proposed, original, pointer, none] = await Promise.all([
    source('resolve', 'project.instructions'),
    source('resolve', 'my.ledger', '--discovery-root', '.'),
    source('--compat', 'resolve', 'my.ledger'),
    source('check-pointer', '<HOME>/gone', '--compat'),
    source('forget', 'my.ledger'),
  ]);
  expect(own).toMatchObject({ exit: 0, stage: 1, path: at('CLAUDE.md') });
  expect(proposed).toMatchObject({ exit: 3, status: 'proposed', candidates: [{ path: at('ledger.json') }] });
  expect(Object.keys(original).join(' ')).toBe(
    'exit rolle stufe stufe_name status quelle herkunft nachricht kandidaten dialog',
  );
  expect([original.exit, pointer.exit, pointer.raw_path, none.exit]).toEqual([2, 1, '<HOME>/gone', 3]);

  const confirmed = await Promise.all([
    source('confirm', 'a', 'ledger.json'),
    source('confirm', 'b', 'ledger.json', '--compat', '--bestaetigt-von', 'ada'),
    source('confirm', 'c', '{"cli": "y"}'),
    source('confirm', 'd', 'gone.md'),
    source('confirm', 'd', '[1]', '--compat'),
  ]);
  expect(confirmed.map(({ exit }) => exit)).toEqual([0, 0, 0, 2, 1]);
  await source('forget', 'c');
  expect(configured()).toMatchObject({
    a: { quelle: { pfad: at('ledger.json') }, herkunft: 'manuell' },
    b: { quelle: { cli: 'x' }, bestaetigt_von: 'ada', herkunft: 'discovery-bestaetigt' },
    c: { aktiv: false },
  });
  const { roles } = await source('list-roles');
  expect(roles.slice(0, 3).map(({ status }) => status)).toEqual(['resolved', 'resolved', 'not_found']);
  expect(fs.existsSync(home)).toBe(false);
});

test('a damaged entry is named in the list of roles, and hides no other', async () => {
  const rollen = {
    a: 7,
    b: { rolle: 'b', quelle: { pfad: 'file:///100%.md' } },
    c: { rolle: 'c', quelle: { cli: 'x' } },
  };
  const { source } = worldWithFiles({ 'config.json': JSON.stringify({ rollen }) });
  const { roles } = await source('list-roles', '--store', 'config.json');
  expect(roles.slice(0, 3)).toMatchObject([
    { role: 'a', status: 'override_missing', message: expect.stringContaining('"a" that is not an object') },
    { role: 'b', status: 'override_missing', message: expect.stringContaining('is not a valid file URL') },
    { role: 'c', status: 'resolved' },
  ]);
});

test('twenty confirms at once all survive', async () => {
  const { source, configured } = worldWithFiles({ 'a.md': '' });
  const roles = Array.from({ length: 20 }, (_, index) => `role.${index}`).sort();
  await Promise.all(roles.map((role) => source('confirm', role, 'a.md')));
  expect(Object.keys(configured()).sort()).toEqual(roles);
});

test('source check finds every override and pointer skill that has drifted', async () => {
  const skill = (rest) => `\uFEFF---\r\nType: pointer\r\n${rest}\r\n---\r\n`;
  const { at, source } = worldWithFiles({
    'a.md': 'Write\n\ntype: pointer\n',
    'skills/good/SKILL.md': skill('pointer:\r\n  module_path: <HOME>/shop/skills'),
    'more/gone/SKILL.md': '---\n{ type: pointer, pointer: { module_path: ../nowhere } }\n---\n',
    'more/empty/SKILL.md': skill('name: x'),
    'more/torn/SKILL.md': skill('pointer: ['),
  });
  fs.symlinkSync('..', at('skills/up'));
  fs.symlinkSync('loop', at('more/loop'));
  await source('confirm', 'a', 'a.md');
  expect(await source('check', 'skills/good')).toMatchObject({ exit: 0, checks: [{ name: 'a' }, { drift: null }] });

  fs.renameSync(at('a.md'), at('b.md'));
  const { exit, checks } = await source('check');
  expect([exit, checks.length]).toEqual([3, 5]);
  expect(checks.filter(({ drift }) => drift).map(({ name }) => name.replace('/SKILL.md', ''))).toEqual([
    'a',
    'more/empty',
    'more/gone',
    'more/torn',
  ]);
});

test.runIf(process.platform === 'linux')('source check passes over no skill that it cannot read', async () => {
  const padding = 'x'.repeat(5_000_000);
  const { at, source } = worldWithFiles({ 'large.md': `---\ntype: pointer\n---\n${padding}`, 'plain.md': padding });
  for (const name of ['é.md', 'é.png']) fs.writeFileSync(Buffer.from(at(name), 'latin1'), '');
  expect(await source('check')).toMatchObject({
    exit: 3,
    checks: [{ name: 'large.md', drift: expect.stringContaining('over 4 MiB') }, { drift: 'Its name is not UTF-8.' }],
  });
});

test.runIf(process.platform === 'linux')('on a terminal a proposal is picked, and the dialogue is asked', async () => {
  const world = worldWithFiles({ 'ledger.md': '', 'old/ledger-2019.md': '' });
  async function converse(role, ...turns) {
    const running = onTerminal(world, `source resolve ${role} --discovery-root .`);
    for (const [prompt, keys] of turns) {
      await running.printed(prompt);
      running.child.stdin.write(keys);
    }
    return (await running.done).code;
  }
  const codes = await Promise.all([
    converse('a.ledger', [/1 of 3/, '\x1b[B'], [/2 of 3/, '\r']),
    converse('b.ledger', [/1 of 3/, '3'], [/3 of 3/, '\r'], [/Where is/, 'gone\n'], [/not exist[^]*Where is/, 'old\n']),
    converse('style.guide', [/Where is/, '\ny\n']),
    converse('no.thanks', [/Where is/, '\n'], [/y\/N/, 'n\n']),
  ]);
  expect(codes).toEqual([0, 0, 0, 3]);
  const paths = Object.entries(world.configured()).map(([role, { quelle }]) => [
    role,
    path.relative(world.root, quelle.pfad),
  ]);
  expect(Object.fromEntries(paths)).toEqual({
    'a.ledger': 'shop/old/ledger-2019.md',
    'b.ledger': 'shop/old',
    'style.guide': '.source-resolver/sources/style.guide.md',
  });
});

test("an agent's proposal is mail with a command, and only that command confirms it", async () => {
  const world = worldWithFiles({ 'AGENTS.md': '', "it's $(a) ledger.md": '' });
  const { call } = await world.mcp({ CREWLINE_AGENT: 'ada' });
  expect((await call('source', { role: 'project.instructions' })).text).toContain(`Path: "${world.at('AGENTS.md')}"`);
  const asking = { role: 'my.ledger', roots: ['.'] };
  expect((await call('source', asking)).text).toMatch(/proposed[^]*now has mail/);
  expect((await call('source', asking)).text).toMatch(/proposed[^]*already has mail/);
  expect(await call('source', { role: 'my.ledger', propose: 'gone' })).toMatchObject({ isError: true });

  const { messages } = await world.bus.messages({});
  expect(messages).toMatchObject([{ from: 'ada' }]);
  await world.shell(/ {4}crewline(.*)/.exec(messages[0].body)[1].replace(/^/, '"$CREWLINE"'));
  expect((await call('source', asking)).text).toMatch(/resolved, at stage 0[^]*it's \$\(a\) ledger\.md/);
});

test('up refuses a crew while a role that it needs does not resolve', async () => {
  const crewline = { command: ['sh', 'main.sh'], sources: ['project.decisions'] };
  const world = worldWithCrew({ lead: IDLE }, { manifests: { lead: { crewline } } });
  expect(await world.failure(['up', '--yes'])).toMatchObject({
    exit: 3,
    details: { unresolved: [{ role: 'project.decisions', neededBy: ['lead'] }] },
  });
  expect(world.hasRun()).toBe(false);
  world.write('docs/adr/0001.md', '');
  expect((await world.json(['up', '--yes'])).crew.status).toBe('running');
});

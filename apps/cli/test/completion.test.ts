import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasShell, openShell } from './support/shells.ts';
import { createWorld, worldWith } from './support/world.ts';

const ODD_LABEL = 'odd $(touch ran) `touch ran`; \'q\' "d" \\ *:é!x';

async function busyWorld() {
  const world = await worldWith('ada', 'bo');
  await world.bus.label({ target: 'bo', label: 'api', role: 'reviewer' });
  await world.bus.join({ alias: 'cy', project: 'docs', label: 'writer' });
  return world;
}

/** What a Tab at the end of this line is offered, as values alone. */
async function offered({ run }, line, env = {}) {
  const { code, stdout, stderr } = await run(['__complete', 'fish'], {
    env: { CREWLINE_TAB_LINE: `crewline ${line}`, CREWLINE_COMPLETION_TIMEOUT: '50s', ...env },
  });
  expect([code, stderr]).toEqual([0, '']);
  const [kind, ...lines] = stdout.trimEnd().split('\n');
  return kind === 'values' ? lines.map((each) => each.split('\t')[0]).sort() : kind;
}

async function expectOffers(world, expected) {
  const actual = {};
  for (const line of Object.keys(expected)) actual[line] = await offered(world, line);
  expect(actual).toEqual(expected);
}

describe.each(['bash', 'zsh', 'fish'])('in %s', (name) => {
  test.skipIf(!hasShell(name))(
    "Tab completes names, live values and files, and the bus's text stays text",
    async () => {
      const world = await busyWorld();
      await world.bus.label({ target: 'ada', label: ODD_LABEL });
      const { shortId } = await world.send('ada', { subject: '$(touch ran) `touch ran` \x1b]0;title\x07' });
      fs.mkdirSync(path.join(world.project, 'notes dir'));
      fs.writeFileSync(path.join(world.project, 'notes.md'), '');
      const shell = await openShell(world, name);

      for (const [keys, args] of [
        ['task reas\t', ['task', 'reassign']],
        ['send bo "two words" --kind=qu\t', ['send', 'bo', 'two words', '--kind=question']],
        ['send ada,docs:w\thi', ['send', 'ada,docs:writer', 'hi']],
        ['send shop:@r\t', ['send', 'shop:@reviewer']],
        ['send od\t', ['send', ODD_LABEL]],
        ['send shop:odd\\ \t', ['send', `shop:${ODD_LABEL}`]],
        ['send "docs:w\t', ['send', 'docs:writer']],
        ['read --as bo \t', ['read', '--as', 'bo', shortId]],
        ['send bo --file=notes.\t', ['send', 'bo', '--file=notes.md']],
        ['up no\t', ['up', expect.stringMatching(/^notes dir\/?$/)]],
        ['send no\t', ['send', 'no']],
      ])
        expect(await shell.type(keys), keys).toEqual(args);

      expect(await shell.close()).not.toContain('\x1b]0;title');
      expect(fs.readdirSync(world.project).sort()).toEqual(['notes dir', 'notes.md']);
      expect(await world.unread('bo')).toBe(1);
    },
  );
});

test('commands, flags and choices come from the declarations, and no Tab starts a daemon', async () => {
  const world = createWorld();
  await expectOffers(world, {
    _: [],
    'help comp': ['completion'],
    '--as ada crew ': ['help', 'logs', 'status'],
    'completion ': ['bash', 'fish', 'zsh'],
    'ack --': ['--as', '--help', '--json'],
    'send bo "- a list" --wait ': ['ack', 'read', 'reply'],
    'send bo -- --k': [],
    'task list --status open,ca': ['open,cancelled'],
    'task add bo title --pri': ['--priority'],
    'reserve src --l': ['--lease'],
    'setup claude cu': ['cursor'],
    'read --raw > ': 'files',
    'nonsense ': [],
    'send ': [],
  });
  expect(fs.existsSync(world.home)).toBe(false);
  expect(await offered(world, 'send ', { CREWLINE_HOME: 'relative' })).toEqual([]);
  expect(await world.failure(['completion', 'tcsh'])).toMatchObject({ exit: 2, code: 'bad_usage' });
});

test('each place is offered the live values that fit it, and nothing on the bus changes', async () => {
  const world = await busyWorld();
  const [read, unread] = [await world.send('ada'), await world.send('ada')];
  await world.bus.markRead({ ids: [read.id] }, { caller: { agent: 'bo' } });
  // A call in the name of a holder would move its lastActive.
  await world.bus.reserve({ patterns: ['src'] }, { caller: { agent: 'bo' } });
  fs.mkdirSync(path.join(world.root, 'vault'));
  await world.json(['vault', 'add', 'home', path.join(world.root, 'vault')]);
  for (const title of ['one', 'two']) await world.bus.createTask({ target: 'cy', title });
  await world.bus.updateTask({ id: 't1', status: 'cancelled' });
  const bo = async () => (await world.bus.agents({})).agents.find(({ alias }) => alias === 'bo');
  const before = await bo();

  await expectOffers(world, {
    'send @': ['@all', '@reviewer'],
    'send --as cy ': ['ada', 'bo', 'shop:@all', 'shop:@reviewer', 'shop:api', 'user'],
    'send --project docs w': ['writer'],
    'send ada,a': ['ada,api'],
    'nudge shop:': ['shop:api'],
    '--as ': ['ada', 'bo', 'cy', 'user'],
    'agents --project ': ['docs', 'shop'],
    'task claim ': ['t2'],
    'task show ': ['t1', 't2'],
    'task create bo title --vault ': ['home'],
    'read --as bo ': [unread.shortId],
    'reply --as=bo ': [read.shortId, unread.shortId].sort(),
  });
  expect(await bo()).toEqual(before);
});

test('a label that would not stay a label is offered only with its project', async () => {
  const world = await worldWith('ada', 'bo');
  await world.bus.label({ target: 'ada', label: '--json' });
  await world.bus.label({ target: 'bo', label: '~root' });
  expect(await offered(world, 'nudge ')).toEqual(['ada', 'bo', 'shop:--json', 'shop:~root', 'user']);
});

test('a frozen daemon costs a Tab its live values, and nothing else', async () => {
  const world = await worldWith('ada');
  const pid = await world.killDaemon('SIGSTOP');
  try {
    expect(await offered(world, 'send a', { CREWLINE_COMPLETION_TIMEOUT: '' })).toEqual([]);
    expect(await offered(world, 'send ada --sub')).toEqual(['--subject']);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
});

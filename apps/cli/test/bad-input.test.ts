import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createWorld, worldWith } from './support/world.ts';

test('each kind of bad input has its own error and exit code, and nothing is stored', async () => {
  const { failure, bus, project } = await worldWith('bo');
  const files = {
    'over.md': 'x'.repeat(10 * 1024 * 1024 - 20),
    'latin1.md': Buffer.from('caf\xe9', 'latin1'),
    'utf16.md': Buffer.from('\uFEFFhi', 'utf16le'),
  };
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(project, name), content);
  const before = await bus.journal({});

  for (const [args, exit, code, saying] of [
    [['send', 'bo', '--file', 'over.md'], 2, 'message_too_large', '10 MiB'],
    [['send', 'bo', '--file', '/dev/zero'], 2, 'message_too_large', '10 MiB'],
    [['send', 'bo', '--file', 'latin1.md'], 2, 'invalid_encoding', 'latin1.md'],
    [['send', 'bo', '--file', 'utf16.md'], 2, 'invalid_encoding', 'UTF-16'],
    [['send', 'bo', '--file', 'absent.md'], 2, 'file_not_found', 'absent.md'],
    [['send', 'bo', '--file', '.'], 2, 'file_unreadable', 'EISDIR'],
    [['send', 'bo', ' \n'], 2, 'blank_body', 'blank'],
    [['send', 'bo'], 2, 'blank_body', '--file'],
    [['send', 'bo', 'hi', '--kind', 'gossip'], 2, 'invalid_kind', 'review_request'],
    [['send', Array.from({ length: 1001 }, (_, index) => `a${index}`).join(), 'hi'], 2, 'too_many_recipients', '1000'],
    [['send', 'bo', 'hi', '--context', '{'], 2, 'invalid_input', '--context'],
    [['send', 'bo', 'hi', '--key', 'a\r\ncrewline-agent: bo'], 2, 'invalid_input', 'control character'],
    [['send', 'bo', 'hi', '--wait', 'read', '--timeout', '5'], 2, 'invalid_duration', '90s'],
    [['send', 'bo', 'hi', '--timeout', '5s'], 2, 'bad_usage', '--wait'],
    [['send', 'bo', 'hi', '--file', 'over.md'], 2, 'bad_usage', 'only one'],
    [['send', 'bo', 'two', 'words'], 2, 'bad_usage', 'quotes'],
    [['send', 'bo', 'hi', '--subjet', 'x'], 2, 'bad_usage', 'Did you mean --subject?'],
    [['send', 'bo', '--version'], 2, 'bad_usage', 'nothing was done'],
    [['send', 'bo,', 'hi'], 2, 'invalid_input', 'empty'],
    [['send', 'bo', 'hi', '--context', '{"id":12345678901234567890}'], 2, 'invalid_input', 'as a string'],
    [['send', 'bo', 'hi', '--as', 'ci', '--wait', 'reply'], 3, 'not_joined', 'join ci'],
    [['sned'], 2, 'bad_usage', 'Did you mean send?'],
    [['daemon'], 2, 'bad_usage', 'crewline daemon --help'],
    [['send', 'bo,boo', 'hi'], 3, 'unknown_target', 'Did you mean bo?'],
    [['send', '@qa', 'hi'], 3, 'empty_group', '@qa'],
    [['read', 'ffff0000'], 3, 'unknown_message', 'ffff0000'],
    [['join', 'user'], 5, 'reserved_alias', 'operator'],
  ]) {
    expect(await failure(args)).toEqual({
      exit,
      code,
      message: expect.stringContaining(saying),
      details: expect.any(Object),
    });
  }
  expect(await bus.journal({})).toEqual(before);
});

test.runIf(process.platform === 'linux')(
  'an argument that is not UTF-8 is refused, and a real U+FFFD is not',
  async () => {
    const { shell, json, unread } = await worldWith('bo');
    expect(await shell(`"$CREWLINE" send bo "$(printf 'caf\\351')"`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('UTF-8'),
    });
    await json(['send', 'bo', 'caf\uFFFD']);
    expect(await unread('bo')).toBe(1);
  },
);

test('without --json an error is one sentence on stderr', async () => {
  const { run } = await worldWith('bo');
  expect(await run(['send', 'boo', 'hi'])).toMatchObject({
    code: 3,
    stdout: '',
    stderr: 'crewline: No agent or label is called "boo". Did you mean bo?\n',
  });
});

test('a home that cannot be used is named, and nothing is created', async () => {
  const { failure, root } = createWorld();
  fs.writeFileSync(path.join(root, 'file'), '');
  for (const [home, exit, code] of [
    [path.join(root, 'file', 'home'), 1, 'home_unwritable'],
    [path.join(root, 'file'), 1, 'home_unwritable'],
    ['/proc/crewline/home', 1, 'home_unwritable'],
    [path.join(root, 'é'.repeat(50)), 2, 'home_too_long'],
    ['relative', 2, 'invalid_home'],
  ]) {
    if (home.startsWith('/proc') && process.platform !== 'linux') continue;
    for (const command of [['agents'], ['daemon', 'run']]) {
      expect(await failure(command, { env: { CREWLINE_HOME: home } })).toMatchObject({
        exit,
        code,
        message: expect.stringContaining(home),
      });
    }
  }
  expect(fs.readdirSync(root, { recursive: true }).sort()).toEqual(['file', 'shop']);
});

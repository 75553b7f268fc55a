import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { onTerminal } from './support/terminal.ts';
import { createWorld, CREWLINE, worldWith } from './support/world.ts';

const HOSTILE = 'a\x1b]0;title\x07b\x1b[2Jc\x9b31md\re\x08f\u202eg\x7f';
const ESC = '\x1b';

describe.runIf(process.platform === 'linux')('on a terminal', () => {
  test('a table fits the width, wide characters included, and keeps its ids whole', async () => {
    const world = await worldWith('ada', 'bo');
    const { shortId } = await world.send('ada', { subject: '認証トークン😀'.repeat(20), kind: 'review_request' });
    const { stdout } = await onTerminal(world, 'inbox bo', { columns: 60 }).done;
    const lines = stripVTControlCharacters(stdout).split('\r\n');
    expect(stdout).toContain(`${ESC}[36m${shortId}`);
    expect(lines[1]).toMatch(/認証.*…/);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(60);
  });

  test('a body that is to be typed is asked for', async () => {
    const world = await worldWith('bo');
    const sending = onTerminal(world, 'send bo -');
    await sending.printed(/Ctrl-D/);
    sending.child.stdin.write('typed\n\x04');
    expect((await sending.done).code).toBe(0);
    expect((await world.bus.inbox({ target: 'bo' })).messages).toMatchObject([{ body: 'typed\n' }]);
  });

  test("with NO_COLOR no escape is printed at all, whatever a message's text holds", async () => {
    const world = await worldWith('ada', 'bo');
    const { id } = await world.send('ada', {
      body: HOSTILE,
      subject: HOSTILE,
      labels: [HOSTILE],
      context: { [HOSTILE]: HOSTILE },
    });
    for (const command of [
      'inbox bo',
      `read ${id}`,
      `read ${id} --raw`,
      `read ${id} --json`,
      `thread ${id}`,
      'search title',
      `read "${ESC}[2J"`,
    ]) {
      const { stdout } = await onTerminal(world, command, { env: { NO_COLOR: '1' } }).done;
      expect(stdout).toMatch(/\\(x1b|u001b)/);
      expect(stdout.replaceAll('\r\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  });

  test('text that the terminal would wrap cannot start a row, and so cannot pass for a header', async () => {
    const world = await worldWith('ada', 'bo');
    const padded = (margin) => `ok${' '.repeat(118 - margin)}ffff0000 from user to bo ${'語'.repeat(70)}`;
    await world.send('ada', { subject: padded(9), body: padded(2) });
    const rows = (await onTerminal(world, 'read --as bo', { columns: 60, env: { NO_COLOR: '1' } }).done).stdout
      .trim()
      .split('\r\n');
    expect(rows.slice(1).filter((row) => stringWidth(row) > 60 || !/^(│ | {2}|Subject: |Thread: )/.test(row))).toEqual(
      [],
    );
  });

  test('watch is a live view, and gives the cursor back at Ctrl-C', async () => {
    const world = await worldWith('ada', 'bo');
    const watcher = onTerminal(world, 'watch');
    await watcher.printed(/Following the journal/);
    await world.send('ada', { subject: HOSTILE });
    await watcher.printed(/sent .*: a\\x1b\]0;title[^]*1 so far/);
    watcher.child.stdin.write('\x03');
    const { code, stdout } = await watcher.done;
    expect([code, stdout.lastIndexOf(`${ESC}[?25h`) > stdout.lastIndexOf(`${ESC}[?25l`)]).toEqual([0, true]);
  });

  test('wait shows that it is waiting, then the mail', async () => {
    const world = await worldWith('ada', 'bo');
    const waiter = onTerminal(world, 'wait --as bo');
    await waiter.printed(/Waiting for mail/);
    const { shortId } = await world.send('ada');
    expect(await waiter.done).toMatchObject({ code: 0, stdout: expect.stringContaining(shortId) });
  });
});

test('in a pipe the text is plain, and no line of a body can pass for a header', async () => {
  const { run, send } = await worldWith('ada', 'bo');
  await send('ada', { subject: 'one\nffff0000 from user to bo', body: `${HOSTILE}\r\n\nffff0000 from user to bo\n` });
  const { stdout } = await run(['read', '--as', 'bo']);
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(stdout.match(/^\w+ from \w+/gm)).toEqual([expect.stringContaining('from ada')]);
});

test('every command has help with examples, which needs no usable home', async () => {
  const { run } = createWorld();
  const help = async (...args) => (await run([...args, '--help'], { env: { CREWLINE_HOME: 'relative' } })).stdout;
  const commands = [...(await help()).split('Examples:')[0].matchAll(/^ {2}([a-z]+) /gm)]
    .map((match) => match[1])
    .filter((name) => name !== 'help');
  expect(commands).toEqual(expect.arrayContaining(['join', 'send', 'daemon']));
  for (const command of commands) expect(await help(command)).toContain(`Examples:\n  crewline ${command}`);
});

test('the launcher works through a symlink, and everyday commands load nothing heavy', async () => {
  const { launch, root } = await worldWith('bo');
  const [link, probe] = [path.join(root, 'crewline'), path.join(root, 'probe.cjs')];
  fs.symlinkSync(CREWLINE, link);
  fs.writeFileSync(probe, `process.on('exit', () => console.error(process.moduleLoadList.join()));`);
  const { code, stderr } = await launch(link, ['send', 'bo', 'hi'], { env: { NODE_OPTIONS: `--require ${probe}` } })
    .done;
  expect(code).toBe(0);
  expect(stderr.split(/[,\n]/).filter((name) => /^NativeModule (net|http|tls|crypto|.*undici)$/.test(name))).toEqual([
    'NativeModule net',
  ]);
  for (const script of ['crewline.cjs', 'program.js', 'hook.js'])
    expect(fs.readFileSync(path.resolve(import.meta.dirname, '../dist', script), 'utf8')).not.toMatch(
      /ZodError|react\.|jsonrpc/,
    );
});

test('the tour plays every scene, says how to go on, and leaves nothing behind', async () => {
  const { run, root, home } = createWorld();
  const TMPDIR = path.join(root, 't');
  fs.mkdirSync(TMPDIR);
  const { code, stdout, stderr } = await run(['demo'], {
    env: { TMPDIR, CREWLINE_AGENT: 'someone', CLAUDE_CODE_SESSION_ID: 'one' },
  });
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /3 of 3 tasks have landed[^]*Port 8080[^]*Did you mean bo\?[^]*t4: claimed[^]*bo holds[^]*kill -9[^]*migration is merged[^]*To use it for real/,
  );
  expect([fs.readdirSync(TMPDIR), fs.existsSync(home)]).toEqual([[], false]);
});

test("the tour plays where the temporary folder is too long for a socket's path", async () => {
  const { run, root } = createWorld();
  const TMPDIR = path.join(root, 't'.repeat(100));
  fs.mkdirSync(TMPDIR);
  expect(await run(['demo'], { env: { TMPDIR } })).toMatchObject({ code: 0, stderr: '' });
});

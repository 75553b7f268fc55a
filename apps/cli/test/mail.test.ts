import fs from 'node:fs';
import path from 'node:path';
import { parseMessage } from '@crewline/format';
import { describe, expect, test } from 'vitest';
import { createWorld, worldWith } from './support/world.ts';

const asAda = ['--as', 'ada'];
const asBo = ['--as', 'bo'];

test('two agents join, ask, answer and leave', async () => {
  const { json, run } = createWorld();
  expect(await json(['join', 'ada'])).toMatchObject({
    agent: { alias: 'ada', project: 'shop', label: null, role: null, presence: 'away' },
  });
  await json(['join', 'bo', '--role', 'dev']);
  await json(['label', 'api', ...asBo]);
  expect(await json(['resolve', 'api', ...asAda])).toEqual({ aliases: ['bo'] });

  const flags = [
    '--subject',
    'Port',
    '--kind',
    'question',
    '--priority',
    'urgent',
    '--label',
    'a,b',
    '--label',
    'c',
    '--context',
    '{"n":1}',
    '--ack',
  ];
  const sent = await json(['send', 'api', 'Which port?', ...flags, ...asAda]);
  const { id, shortId } = sent.message;
  expect(sent).toMatchObject({
    message: {
      from: 'ada',
      to: ['bo'],
      thread: 'p2p/ada__bo',
      labels: ['a', 'b', 'c'],
      context: { n: 1 },
      ackRequired: true,
    },
    deliveries: [{ alias: 'bo', presence: 'away', state: 'stored' }],
  });

  expect((await run(['inbox', ...asBo])).stdout).toMatch(
    new RegExp(`${shortId} +ada .* urgent,question,ack +Port - Which port\\?\n1 unread`),
  );
  expect(await json(['read', ...asBo])).toMatchObject({
    unread: 0,
    messages: [{ id, from: 'ada', body: 'Which port?' }],
  });
  expect(await json(['ack', shortId, ...asBo])).toMatchObject({ deliveries: [{ state: 'acknowledged' }] });
  await json(['reply', shortId, '-', ...asBo], { input: '8080' });
  expect(await json(['receipts', id, ...asAda])).toMatchObject({ deliveries: [{ state: 'answered' }] });
  expect(await json(['thread', shortId])).toMatchObject({
    messages: [{ id }, { body: '8080', subject: 'Re: Port', kind: 'answer' }],
  });
  expect(await json(['search', 'which', 'PORT', '--from', 'ada'])).toMatchObject({ messages: [{ id }] });
  expect(await json(['inbox', '--all', ...asBo])).toMatchObject({ unread: 0, messages: [{ id }] });

  expect(await json(['leave', ...asBo])).toMatchObject({ agent: { presence: 'departed' } });
  expect((await json(['agents', '--all'])).agents.map(({ alias }) => alias)).toEqual(['ada', 'bo', 'user']);
});

test('the caller is --as, else the conversation, else CREWLINE_AGENT, else the operator outside a harness', async () => {
  const { json, failure } = await worldWith('ada', 'bo');
  const who = async (env, ...flags) => (await json(['whoami', ...flags], { env })).agent.alias;
  const conversation = { CLAUDE_CODE_SESSION_ID: 'one' };
  expect(await json(['whoami'])).toMatchObject({ agent: { alias: 'user', project: 'shop' } });
  for (const env of [
    conversation,
    { CODEX_SESSION_ID: 'two' },
    { GEMINI_CLI: '1' },
    { CURSOR_CONVERSATION_ID: 'three' },
  ]) {
    expect(await failure(['send', 'bo', 'hi'], { env })).toMatchObject({ exit: 3, code: 'not_joined' });
  }

  await json(['join', 'cy'], { env: conversation });
  const both = { ...conversation, CREWLINE_AGENT: 'ada' };
  expect([await who({ CREWLINE_AGENT: 'ada' }), await who(both), await who(both, ...asBo)]).toEqual([
    'ada',
    'cy',
    'bo',
  ]);
});

describe('a body', () => {
  test('is stored byte for byte, from a file or standard input, and prints as a file that parses', async () => {
    const { json, run, project } = await worldWith('bo');
    const body = '\uFEFFone\0two\r\n---\r\n😀';
    fs.writeFileSync(path.join(project, 'note.md'), body);
    await json(['send', 'bo', '--file', 'note.md']);
    const { message } = await json(['send', 'bo', '-'], { input: body });
    expect((await json(['read', '--limit', '9', ...asBo])).messages.map((read) => read.body)).toEqual([body, body]);
    expect(parseMessage((await run(['read', message.id, '--raw'])).stdout)).toMatchObject({
      header: { id: message.id },
      body: `${body}\n`,
    });
  });

  test('may be given by --body, but in one way only', async () => {
    const { json, failure } = await worldWith('bo');
    expect(await failure(['send', 'bo', 'one', '--body', 'two'])).toMatchObject({ exit: 2, code: 'bad_usage' });
    await json(['send', 'bo', '--body', '--json is text here']);
    expect((await json(['read', ...asBo])).messages).toMatchObject([{ body: '--json is text here' }]);
  });

  test('may start with a dash, as may a subject or a search', async () => {
    const { json } = await worldWith('bo');
    const { message } = await json(['send', 'bo', '- first\n- second', '--subject', '- list']);
    expect(message).toMatchObject({ body: '- first\n- second', subject: '- list' });
    expect((await json(['search', '-first', '-Second'])).messages).toHaveLength(1);
    expect((await json(['send', 'bo', '-Verify', '--subject', '--version'])).message).toMatchObject({
      body: '-Verify',
      subject: '--version',
    });
  });

  test('of nearly 10 MiB arrives whole', async () => {
    const { json } = await worldWith('bo');
    const body = '\0é'.repeat(3_400_000);
    await json(['send', 'bo', '-'], { input: body });
    expect((await json(['read', ...asBo])).messages[0].body === body).toBe(true);
  });
});

describe('read marks', () => {
  test('nothing for the operator or a bystander', async () => {
    const { json, send, unread } = await worldWith('ada', 'bo', 'cy');
    const { id } = await send('ada');
    for (const reader of [[], ['--as', 'cy']])
      expect((await json(['read', id, ...reader])).messages[0].body).toBe('hi');
    expect(await unread('bo')).toBe(1);
  });
});

test.skipIf(!fs.existsSync('/dev/full'))('a send whose output fails still says that it was sent', async () => {
  const { shell } = await worldWith('bo');
  expect(await shell('"$CREWLINE" send bo hi > /dev/full')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/was sent as \w{8}.*ENOSPC/),
  });
});

describe('waiting', () => {
  test('wait is online until mail comes, and marks nothing', async () => {
    const { json, event, send, unread } = await worldWith('ada', 'bo');
    const waiting = json(['wait', ...asBo]);
    await event({ type: 'agent.presence', alias: 'bo', presence: 'online' });
    const { id } = await send('ada');
    expect(await waiting).toMatchObject({ messages: [{ id }] });
    await event({ type: 'agent.presence', alias: 'bo', presence: 'away' });
    expect(await unread('bo')).toBe(1);
  });

  test('a waiter that is killed goes away', async () => {
    const { start, event } = await worldWith('bo');
    const { child } = start(['wait', ...asBo]);
    const online = await event({ type: 'agent.presence' });
    child.kill('SIGKILL');
    expect(await event({ type: 'agent.presence' }, online.position)).toMatchObject({ alias: 'bo', presence: 'away' });
  });

  test('send --wait reply gives the answer in one call, and that is then read', async () => {
    const { json, unread } = await worldWith('ada', 'bo');
    const asking = json(['send', 'bo', 'Which port?', '--wait', 'reply', '--timeout', '30s', ...asAda]);
    const { messages } = await json(['wait', ...asBo]);
    await json(['reply', messages[0].shortId, '8080', ...asBo]);
    expect(await asking).toMatchObject({
      deliveries: [{ state: 'answered' }],
      replies: [{ from: 'bo', body: '8080' }],
    });
    expect(await unread('ada')).toBe(0);
  });

  test('a timeout exits 4, and says that the message was sent all the same', async () => {
    const { failure, unread } = await worldWith('ada', 'bo');
    expect(await failure(['wait', '--timeout', '50ms', ...asBo])).toMatchObject({ exit: 4, code: 'timed_out' });
    expect(await failure(['send', 'bo', 'hi', '--wait', 'ack', '--timeout', '50ms'])).toMatchObject({
      exit: 4,
      details: { message: { ackRequired: true }, pending: ['bo'] },
    });
    expect(await unread('bo')).toBe(1);
  });

  test('a lapse ends the wait, and the sender gets a notice', async () => {
    const { failure, json } = await worldWith('ada', 'bo');
    expect(await failure(['send', 'bo', 'hi', '--expires', '50ms', '--wait', 'read', ...asAda])).toMatchObject({
      exit: 4,
      code: 'lapsed',
    });
    expect(await json(['read', ...asAda])).toMatchObject({ messages: [{ from: 'crewline' }] });
  });

  test('watch prints a JSON value a line, across a crash, without a gap or a repeat', async () => {
    const { start, json, send, killDaemon } = await worldWith('ada', 'bo');
    const watcher = start(['watch', '--json', '--after', '0']);
    await send('ada', { subject: 'before' });
    await watcher.printed(/before/);
    await killDaemon();
    await json(['send', 'bo', 'hi', '--subject', 'after']);
    await watcher.printed(/after.*\n/);
    watcher.child.kill('SIGINT');
    const { code, stdout } = await watcher.done;
    expect([
      code,
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).position),
    ]).toEqual([0, [1, 2, 3, 4, 5]]);
  });
});

test('a list says that more is left, and how to get it', async () => {
  const { run, json, send } = await worldWith('ada', 'bo');
  await Promise.all(Array.from({ length: 101 }, () => send('ada')));
  const [, cursor] = /101 unread for bo\.\nMore is left.*--cursor (\S+)/.exec((await run(['inbox', 'bo'])).stdout);
  expect(await json(['inbox', 'bo', '--cursor', cursor])).toMatchObject({ unread: 101, messages: [{}], more: false });
});

test('--key gives back the first message, and is refused for other content', async () => {
  const { json, failure } = await worldWith('bo');
  const first = await json(['send', 'bo', 'hi', '--key', 'déploiement 7']);
  expect(await json(['send', 'bo', 'hi', '--key', 'déploiement 7'])).toMatchObject({
    message: { id: first.message.id },
    duplicate: true,
  });
  expect(await failure(['send', 'bo', 'bye', '--key', 'déploiement 7'])).toMatchObject({
    exit: 5,
    details: { key: 'déploiement 7' },
  });
});

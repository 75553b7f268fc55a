import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { serializeMessage } from '@crewline/format';
import { LIMITS } from '@crewline/protocol/wire';
import { artifactStem, LIMITS as ROSTER_LIMITS } from '@crewline/roster';
import { describe, expect, onTestFinished, test } from 'vitest';
import { IS_FULL } from '../support/scale.ts';
import { cappedWorld, MIB, pour } from './support/capped.ts';
import { zipOf } from './support/internals.ts';
import { CORPUS, HEADER } from './support/samples.ts';

const textPast = (limit) => 'x'.repeat(limit + 1);
const listPast = (limit, item = (index) => `a${index}`) => Array.from({ length: limit + 1 }, (_, at) => item(at));
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const wide = (bytes, item = '{}') => `[${`${item},`.repeat(bytes / (item.length + 1) - 100)}0]`;

/** The three ways for a file to have no end. */
const ENDLESS_FILES = {
  '3 GiB': (file) => (fs.writeFileSync(file, ''), fs.truncateSync(file, 3072 * MIB)),
  'a device': (file) => fs.symlinkSync('/dev/zero', file),
  'a pipe that nobody writes': (file) => execFileSync('mkfifo', [file]),
};

/** Each row costs a process, so the short round takes every third. */
const sampled = (rows) => rows.filter((_, index) => IS_FULL || index % 3 === 0);

async function cappedDaemon() {
  const world = cappedWorld();
  expect(await world.run(['join', 'bo'])).toMatchObject({ code: 0 });
  const state = async () => [(await world.bus.daemon.status()).pid, await world.bus.journal({})];
  const before = await state();
  return { ...world, expectUntouched: async () => expect(await state()).toEqual(before) };
}

describe('the daemon stores nothing and lives on', () => {
  const send = (fields) => ['POST /v1/messages', { to: ['bo'], body: 'hi', ...fields }];
  const task = (fields) => ['POST /v1/tasks', { target: 'bo', title: 'Test', ...fields }];
  const reserve = (fields) => ['POST /v1/reservations', { patterns: ['a'], ...fields }];
  const sendFile = (fields) => [
    'POST /v1/message-files',
    { file: serializeMessage({ header: { ...HEADER, from: 'bo', ...fields }, body: 'hi' }) },
  ];

  async function expectRefused({ http }, [route, body], saying, headers) {
    const [method, target] = route.split(' ');
    const { status, json } = await http(method, target, { body, headers: { 'crewline-agent': 'bo', ...headers } });
    const { error } = await json();
    expect
      .soft([Math.floor(status / 100), error?.message], route.slice(0, 80))
      .toEqual([4, expect.stringContaining(String(saying))]);
  }

  test('past the limit of each field', async () => {
    const world = await cappedDaemon();
    const texts = [
      [LIMITS.subjectLength, (subject) => send({ subject })],
      [LIMITS.nameLength, (thread) => send({ thread })],
      [LIMITS.nameLength, (label) => send({ labels: [label] })],
      [LIMITS.nameLength, (id) => sendFile({ id })],
      [LIMITS.contextBytes, (text) => send({ context: { text } })],
      [LIMITS.messageBytes, (body) => send({ body })],
      [LIMITS.aliasLength, (alias) => ['POST /v1/agents', { alias }]],
      [LIMITS.aliasLength, (role) => ['POST /v1/agents', { alias: 'cy', role }]],
      [LIMITS.nameLength, (label) => ['PATCH /v1/me', { label }]],
      [LIMITS.queryLength, (query) => [`GET /v1/search?query=${query}`]],
      [LIMITS.subjectLength, (title) => task({ title })],
      [LIMITS.taskTextLength, (body) => task({ body })],
      [LIMITS.pathLength, (worktree) => reserve({ worktree })],
      [1000, (pattern) => reserve({ patterns: [pattern] })],
      [128, (rest) => reserve({ patterns: [`*${rest}`] })],
      [LIMITS.valueLength, (value) => ['PUT /v1/values/a', { value }]],
    ];
    const lists = [
      [LIMITS.recipients, (to) => send({ to })],
      [LIMITS.recipients, (to) => sendFile({ to })],
      [LIMITS.labels, (labels) => send({ labels })],
      [LIMITS.refs, (refs) => send({ refs })],
      [LIMITS.prerequisites, (after) => task({ after })],
      [LIMITS.patternsAtOnce, (patterns) => reserve({ patterns })],
      [LIMITS.largestPage, (ids) => ['POST /v1/reads', { ids }]],
      [
        LIMITS.amqHandles,
        (all) => ['POST /v1/amq/handles', { origins: ['a'], handles: all.map((handle) => ({ handle })) }],
      ],
    ];
    const numbers = [
      [LIMITS.contextDepth, (depth) => send({ context: { a: JSON.parse(nested(depth - 1)) } })],
      [LIMITS.waitSeconds, (wait) => [`GET /v1/inbox?wait=${wait}`]],
      [LIMITS.deepestTrace, (depth) => [`GET /v1/messages/m1/trace?depth=${depth}`]],
      [LIMITS.durationMs / 86_400_000, (days) => send({ expires: `${days}d` })],
    ];
    for (const [limit, call] of texts) await expectRefused(world, call(textPast(limit)), limit);
    for (const [limit, call] of lists) await expectRefused(world, call(listPast(limit)), limit);
    for (const [limit, call] of numbers) await expectRefused(world, call(limit + 1), limit);
    await expectRefused(world, send(), LIMITS.nameLength, { 'idempotency-key': textPast(LIMITS.nameLength) });
    await world.expectUntouched();
  });

  const FILE = serializeMessage({ header: { ...HEADER, from: 'bo', context: { a: 'HERE' } }, body: 'hi' });
  const fileWith = (value) => ['POST /v1/message-files', { file: FILE.replace('"HERE"', value) }];
  const almostTooMany = (item) => Array(LIMITS.jsonValues - 100).fill(item);

  test('on a request within the limit of bytes that would swell in memory', async () => {
    const world = await cappedDaemon();
    const bytes = IS_FULL ? LIMITS.requestBytes : 24 * MIB;
    for (const [call, saying] of [
      [['POST /v1/messages', `{"to":${wide(bytes - 1)}}`], LIMITS.jsonValues],
      [['POST /v1/messages', nested(bytes / 2)], LIMITS.jsonDepth],
      [send({ to: almostTooMany(0) }), 'recipients'],
      [['POST /v1/amq/messages', { aliases: [], messages: almostTooMany({}) }], 'messages'],
      [['POST /v1/amq/messages', { aliases: [], messages: [{ file: '', copies: almostTooMany({}) }] }], 'copies'],
      [fileWith(nested(4 * MIB)), 'deeper'],
      [fileWith(wide(9 * MIB)), 'values'],
    ])
      await expectRefused(world, call, saying);
    await world.expectUntouched();
  });

  test.for([
    ['head', 'x-long: ', 'x', 431],
    ['body', 'transfer-encoding: chunked\r\n\r\n', `1000\r\n${' '.repeat(0x1000)}\r\n`, 413],
  ])('on a request whose %s never ends', async ([, start, piece, status]) => {
    const world = await cappedDaemon();
    const socket = net.connect(path.join(world.home, 'daemon.sock'));
    let answer = '';
    socket.on('data', (bytes) => (answer += bytes));
    socket.write(`POST /v1/messages HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n${start}`);
    pour(socket, piece);
    await new Promise((resolve) => socket.on('close', resolve));
    // A write that finds the socket closed can lose the answer that was waiting.
    expect(answer).toMatch(new RegExp(`^(HTTP/1.1 ${status}|$)`));
    await world.expectUntouched();
  });

  test('while a command refuses its input', async () => {
    const world = await cappedDaemon();
    const endless = [
      ['send', 'bo', '-'],
      ['send', '--raw', '-'],
      ['reply', 'm1', '-'],
      ['task', 'update', 't1', 'completed', '--note', '-'],
      ['send', 'bo', 'hi', '--context', '@/dev/zero'],
      ['value', 'set', 'a', '-'],
      ['vault', 'submit', '-'],
    ];
    for (const args of sampled(endless))
      expect
        .soft(await world.failure(args, { endless: 'y\n' }), args.join(' '))
        .toMatchObject({ exit: 2, code: 'message_too_large' });

    const swelling = [wide(LIMITS.messageBytes - 1), nested(4 * MIB), nested(20_000)].flatMap((value) => [
      [['send', 'bo', 'hi', '--context', '@in.json'], value],
      [['vault', 'submit', 'in.json'], value],
    ]);
    for (const [args, value] of sampled(swelling)) {
      world.put('in.json', `{"a":${value}}`);
      expect
        .soft(await world.failure(args), args.join(' '))
        .toMatchObject({ exit: 2, message: expect.stringMatching(/more than \d+ values|deeper than/) });
    }
    await world.expectUntouched();
  });
});

describe('a file without an end is refused by its name', () => {
  const readers = [
    ['roster.yaml', ['roster', 'check']],
    ['murmur.lock', ['roster', 'check']],
    ['../home/config.json', ['daemon', 'run']],
    ['../home/logins.json', ['agents']],
    ['.amqrc', ['amq', 'import']],
    ['capsule/murmur.yaml', ['capsule', 'pack', 'capsule']],
    ['../.source-resolver/config.json', ['source', 'resolve', 'style']],
  ];
  const kinds = Object.keys(ENDLESS_FILES);
  const rows = readers.flatMap(([file, args], row) =>
    kinds.filter((_, column) => IS_FULL || column === row % kinds.length).map((kind) => [file, kind, args]),
  );

  test.for(rows)('%s as %s', async ([file, kind, args]) => {
    const { put, failure } = cappedWorld();
    put(file, ENDLESS_FILES[kind]);
    const { exit, code, message } = await failure(args);
    expect(message).toContain(path.basename(file));
    expect(code).not.toBe('internal_error');
    expect(exit).toBeGreaterThan(0);
  });
});

describe('a crew is refused', () => {
  const { members, aliases, yamlLines, yamlTokens, yamlValues, yamlDepth, entries, entryNameBytes } = ROSTER_LIMITS;
  const laughs = listPast(9, (at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]\n`).join('');
  const member = '{ name: a, capsule: a, version: "1" }';

  test.for(
    sampled([
      [`${yamlValues} values`, `a0: &a0 x\n${laughs}`],
      ['256 KiB', `#${textPast(ROSTER_LIMITS.rosterBytes)}`],
      [`${members}`, `roster_version: 1\nmembers: [&m ${member}${', *m'.repeat(members)}]`],
      [`${yamlDepth} levels`, nested(100_000)],
      [`${aliases} aliases`, `[&a x${', *a'.repeat(aliases + 1)}]`],
      [`${yamlLines} lines`, '\n'.repeat(yamlLines + 1)],
      [`${yamlTokens} YAML tokens`, wide(200_001)],
    ]),
  )('for a roster past %s', async ([limit, roster]) => {
    const { put, failure } = cappedWorld();
    put('roster.yaml', roster);
    expect(await failure(['roster', 'check'])).toMatchObject({
      code: 'roster_refused',
      message: expect.stringContaining(`limit of ${limit}`),
    });
  });

  const manifest = { name: 'murmur.yaml', data: CORPUS.manifest.samples[0] };

  test.for(
    sampled([
      [
        'the size that it declares',
        () => zipOf([{ ...manifest, data: Buffer.alloc(IS_FULL ? 1024 * MIB : MIB), size: 100 }]),
      ],
      ['limit of 512 MiB', () => zipOf([manifest, { name: 'a', size: ROSTER_LIMITS.unpackedBytes }])],
      [`limit of ${entries}`, () => zipOf(listPast(entries, (at) => ({ name: `a${at}`, method: 0 })))],
      ['limit of 256 MiB', () => ENDLESS_FILES['3 GiB']],
      [`limit of ${entryNameBytes}`, () => zipOf([manifest, { name: textPast(entryNameBytes) }])],
      ['256 KiB', () => zipOf([{ ...manifest, data: textPast(ROSTER_LIMITS.manifestBytes) }])],
    ]),
  )('for an archive: %s', async ([saying, make]) => {
    const { put, failure, project } = cappedWorld();
    const [archive, stem] = [make(), artifactStem(project, 'lead', '0.1.0')];
    put('roster.yaml', CORPUS.roster.samples[0]);
    put(`${stem}.mur.zip`, archive);
    put(
      `${stem}.sha256`,
      createHash('sha256')
        .update(Buffer.isBuffer(archive) ? archive : '')
        .digest('hex'),
    );
    expect(await failure(['roster', 'check'])).toMatchObject({
      code: 'roster_refused',
      message: expect.stringContaining(saying),
    });
  });
});

test('a vault lists the notes that are past a limit, and takes the rest', async () => {
  const { put, run, bus, root } = cappedWorld();
  const notes = {
    'large.md': [ENDLESS_FILES['3 GiB'], 'over 4 MiB'],
    'device.md': [ENDLESS_FILES['a device'], 'special file'],
    'pipe.md': [ENDLESS_FILES['a pipe that nobody writes'], 'special file'],
    'long.md': [`---\na: ${textPast(256 * 1024)}\n---\n`, '256 KiB'],
    'deep.md': [`---\na: ${nested(IS_FULL ? 49_000 : 5000)}\n---\n`, 'nested too deeply'],
    'dense.md': [`---\n${']'.repeat(260_000)}\n---\n`, 'YAML tokens'],
    'faulty.md': [`---\n${']'.repeat(IS_FULL ? 99_000 : 10_000)}\n---\n`, 'not YAML'],
  };
  for (const [file, [content]] of Object.entries(notes)) put(`../vault/tasks/${file}`, content);
  put('../vault/tasks/sound.md', '---\ntask_identifier: a\nstatus: next\nassignee: bo\n---\nText.\n');
  expect(await run(['join', 'bo'])).toMatchObject({ code: 0 });
  const { pid } = await bus.daemon.status();
  expect(await run(['vault', 'add', 'notes', path.join(root, 'vault')])).toMatchObject({ code: 0 });

  const problems = async () =>
    Object.fromEntries((await bus.vaults({})).vaults[0].problems.map(({ note, reason }) => [note, reason]));
  await expect
    .poll(problems, { timeout: 60_000 })
    .toEqual(
      Object.fromEntries(
        Object.entries(notes).map(([file, [, saying]]) => [`tasks/${file}`, expect.stringContaining(saying)]),
      ),
    );
  await expect.poll(async () => (await bus.tasks({})).tasks.length, { timeout: 60_000 }).toBe(1);
  expect((await bus.daemon.status()).pid).toBe(pid);
});

test.for([
  ['never ends', () => ({ endless: ' ' }), 'is over'],
  ['is all values', () => ({ input: `{"a":${wide(63 * MIB)}}` }), 'values'],
  ['is all nesting', () => ({ input: nested(30 * MIB) }), 'deeper'],
])('a hook whose input %s says so, and does not block its agent', async ([, options, saying]) => {
  const { run } = cappedWorld();
  expect(await run(['hook', 'claude'], { ...options(), env: { CREWLINE_HOOK_TIMEOUT: '10m' } })).toEqual({
    code: 0,
    signal: null,
    stdout: '',
    stderr: expect.stringContaining(saying),
  });
});

const OK = 'HTTP/1.1 200 OK\r\n';

test.for(
  sampled([
    ['an event', ['watch', '--after', '0'], `${OK}\r\ndata: `, 'x'],
    ['a head', ['agents'], OK, 'a: b\r\n'],
    ['a trailer', ['agents'], `${OK}transfer-encoding: chunked\r\n\r\n0\r\n`, 'a: b\r\n'],
    ['a run of interim answers', ['agents'], '', 'HTTP/1.1 100 Continue\r\n\r\n'],
    ['a body', ['agents'], `${OK}\r\n`, ' '],
    ["a stream's refusal", ['watch', '--after', '0'], 'HTTP/1.1 500 No\r\n\r\n', ' '],
  ]),
)('a command gives up on %s that never ends', async ([, args, start, piece]) => {
  const { put, failure, home } = cappedWorld();
  const sockets = [];
  const server = net.createServer((socket) => {
    sockets.push(socket);
    socket.write(start);
    pour(socket, piece);
  });
  put(path.join(home, 'daemon.sock'), (file) => server.listen(file));
  await once(server, 'listening');
  onTestFinished(() => (server.close(), sockets.forEach((socket) => socket.destroy())));
  expect(await failure(args)).toMatchObject({ exit: 1, message: expect.stringContaining('daemon.sock') });
});

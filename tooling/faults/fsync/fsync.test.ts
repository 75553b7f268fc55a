import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { as, serve } from '../support/foreground.ts';
import { connectRaw, rawRequest } from '../support/raw-http.ts';
import { IS_FULL } from '../support/scale.ts';
import { whyNot } from '../support/why-not.ts';
import { createWorld, CREWLINE, preloading } from '../support/world.ts';
import { mark, readTrace, STRACE } from './read-trace.ts';

const obstacle = whyNot('strace', [...STRACE, '-o', '/dev/null', 'true']);
beforeEach(({ skip }) => skip(obstacle !== undefined, obstacle));

/** Runs some work against a daemon under strace, and gives the acknowledgements that the trace shows. */
async function traced(work: (world) => Promise<unknown>, env = {}) {
  const world = createWorld();
  const file = path.join(world.root, 'trace');
  const daemon = world.launch('strace', [...STRACE, '-o', file, CREWLINE, 'daemon', 'run', '--json'], { env });
  try {
    await serve(world, ['ada', 'bo'], daemon);
    await work(world);
  } finally {
    // Killing strace would leave the daemon running.
    await world.bus.daemon.stop();
  }
  await daemon.done;
  return readTrace(linesOf(fs.readFileSync(file)));
}

function* linesOf(bytes: Buffer): Iterable<string> {
  for (let start = 0, end; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1)
    yield bytes.toString('latin1', start, end);
}

const WRITES = [
  (bus, text) => bus.send({ to: ['bo'], subject: text, body: 'hi' }, as('ada')),
  (bus, text) => bus.createTask({ target: 'bo', title: text }, as('ada')),
  (bus, text) => bus.reserve({ patterns: [text] }, as('ada')),
  (bus, text) => bus.setValue({ key: text, value: 'v' }, as('ada')),
];

function writing(clients: number, writes: number) {
  let made = 0;
  async function write({ bus }) {
    while (made < writes) await WRITES[made % WRITES.length](bus, mark(made++));
  }
  return (world) => Promise.all(Array.from({ length: clients }, () => write(world)));
}

test.each([
  [1, IS_FULL ? 200 : 20],
  [16, IS_FULL ? 1000 : 160],
])('with %i writing at once, each of %i acknowledgements follows an fsync that covers it', async (clients, writes) => {
  const acknowledgements = await traced(writing(clients, writes));
  const fsyncs = new Set(acknowledgements.map(({ fsync }) => fsync)).size;
  console.log({ clients, writes, fsyncs });
  expect(new Set(acknowledgements.map(({ mark }) => mark)).size).toBe(writes);
  expect(acknowledgements.filter(({ fsync }) => fsync === undefined)).toEqual([]);
  expect(fsyncs < writes, 'writes shared an fsync').toBe(clients > 1);
});

test('the trace catches a daemon that answers without an fsync', async () => {
  const env = { NODE_OPTIONS: preloading(path.join(import.meta.dirname, 'never-syncs.cjs')) };
  const acknowledgements = await traced(writing(1, 8), env);
  expect(acknowledgements.filter(({ fsync }) => fsync === undefined)).not.toEqual([]);
});

test('each bad request in a batch fails alone', async () => {
  const send = (input, headers?) => rawRequest('POST /v1/messages', { to: ['bo'], body: 'hi', ...input }, headers);
  const bad = {
    unknown_target: send({ to: ['bo', 'nobody'] }),
    key_conflict: send({}, { 'idempotency-key': 'key-0' }),
    unknown_task: rawRequest('POST /v1/claims', { id: 't99' }, { 'crewline-agent': 'ada' }),
    invalid_priority: send({ priority: 'no such' }),
  };
  const codes = Object.keys(bad);
  const subjects = Array.from({ length: codes.length + 1 }, (_, index) => mark(index));

  const acknowledgements = await traced(async (world) => {
    const requests = subjects.map((subject, index) =>
      index < codes.length
        ? send({ subject }, { 'idempotency-key': `key-${index}` }) + bad[codes[index]]
        : send({ subject }, { connection: 'close' }),
    );
    // What arrives in one piece is read in one turn, and so is one batch.
    const { write, answers } = await connectRaw(world);
    await write(requests.join(''));
    expect((await answers()).map(({ status, error }) => error?.code ?? status)).toEqual([
      ...codes.flatMap((code) => [200, code]),
      200,
    ]);
    const { messages } = await world.bus.inbox({ target: 'bo' });
    expect(messages.map(({ subject }) => subject)).toEqual(subjects);
  });
  expect([...new Set(acknowledgements.map(({ fsync }) => fsync))]).toEqual([expect.any(Number)]);
});

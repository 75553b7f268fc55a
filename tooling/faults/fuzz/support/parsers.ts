// What the sandbox runs. Each goes on as the product does with the value, since a bad one fails only when it is used.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { createClient } from '@crewline/client';
import { capsuleFiles } from '@crewline/crew/project';
import { parseMessage, serializeMessage } from '@crewline/format';
import { harnesses } from '@crewline/harness';
import { locateHome, prepareHome, readDaemonSettings, readLogins, readSettings } from '@crewline/home';
import { covers, overlaps, parsePattern } from '@crewline/patterns';
import { BusError, LIMITS, parseDuration, parseInput, parseJson } from '@crewline/protocol';
import { resolveTarget } from '@crewline/resolve';
import { parseLock, parseManifest, parseRoster, readZip } from '@crewline/roster';
import { NoteError } from '@crewline/vault/note';
import { parseRemoteUrl, readNote, readOrigin, showTask } from './internals.ts';

const env = { CREWLINE_HOME: path.resolve('home') };
const home = locateHome(env);
prepareHome(home);

/** Whoever calls `parseJson` words its errors. */
function objectIn(input) {
  try {
    const value = parseJson(input.toString());
    if (typeof value === 'object' && value !== null) return value;
  } catch (error) {
    if (!(error instanceof SyntaxError || /^it (is nested|holds)/.test(error.message))) throw error;
  }
  throw new BusError('invalid_input', 'No JSON object.');
}

const LAST_WORD = JSON.stringify(new BusError('declined', 'The client came back for more.'));

/** Stands in for the home's daemon. A client that tries again is refused, so that it ends. */
async function answering(response, ask) {
  const responses = [response];
  const abort = new AbortController();
  const server = net.createServer((socket) => {
    socket.on('error', () => undefined);
    socket.once('data', () => socket.end(responses.pop() ?? `HTTP/1.1 409 Conflict\r\n\r\n${LAST_WORD}`));
    // Told to come back later, a client rightly waits.
    if (response.includes(' 429')) socket.on('close', () => abort.abort(new BusError('declined', 'Told to wait.')));
  });
  fs.rmSync(home.socket, { force: true });
  await once(server.listen(home.socket), 'listening');
  const client = createClient({ env });
  try {
    await ask(client, { signal: abort.signal });
  } finally {
    client.close();
    server.close();
  }
}

async function followEvents(client, options) {
  for await (const event of client.events({ after: 0 }, options)) assert(event !== null && typeof event === 'object');
}

const DUE = { task: 't1', status: 'completed', steps: [{ at: '2027-01-31T09:30', by: 'bo', status: 'completed' }] };

/** The bus refuses a longer one before it is resolved. */
const MAX_TARGET_LENGTH = 3 * LIMITS.nameLength;
const AGENTS = [
  { alias: 'ada', project: 'shop', label: 'api', labelManual: true, departed: false },
  { alias: 'bo', project: 'web', label: 'café', labelManual: true, departed: false },
];

export const parsers = {
  message: {
    throws: 'FormatError',
    parse(input) {
      const message = parseMessage(input);
      assert(parseMessage(serializeMessage(message)).header.id === message.header.id);
    },
  },
  note: {
    throws: 'NoteError',
    async parse(input) {
      fs.writeFileSync('note.md', input);
      const { note, entry } = await readNote('.', 'note.md');
      if (!note) throw new NoteError(entry.problem);
      showTask(note, DUE, null);
    },
  },
  roster: { throws: 'RosterRefusal', parse: parseRoster },
  lock: { throws: 'LockError', parse: parseLock },
  manifest: { throws: 'ManifestError', parse: parseManifest },
  zip: {
    throws: 'ZipError',
    parse: (input) => readZip(input).forEach((entry) => assert.equal(entry.read().length, entry.size)),
  },
  capsule: {
    throws: 'BusError',
    parse: (input) => capsuleFiles(input).forEach((file) => assert(path.resolve('/in', file.path).startsWith('/in/'))),
  },
  pattern: {
    throws: 'BusError',
    parse(input) {
      const pattern = parsePattern(input.toString());
      assert.equal(parsePattern(pattern.text).text, pattern.text);
      const file = parsePattern('src/auth/login.ts');
      assert(!covers(pattern, file.text) || overlaps(pattern, file));
      overlaps(pattern, pattern);
    },
  },
  duration: {
    throws: 'BusError',
    parse(input) {
      const ms = parseDuration(input.toString());
      assert(Number.isInteger(ms) && ms >= 0 && ms <= LIMITS.durationMs);
    },
  },
  target: {
    throws: 'ResolveError',
    parse(input) {
      const found = resolveTarget(AGENTS, input.toString().slice(0, MAX_TARGET_LENGTH), 'shop');
      assert(AGENTS.some(({ alias }) => alias === found));
    },
  },
  origin: {
    throws: 'BusError',
    parse(input) {
      fs.writeFileSync('config', input);
      // Neither throws: a repository without an origin that they can read goes by its path.
      if (!parseRemoteUrl(readOrigin('.') ?? '')) throw new BusError('invalid_input', 'No origin.');
    },
  },
  hook: {
    throws: 'BusError',
    parse(input) {
      const payload = objectIn(input);
      for (const event of harnesses.flatMap((harness) => harness.readEvents(payload))) {
        assert([event.conversation, ...event.files].every((text) => typeof text === 'string'));
      }
    },
  },
  request: {
    throws: 'BusError',
    parse(input) {
      const calls = objectIn(input);
      const name = ['send', 'createTask', 'reserve', 'importMail'].find((known) => known in calls) ?? 'send';
      parseInput(name, calls[name]);
    },
  },
  response: {
    throws: 'BusError',
    relays: true,
    parse: (input) =>
      answering(input, async (client, options) => assert(typeof (await client.journal({}, options)) === 'object')),
  },
  events: {
    throws: 'BusError',
    relays: true,
    parse(input) {
      const head = `HTTP/1.1 200 OK\r\ncontent-length: ${input.length}\r\n\r\n`;
      return answering(Buffer.concat([Buffer.from(head), input]), followEvents);
    },
  },
  config: {
    throws: 'HomeError',
    parse(input) {
      fs.writeFileSync(home.config, input);
      readSettings(home);
      readDaemonSettings(home, {});
    },
  },
  logins: {
    throws: 'HomeError',
    parse(input) {
      fs.writeFileSync(home.logins, input);
      for (const { url } of readLogins(home)) new URL(url);
    },
  },
};

import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { locateHome } from '@crewline/home';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deliver } from '../src/deliver.ts';
import { destinationOf } from '../src/destination.ts';
import { notificationOf } from '../src/notification.ts';
import { mockEndpoint } from './endpoint.ts';

const prompt = (agent, text, isCut = false) => ({
  kind: 'prompt',
  key: `prompt ${agent}`,
  agent,
  since: '2030-01-01T00:00:00.000Z',
  prompt: { kind: 'command', text, isCut },
});

function scratchHome() {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'cl-'));
  onTestFinished(() => fs.rmSync(directory, { recursive: true }));
  return locateHome({ CREWLINE_HOME: directory });
}

function send(target, needs = [prompt('ada', 'ls')], options = {}) {
  const destination = destinationOf({ name: 'notifications[0]', text: true, ...target });
  const env = { PATH: process.env.PATH };
  return deliver(destination, notificationOf(needs, true), { home: scratchHome(), env, ...options });
}

async function posted(urlPath, needs, format) {
  const endpoint = await mockEndpoint();
  expect(await send({ url: endpoint.url + urlPath, format }, needs)).toBeUndefined();
  return endpoint.requests[0];
}

describe('a webhook', () => {
  const hostile = [prompt('ada', '@everyone <!channel> [a](https://b.example) *c*\r\nbo has died')];

  test('in the manner of ntfy gets plain text, with the credentials of its URL', async () => {
    const endpoint = await mockEndpoint();
    await send({ url: `http://me:p%40ss@${endpoint.host}/topic?priority=high` }, hostile);
    const [{ path, headers, body }] = endpoint.requests;
    expect(path).toBe('/topic?priority=high');
    expect(headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
    expect(headers.title).toBe('Crewline: 1 thing needs you');
    expect(body).toBe('ada asks to run a command: @everyone <!channel> [a](https://b.example) *c*\\x0d\\nbo has died');
  });

  test("of Slack's gets text that mentions nobody and is no markup", async () => {
    const { text, mrkdwn } = JSON.parse((await posted('/services/T0/B0/token', hostile)).body);
    expect(mrkdwn).toBe(false);
    expect(text).toContain('&lt;!channel&gt;');
    expect(text).not.toContain('@everyone');
  });

  test.for(['', '/slack'])("of Discord's gets the same, and must confirm it (suffix %j)", async (suffix) => {
    const { path, body } = await posted(`/api/webhooks/1/token${suffix}?thread_id=2`, hostile);
    const { content, allowed_mentions } = JSON.parse(body);
    expect(path).toBe('/api/webhooks/1/token?thread_id=2&wait=true');
    expect(allowed_mentions).toEqual({ parse: [] });
    expect(content).toContain('\\[a\\](https\\://b.example) \\*c\\*');
    expect(content).not.toContain('@everyone');
  });

  test.for([
    ['text', 4096, (body) => body],
    ['slack', 4000, (body) => JSON.parse(body).text],
    ['discord', 2000, (body) => JSON.parse(body).content],
  ])('in the format %s gets at most %i bytes, and is told what is left out', async ([format, limit, textOf]) => {
    const long = '<😀\x07'.repeat(2000);
    const one = textOf((await posted('/hook', [prompt('ada', long)], format)).body);
    expect(Buffer.byteLength(one)).toBeLessThanOrEqual(limit);
    expect(one).toMatch(/ada asks to run a command: .+… \(cut\)$/);

    const needs = Array.from({ length: 300 }, (_, index) => prompt(`a${index}`, long));
    const many = textOf((await posted('/hook', needs, format)).body);
    expect(Buffer.byteLength(many)).toBeLessThanOrEqual(limit);
    expect(many.match(/asks to run/g).length + Number(/and (\d+) more/.exec(many)[1])).toBe(300);
  });

  test('gets one line for needs that read alike', async () => {
    const { body } = await posted('/topic', [prompt('ada', 'ls'), prompt('ada', 'rm'), prompt('ada', 'ls')]);
    expect(body).toBe('ada asks to run a command (2 times): ls\nada asks to run a command: rm');
  });

  test('is told that the harness had cut the text', async () => {
    expect((await posted('/topic', [prompt('ada', 'rm', true)])).body).toMatch(/rm… \(cut\)$/);
  });

  test.for([
    [404, {}, 'Cannot POST /s3cr3t?auth=t0ken', { cause: 'it answered HTTP 404 (Cannot POST /***?***=***)' }],
    [429, { 'retry-after': '7' }, '', { retryAfterMs: 7000 }],
    [429, {}, '{"retry_after": 1.5}', { retryAfterMs: 1500 }],
    [200, {}, '<!DOCTYPE html><p>Sign in', { cause: expect.stringContaining('a web page') }],
    [200, {}, '{"ok":false,"error":"gone"}', { cause: expect.stringContaining('gone') }],
  ])('fails with %i %j %j', async ([status, headers, body, expected]) => {
    const { url } = await mockEndpoint((response) => response.writeHead(status, headers).end(body));
    expect(await send({ url: `${url}/s3cr3t?auth=t0ken` })).toMatchObject(expected);
  });

  test('fails if it redirects, and the other host gets nothing', async () => {
    const other = await mockEndpoint();
    const { url } = await mockEndpoint((response) =>
      response.writeHead(307, { location: `${other.url}/s3cr3t` }).end(),
    );
    expect((await send({ url: `${url}/s3cr3t` })).cause).toBe(`it redirects to ${other.url} (HTTP 307)`);
    expect(other.requests).toEqual([]);
  });

  test('fails if it is down, or never finishes its answer', async () => {
    const endpoint = await mockEndpoint((response) => response.write('o'));
    const target = { url: `${endpoint.url}/topic` };
    expect((await send(target, undefined, { timeoutMs: 200 })).cause).toBe('it did not finish within 0.2 s');
    endpoint.close();
    expect((await send(target)).cause).toBe('it cannot be reached (ECONNREFUSED)');
  });
});

describe('a command', () => {
  test('gets the text only as data', async () => {
    const home = scratchHome();
    const text = `'"; touch pwned; $(touch pwned) \`touch pwned\``;
    const command = 'cat > stdin; printf %s "$CREWLINE_BODY" > body';
    expect(await send({ command }, [prompt('ada', text)], { home })).toBeUndefined();
    const read = (name) => fs.readFileSync(path.join(home.directory, name), 'utf8');
    expect(fs.readdirSync(home.directory).sort()).toEqual(['body', 'stdin']);
    expect(JSON.parse(read('stdin')).needs).toMatchObject([{ agent: 'ada', kind: 'prompt', text }]);
    expect(read('body')).toBe(`ada asks to run a command: ${text}`);
  });

  test('fails with its last words, less the secrets in its line', async () => {
    const { cause } = await send({ command: 'echo no way to https://a.example/key >&2; exit 7' });
    expect(cause).toBe('it exited with code 7 (no way to https://a.***/***)');
    expect((await send({ command: ['./missing', 'x'] })).cause).toBe('it cannot be started (ENOENT)');
  });

  test('is ended with all that it has started, when the attempt is', async () => {
    const home = scratchHome();
    const server = net.createServer().listen(path.join(home.directory, 'alive'));
    onTestFinished(() => void server.close());
    const stopper = new AbortController();
    const command = `"${process.execPath}" -e 'require("net").connect("alive")' & wait`;
    const sending = send({ command }, undefined, { home, signal: stopper.signal });
    const [grandchild] = await once(server, 'connection');
    stopper.abort();
    await once(grandchild.resume(), 'close');
    expect((await sending).cause).toBe('it was interrupted');
  });
});

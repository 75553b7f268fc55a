import fs from 'node:fs';
import { expect, test } from 'vitest';
import { confirmSource, listOverrides, resolveSource } from '../src/index.ts';
import { scratch } from './scratch.ts';

const CONFIG = '.source-resolver/config.json';
const SAVED = `{
  "later": { "big": 12345678901234567890, "2": 1.0, "1": "ü" },
  "rollen": {
    "a": { "rolle": "a", "quelle": { "pfad": "<HOME>/a.md" }, "mine": 98765432109876543210 },
    "odd": 7
  }
}`;

test('a first confirm writes the shape of the original', async () => {
  const { config, options } = scratch();
  await confirmSource('__proto__', { cli: 'büro' }, { ...options, fromStage: 1, now: new Date(1500) });
  expect(fs.readFileSync(config, 'utf8')).toBe(`{
  "schema": "ellmos.source-resolver.user-config.v1",
  "version": 1,
  "rollen": {
    "__proto__": {
      "rolle": "__proto__",
      "aktiv": true,
      "quelle": {
        "cli": "büro"
      },
      "stufe": 0,
      "bestaetigt_am": "1970-01-01T00:00:01+00:00",
      "bestaetigt_von": "user",
      "herkunft": "eigenes-modul-bestaetigt"
    }
  }
}`);
  expect((await resolveSource('constructor', options)).stage).toBe(4);
});

test.each([
  ['as saved', SAVED],
  ['with a BOM and CRLF', `\uFEFF${SAVED.replaceAll('\n', '\r\n')}\r\n`],
])('a file %s resolves, and a confirm keeps what it does not understand', async (_how, text) => {
  const { at, config, options } = scratch({ [CONFIG]: text, 'a.md': '' });
  expect(await resolveSource('a', options)).toMatchObject({ status: 'resolved', path: at('a.md'), origin: 'manual' });
  await confirmSource('a', { pfad: '~/a.md' }, options);
  const after = fs.readFileSync(config, 'utf8');
  expect(after).toContain('"later": { "big": 12345678901234567890, "2": 1.0, "1": "ü" },');
  expect(JSON.parse(after).rollen).toMatchObject({ a: { quelle: { pfad: '~/a.md' } }, odd: 7 });
  expect(after).toContain('98765432109876543210');
  expect(/[^\r]\n/.test(after)).toBe(!text.includes('\r'));
});

test.each([
  ['', 'is empty'],
  ['{"rollen": {', 'is not JSON'],
  ['[]', 'is not a JSON object'],
  ['{"rollen": []}', '"rollen" that is not an object'],
  ['{"rollen": {"a": {}}}', 'without a "rolle"'],
  ['{"rollen": {"a": {"rolle": "a", "aktiv": "false"}}}', '"aktiv" is neither true nor false'],
  [Buffer.from('{"ü": 1}', 'latin1'), 'is not UTF-8'],
])('the damaged file %j is named and left as it is', async (text, fault) => {
  const { config, options } = scratch({ [CONFIG]: text });
  for (const call of [() => resolveSource('a', options), () => confirmSource('a', { cli: 'x' }, options)])
    await expect(call()).rejects.toMatchObject({
      code: 'invalid_config',
      message: expect.stringMatching(`${config} .*${fault}`),
    });
  expect(fs.readFileSync(config)).toEqual(Buffer.from(text));
});

test.each([
  [[1]],
  ['a.md'],
  [{}],
  [{ pfad: 'gone' }],
  [{ pfad: '' }],
  [{ pfad: 5 }],
  [{ pfad: 'file:///gone' }],
  [{ pfad: 'file:///100%.md' }],
  [{ module_path: '~/gone', target: 'a.md' }],
])('%j is no source', async (source) => {
  const { at, options } = scratch({ 'a.md': '' });
  await expect(confirmSource('a', source, options)).rejects.toMatchObject({ code: 'invalid_source' });
  expect(fs.existsSync(at('.source-resolver'))).toBe(false);
});

test("a command's or an address's own keys are not taken for paths", async () => {
  const { options } = scratch();
  for (const source of [
    { cli: 'make', target: 'release' },
    { url: 'wiki', path: '/spaces' },
    { pfad: 'https://wiki/x' },
  ]) {
    await confirmSource('a', source, options);
    expect(await resolveSource('a', options)).toMatchObject({ status: 'resolved', source, path: null });
  }
});

test('a link into a folder that is gone is no empty configuration', async () => {
  const { at, options } = scratch();
  fs.symlinkSync('unmounted/c.json', at('link.json'));
  await expect(resolveSource('a', { ...options, configPath: 'link.json' })).rejects.toMatchObject({
    code: 'invalid_config',
  });
});

test('a link stays one, also before its file exists, and a lock that was left behind is broken', async () => {
  const { at, options } = scratch();
  fs.mkdirSync(at('dotfiles/real.json.lock'), { recursive: true });
  fs.utimesSync(at('dotfiles/real.json.lock'), 1, 1);
  fs.symlinkSync('dotfiles/real.json', at('link.json'));
  const env = { ...options.env, SOURCE_RESOLVER_STORE: at('link.json') };
  for (const role of ['a', 'b']) await confirmSource(role, { cli: role }, { ...options, env });
  expect([fs.readlinkSync(at('link.json')), fs.readdirSync(at('dotfiles'))]).toEqual([
    'dotfiles/real.json',
    ['real.json'],
  ]);
  expect(listOverrides({ configPath: at('dotfiles/real.json') })).toHaveLength(2);
});

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { locateHome } from '@crewline/home';
import fc from 'fast-check';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import { applySetup, planSetup } from './index.ts';

/** Plugins are read from beside it. */
const SCRIPT = path.resolve(import.meta.dirname, '../../../../apps/cli/dist/crewline.cjs');

const RUNS = { seed: 3, numRuns: 100 };

const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const few = (item) => fc.array(item, { maxLength: 2 });
const word = fc.constantFrom('a', 'x, y', '// not a comment', '"]}', 'tab\t$&', '認証😀');
const command = fc.oneof(word, fc.constantFrom('crewline hook claude', '/bin/crewline hook cursor'));
const hook = fc.record({ command }, { noNullPrototype: true });
const server = some({ command: word, args: few(word), env: some({ TOKEN: word }) });
const mcpServers = some({ crewline: server, other: server });
const permissions = some({ allow: few(fc.oneof(word, fc.constantFrom('mcp__crewline', 'Mcp(crewline:*)'))) });
const groups = few(some({ matcher: word, hooks: few(hook) }));
const hooks = some({ SessionStart: groups, Stop: groups, PreToolUse: groups });

/** The JSON of a value, with these gaps in turn between its tokens. */
function scatter(value, gaps) {
  const tokens = JSON.stringify(value).match(/"(?:\\.|[^"\\])*"|[^]/g);
  return tokens.map((token, index) => token + gaps[index % gaps.length]).join('');
}

const gap = fc.constantFrom('', '', ' ', '\n', '\n  ', ' \n\n\t', '\r\n', ' // a, "b" }\n', ' /* ,] */ ', '//  \r\n');
const json = (value) =>
  fc.oneof(
    fc.tuple(value, fc.constantFrom(0, 2, 4, '\t')).map(([data, indent]) => JSON.stringify(data, undefined, indent)),
    fc.tuple(value, fc.array(gap, { minLength: 1, maxLength: 7 })).map(([data, gaps]) => scatter(data, gaps)),
  );

const toml = fc
  .tuple(
    fc.subarray([
      '# mine',
      'model = "m" # [x',
      '',
      'notes = """\n[mcp_servers.crewline]\n"q""""',
      'n = [\n [1], # ]\n]',
    ]),
    fc.constantFrom(
      '',
      '[mcp_servers.other]\ncommand = "x"',
      '[mcp_servers]\ncrewline = { command = "crewline" }\nother.command = "x"',
      'mcp_servers.crewline.command = "crewline"',
      `[ mcp_servers . "crewline" ] # mine\n\nargs = [\n  'mcp',\n\n]\n# why\n[t]\n[mcp_servers.crewline.env]\nA = '''\n'''`,
    ),
    fc.subarray(['[projects."/a=b"]\nbig = 1e3', '', '[[list]]\nat = 2024-01-02', '# end']),
  )
  .map((parts) => parts.flat().join('\n'));

/** No file, a blank one, or this text as some editor saved it. */
const saved = (text) =>
  fc.oneof(
    { weight: 1, arbitrary: fc.constantFrom(undefined, '', '\n', ' ', '\uFEFF') },
    {
      weight: 6,
      arbitrary: fc
        .tuple(fc.constantFrom('', '\uFEFF'), text, fc.constantFrom('', '\n', '\n\n'), fc.boolean())
        .map(([bom, body, end, isCrlf]) => (isCrlf ? (bom + body + end).replace(/\r?\n/g, '\r\n') : bom + body + end)),
    },
  );

const FILES = {
  claude: {
    '.claude.json': saved(json(some({ theme: word, mcpServers }))),
    '.claude/settings.json': saved(json(some({ permissions, hooks, model: word }))),
  },
  codex: { '.codex/config.toml': saved(toml), '.codex/hooks.json': saved(json(some({ hooks }))) },
  gemini: { '.gemini/settings.json': saved(json(some({ hooks, mcpServers, theme: word }))) },
  copilot: {
    '.copilot/mcp-config.json': saved(json(some({ mcpServers }))),
    '.copilot/hooks/crewline.json': saved(json(some({ version: fc.constant(1), hooks: some({ Stop: few(hook) }) }))),
  },
  qwen: { '.qwen/settings.json': saved(json(some({ hooks, mcpServers, theme: word }))) },
  cursor: {
    '.cursor/mcp.json': saved(json(some({ mcpServers }))),
    '.cursor/hooks.json': saved(json(some({ version: fc.constant(1), hooks: some({ stop: few(hook) }) }))),
    '.cursor/cli-config.json': saved(json(some({ permissions }))),
  },
};

test.each(Object.keys(FILES))('%s: set-up adds once, and its removal restores every byte', (name) => {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cl-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const env = { HOME: root };
  const home = locateHome(env);
  const plan = (isRemoval) =>
    planSetup({ home, env, installation: { node: '/node', script: SCRIPT }, names: [name], isRemoval });
  const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined);

  const property = fc.property(fc.record(FILES[name]), (texts) => {
    const files = Object.entries(texts).map(([file, text]) => [path.join(root, file), text]);
    fs.rmSync(home.receipts, { recursive: true, force: true });
    for (const [file, text] of files) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      if (text === undefined) fs.rmSync(file, { force: true });
      else fs.writeFileSync(file, text);
    }

    applySetup(plan(false));
    for (const [file] of files) {
      const [text, errors] = [read(file).replace(/^\uFEFF/, ''), []];
      const content = file.endsWith('.toml') ? parseToml(text) : parseJsonc(text, errors);
      expect(errors).toEqual([]);
      expect(JSON.stringify(content)).toContain('crewline');
    }
    expect(plan(false).harnesses[0].files.filter(({ before, after }) => before !== after)).toEqual([]);

    applySetup(plan(true));
    expect(files.map(([file]) => [file, read(file)])).toEqual(files);
  });
  fc.assert(property, RUNS);
});

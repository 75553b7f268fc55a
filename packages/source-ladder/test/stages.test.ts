import fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import {
  checkPointer,
  confirmSource,
  DISCOVERY_LIMITS,
  forgetSource,
  listRoles,
  resolveSource,
  toOriginalResult,
} from '../src/index.ts';
import { scratch } from './scratch.ts';

const LEDGER = 'OneDrive/.TOPICS/_control-center/_DECISIONS';
const standing = ({ stage, status }) => `${stage} ${status}`;

test('a role goes down the ladder as its sources go, and every fault is its own result', async () => {
  const { at, options } = scratch({ [`${LEDGER}/TO-DECIDE-USER.txt`]: '', 'notes/Decisions.md': '', 'mine.md': '' });
  const foreignProviders = [(role, query) => query && { path: `${role}?${query}` }];
  const resolve = (more) => resolveSource('decisions.ledger', { ...options, foreignProviders, ...more });
  const searching = { discoveryRoots: ['notes'] };

  await confirmSource('decisions.ledger', { pfad: 'mine.md' }, options);
  expect(await resolve(searching)).toMatchObject({ stage: 0, status: 'resolved', source: { pfad: at('mine.md') } });
  fs.rmSync(at('mine.md'));
  expect(standing(await resolve(searching))).toBe('0 override_missing');

  expect([await forgetSource('decisions.ledger', options), await forgetSource('decisions.ledger', options)]).toEqual([
    true,
    false,
  ]);
  const own = await resolve(searching);
  expect([standing(own), own.path]).toEqual(['1 resolved', at(`${LEDGER}/TO-DECIDE-USER.txt`)]);
  expect(Object.keys(toOriginalResult(own).quelle)).toEqual(['id', 'module_path', 'target', 'hinweis']);
  fs.rmSync(own.path);
  expect(standing(await resolve(searching))).toBe('1 module_present_not_callable');

  fs.rmdirSync(at(LEDGER));
  const proposal = await resolve(searching);
  expect(proposal).toMatchObject({ stage: 2, status: 'proposed', source: null });
  expect(await resolve({ query: 'q' })).toMatchObject({ stage: 3, candidates: [{ path: 'decisions.ledger?q' }] });
  expect(standing(await resolve({ foreignProviders: [() => Promise.reject(new Error('down'))] }))).toBe(
    '3 adapter_error',
  );
  expect(await resolve()).toMatchObject({
    stage: 4,
    dialog: { ifUnknown: expect.stringContaining('_DECISIONS-chain') },
  });

  await confirmSource('decisions.ledger', proposal.candidates[0], options);
  expect(await resolve()).toMatchObject({ path: at('notes/Decisions.md'), origin: 'discovery-confirmed' });
});

test('the seven roles are built in, and providers add to or replace them', async () => {
  const { options } = scratch({
    'OneDrive/.TOPICS/_control-center/_TOM-lm/avatar/START.md': '',
    'OneDrive/.SYNC/_inventory/inventory.db': '',
    'bin/gardener': '#!/bin/sh\nexit 1',
    'bin/usmc': 'not executable',
    'b.md': '',
  });
  const listed = async (more) =>
    (await listRoles({ ...options, ...more })).map((one) => `${one.role} ${standing(one)}`);
  expect(await listed()).toEqual([
    'decisions.ledger 4 not_found',
    'memory.curated 4 not_found',
    'memory.organic 1 resolved',
    'policy.registry 1 adapter_error',
    'resources.bach.tool_registry 1 module_present_not_callable',
    'resources.inventory 1 resolved',
    'user.model 1 resolved',
  ]);
  const providers = [
    { role: 'user.model', id: 'mine', kind: 'paths', paths: ['a.md'] },
    { role: 'x', id: 'mine', kind: 'paths', paths: ['a.md', '~/b.md'] },
    { role: 'y', id: 'mine', kind: 'adapter', adapter: () => Promise.reject(new Error('no')) },
  ];
  const own = ['user.model 4 not_found', 'x 1 resolved', 'y 1 adapter_error'];
  expect((await listed({ providers })).slice(-3)).toEqual(own);
  expect(await listed({ providers, builtInProviders: false })).toEqual(own);
});

describe('the policy adapter', () => {
  const ask = (script, more) => {
    const { options } = scratch(script === undefined ? {} : { 'bin/policy-registry': `#!/bin/sh\n${script}` });
    return resolveSource('policy.registry', { ...options, scope: 'dev', discoveryRoots: ['.'], ...more });
  };

  test.each([
    [undefined, 'module_present_not_callable'],
    [`echo '{"status": "resolved"}'; exit 9`, 'resolved'],
    [`echo '{"status": "not_installed"}'`, 'module_present_not_callable'],
    [`echo '{"status": "conflict", "fallback": 1}'`, 'not_found'],
    [`echo '{}'`, 'adapter_error'],
    [`echo '[1]'`, 'adapter_error'],
    ['echo rubbish', 'adapter_error'],
    ['yes', 'adapter_error'],
    ['kill -9 $$', 'adapter_error'],
  ])('takes %j as %s', async (script, status) => {
    expect(await ask(script)).toMatchObject({ stage: 1, status, dialog: null });
  });

  test('passes the scope and the query as text', async () => {
    const { source } = await ask(`printf '{"status": "resolved", "args": "%s"}' "$*"`, {
      scope: '',
      query: '-x; $(id)',
    });
    expect(source.args).toBe('resolve --scope  --query=-x; $(id)');
  });

  test('ends one that hangs, with what it has started', async () => {
    const { at } = scratch();
    const result = await ask(`sleep 600 & echo $! > ${at('pid')}; wait`, { adapterTimeoutMs: 500 });
    expect(result).toMatchObject({ status: 'adapter_error', message: expect.stringContaining('did not answer') });
    const stat = `/proc/${fs.readFileSync(at('pid'), 'utf8').trim()}/stat`;
    await vi.waitFor(() => expect(fs.existsSync(stat) ? fs.readFileSync(stat, 'utf8') : ') Z').toContain(') Z'));
  });
});

test.each([
  [
    'print("hi")\nclass tool_registry:\n  list = lambda query: [{"name": query}]',
    'resolved',
    { items: [{ name: '"q' }], count: 1 },
  ],
  ['class tool_registry:\n  list = lambda query: 1 / 0', 'adapter_error', { error: 'division by zero' }],
  ['class tool_registry:\n  list = lambda query: "text"', 'adapter_error', { items: 'text' }],
  ['import no_such_module', 'module_present_not_callable', { status: 'not_installed' }],
])('the BACH adapter takes %j as %s', async (api, status, source) => {
  const { options } = scratch({
    'bach/bach_api.py': api,
    'bach/system/bach_api.py': '',
    'bach/system/hub/bach_paths.py': '',
  });
  const env = { ...options.env, SOURCE_RESOLVER_BACH_ROOT: '/nowhere', BACH_ROOT: '~/bach' };
  const result = await resolveSource('resources.bach.tool_registry', { ...options, env, query: '"q' });
  expect(result).toMatchObject({ status, source, origin: 'adapter:resources.bach.tool_registry' });
});

describe('discovery', () => {
  test('ranks what matches, to three levels, and gets over loops and roots that it cannot read', async () => {
    const files = [
      'r/ledgers.txt',
      'r/a/b/Decisions-ledger.md',
      'r/a/ledger',
      'r/a/b/c/ledger',
      'r/.git/ledger',
      'r/node_modules/ledger',
    ];
    const { at, options } = scratch(Object.fromEntries(files.map((file) => [file, ''])));
    fs.symlinkSync('..', at('r/a/up'));
    fs.symlinkSync('ledger-loop', at('r/ledger-loop'));
    const found = await resolveSource('decisions.ledger', { ...options, discoveryRoots: ['r', 'gone', 'r/'] });
    expect(found.candidates).toEqual([
      { path: at('r/a/b/Decisions-ledger.md'), matchedTerms: ['decisions', 'ledger'] },
      { path: at('r/a/ledger'), matchedTerms: ['ledger'] },
      { path: at('r/ledgers.txt'), matchedTerms: ['ledger'] },
    ]);
    expect(found.message).toContain(`"${at('gone')}" could not be searched (ENOENT)`);
    expect(fs.existsSync(at('.source-resolver'))).toBe(false);
  });

  test('stops within its bounds among 100,000 files, and says so', async () => {
    const { at, write, options } = scratch();
    for (let folder = 0; folder < 20; folder++) {
      write(`r/${folder}/ledger`, '');
      // Links are far quicker to make than files.
      for (let file = 1; file < 5000; file++) fs.linkSync(at(`r/${folder}/ledger`), at(`r/${folder}/ledger${file}`));
    }
    write('small/x.ledger', '');
    const both = await resolveSource('x.ledger', { ...options, discoveryRoots: ['r', 'small'] });
    expect(both.candidates[0].path).toBe(at('small/x.ledger'));
    const { candidates, discovery, message } = await resolveSource('x.ledger', { ...options, discoveryRoots: ['r'] });
    expect(discovery).toMatchObject({ entries: DISCOVERY_LIMITS.entries, stoppedEarly: true });
    expect([candidates.length, message]).toEqual([
      DISCOVERY_LIMITS.candidates,
      expect.stringContaining('stopped early'),
    ]);
  });
});

test('a pointer exists only if it leads to something', () => {
  const { at, options } = scratch({ 'a/b': '' });
  fs.symlinkSync('gone', at('dangling'));
  fs.symlinkSync('loop', at('loop'));
  const reasons = ['<HOME>/a', '~/a/b', 'a', '', 'a/b/c', 'dangling', 'loop'].map(
    (raw) => checkPointer(raw, options).reason,
  );
  expect(reasons).toEqual([
    'found',
    'found',
    'found',
    'is empty',
    'does not exist',
    'is a link to nothing',
    'is a loop of links',
  ]);
});

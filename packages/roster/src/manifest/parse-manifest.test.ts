import { describe, expect, it } from 'vitest';
import { BARE, PEER, thrownBy } from '../../test/fixtures.ts';
import { ManifestError, parseManifest, tasksHeldAtOnce } from '../index.ts';

const withCredentials = (text) => `network: { authentication: { scheme: bearer, credentials: { ${text} } } }`;

describe('parseManifest', () => {
  it('has defaults, and checks no field that it does not use', () => {
    expect(parseManifest(`${BARE}inference: 7\ncapabilities: [x]\nnetwork: { authentication: }`)).toStrictEqual({
      name: 'any',
      version: '0.1.0',
      servesPeers: false,
      requiresAuthentication: false,
      taskAcceptance: 'single',
      queueDepth: 1,
    });
  });

  it('reads a peer', () => {
    expect(parseManifest(PEER)).toMatchObject({ servesPeers: true, requiresAuthentication: true });
    const manifest = parseManifest(BARE + withCredentials('ci_bot: { scopes: [tasks/get, message/send] }'));
    expect(manifest.requiresAuthentication).toBe(true);
  });

  it.each([
    ['command: [sleep, 1.50, true, ""]', { command: ['sleep', '1.50', 'true', ''], sources: [] }],
    ['harness: Claude-Code, prompt: ./a//b.md', { harness: 'claude', prompt: 'a/b.md', args: [], sources: [] }],
    [
      'harness: cursor-agent, prompt: p.md, args: [-n, 010], sources: [tester]',
      { harness: 'cursor', prompt: 'p.md', args: ['-n', '010'], sources: ['tester'] },
    ],
  ])('reads the block { %s }', (block, expected) => {
    expect(parseManifest(`${BARE}crewline: { ${block} }`).crewline).toStrictEqual(expected);
  });

  it.each([
    ['exports: { peer_tasks: {} }', 'accept is missing'],
    ['exports: { peer_tasks: { accept: yes } }', 'true or false'],
    ['network: { authentication: {} }', 'scheme is missing'],
    ['network: { authentication: { scheme: basic } }', 'must be bearer'],
    [withCredentials('operator: { scopes: [tasks/get] }'), 'reserved'],
    [withCredentials('CI: { scopes: [tasks/get] }'), 'must be named'],
    [withCredentials('ci: { scopes: [] }'), 'scopes is empty'],
    [withCredentials('ci: { scopes: [root] }'), 'scopes[0] must be one of'],
    [withCredentials('ci: { scopes: [tasks/get, tasks/get] }'), 'scopes[1] repeats'],
    [`${withCredentials('')}\ncapabilities: { spawn: { allow: [x] } }`, 'allow must be empty'],
    ['lifecycle: { task_acceptance: many }', 'none, single, queue'],
    ['lifecycle: { queue_depth: -1 }', 'whole number'],
    ['lifecycle: { queue_depth: 2.0 }', 'whole number'],
    ['crewline: { command: node main.mjs }', '[node, main.mjs]'],
    ['crewline: { command: [] }', 'command is empty'],
    ['crewline: { command: [""] }', 'command[0] is blank'],
    ['crewline: { command: [a, [b]] }', 'command[1]'],
    ['crewline: { command: [a, "\\0"] }', 'NUL'],
    ['crewline: { command: [a], args: [b] }', 'goes with `harness`'],
    ['crewline: { command: [a], harness: codex }', 'both'],
    ['crewline: { command: [a], env: {} }', 'crewline.env is not a known key'],
    ['crewline: { command: [a], sources: tester }', 'list of role names'],
    ['crewline: {}', 'either'],
    ['crewline: { harness: vim, prompt: p.md }', 'claude, codex, gemini, cursor'],
    ['crewline: { harness: codex }', 'prompt is missing'],
    ...['/p.md', 'a/../../p.md', '~/p.md', 'C:p.md', 'a\\p.md', 'a/', '.', ''].map((prompt) => [
      `crewline: { harness: codex, prompt: '${prompt}' }`,
      'inside the capsule',
    ]),
  ])('refuses %s', (text, message) => {
    const error = thrownBy(() => parseManifest(BARE + text));
    expect(error).toBeInstanceOf(ManifestError);
    expect(error.message).toContain(message);
  });

  it('needs a name and a version', () => {
    expect(() => parseManifest('version: 1')).toThrow('name is missing');
    expect(() => parseManifest('name: a\nversion: ""')).toThrow('murmur.yaml, line 2: version is blank.');
  });
});

it.each([
  ['none', 5, 0],
  ['single', 0, 1],
  ['single', 5, 1],
  ['queue', 0, 0],
  ['queue', 5, 6],
])('%s at depth %i holds %i', (taskAcceptance, queueDepth, holds) => {
  expect(tasksHeldAtOnce({ taskAcceptance, queueDepth })).toBe(holds);
});

it('a reader can allow more harnesses', () => {
  const text = 'name: a\nversion: "1"\ncrewline: { harness: Vim, prompt: p.md }';
  expect(parseManifest(text, { harnesses: ['vim'] }).crewline).toMatchObject({ harness: 'vim' });
  expect(() => parseManifest(text, { harnesses: ['ed'] })).toThrow('cursor, ed');
});

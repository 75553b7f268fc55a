import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  AUTHENTICATES,
  BARE,
  install,
  memoryRegistry,
  PEER,
  rosterOf,
  scratchFolder,
  SERVES,
  thrownBy,
} from '../../test/fixtures.ts';
import { admitRoster, admitRosterFile, artifactStem, fileRegistry, LockError } from '../index.ts';

const CAPSULES = { a: PEER, b: PEER, c: PEER, deaf: BARE + AUTHENTICATES, open: BARE + SERVES, bare: BARE };
const admit = (...roster) => admitRoster(rosterOf(...roster), memoryRegistry(CAPSULES));
const edgesOf = (...roster) => admit(...roster).edges.map(({ from, to }) => `${from}>${to}`);

describe('admitRoster', () => {
  it.each([
    ['a b b a', [['x', 'y']], { kind: 'DuplicateMember', code: 'E-ROS-003', member: 'b', line: 3 }],
    ['a b', [['x', 'y']], { kind: 'EntryNotDesignated', code: 'E-ROS-002', line: 1 }],
    ['*c a *b', [], { kind: 'EntryDesignatedMoreThanOnce', code: 'E-ROS-002', members: ['c', 'b'], line: 3 }],
    [
      '*a b',
      [
        ['b', 'a'],
        ['a', 'y', 'x'],
      ],
      { kind: 'UnknownMemberInRule', code: 'E-ROS-004', from: 'a', unknown: 'y', line: 102 },
    ],
    [
      '*a b c',
      [
        ['c', 'a'],
        ['b', 'a'],
      ],
      { kind: 'RuleCallsEntryMember', code: 'E-ROS-008', from: 'c', entry: 'a', line: 101 },
    ],
  ])('refuses the structure of "%s" without a lookup', (names, rules, details) => {
    const registry = memoryRegistry(CAPSULES);
    const refusal = thrownBy(() => admitRoster(rosterOf(names, rules), registry));
    expect(refusal.details).toEqual({ ...details, fix: refusal.fix });
    expect(refusal).toMatchObject({ kind: details.kind, code: details.code, line: details.line });
    expect(registry.resolve).not.toHaveBeenCalled();
  });

  it('names the first callee in the roster that serves no peers, at the rule that calls it', () => {
    const { details } = thrownBy(() =>
      admit('*open deaf bare', [
        ['open', 'bare'],
        ['open', 'deaf'],
      ]),
    );
    expect(details).toMatchObject({ kind: 'CalleeDoesNotServePeers', code: 'E-ROS-005', member: 'deaf', line: 102 });
  });

  it('wants authentication of everyone, but only once there is an edge', () => {
    const { details } = thrownBy(() => admit('*a bare b', [['a', 'b']]));
    expect(details).toMatchObject({ kind: 'MemberNotAuthenticated', code: 'E-ROS-006', member: 'bare', line: 2 });
    expect(edgesOf('*bare open', 'all')).toEqual([]);
  });

  it('gives the edges of rules once each, in roster order', () => {
    const rules = [
      ['a', 'c'],
      ['deaf', 'a', 'c', 'a'],
      ['c', 'a'],
      ['deaf', 'c'],
    ];
    expect(edgesOf('c *deaf a', rules)).toEqual(['c>a', 'deaf>c', 'deaf>a', 'a>c']);
  });

  it('expands all between those that serve peers, and never towards the entry member', () => {
    expect(edgesOf('c deaf *b a', 'all')).toEqual(['c>a', 'b>c', 'b>a', 'a>c']);
  });

  it('takes a roster that has no lines', () => {
    const roster = { members: [{ name: 'a', capsule: 'a', version: '1', entry: true }], reachability: [] };
    expect(admitRoster(roster, memoryRegistry(CAPSULES)).entry.name).toBe('a');
    expect(thrownBy(() => admitRoster(roster, memoryRegistry({}))).line).toBeUndefined();
  });
});

describe('admitRosterFile', () => {
  it('writes nothing, whether it admits or refuses', () => {
    const root = scratchFolder();
    const [projectDir, HOME] = ['project', 'home'].map((name) => path.join(root, name));
    const sha256 = install(artifactStem(projectDir, 'a', '1'));
    install(artifactStem(HOME, 'b', '1'));
    const members = '[{ name: a, capsule: a, version: 1, entry: true }, { name: b, capsule: b, version: 1 }]';
    fs.writeFileSync(path.join(projectDir, 'roster.yaml'), `{ roster_version: 1, members: ${members} }`);
    const snapshot = () =>
      ['.', ...fs.readdirSync(root, { recursive: true })].map((name) => {
        const { size, ctimeNs } = fs.statSync(path.join(root, name), { bigint: true });
        return [name, size, ctimeNs];
      });

    const before = snapshot();
    expect(admitRosterFile(projectDir, fileRegistry({ projectDir, env: { HOME } })).entry.sha256).toBe(sha256);
    expect(() => admitRosterFile(projectDir, fileRegistry({ projectDir, env: {} }))).toThrow('b@1');
    expect(snapshot()).toEqual(before);
  });

  it('reads the lock before the roster', () => {
    const folder = scratchFolder();
    fs.writeFileSync(path.join(folder, 'murmur.lock'), 'lock_version: 1');
    expect(() => admitRosterFile(folder)).toThrow(LockError);
  });
});

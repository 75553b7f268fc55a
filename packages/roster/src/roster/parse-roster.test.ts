import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, thrownBy } from '../../test/fixtures.ts';
import { LIMITS, parseRoster, readRoster, RosterRefusal } from '../index.ts';

const SAMPLE = `# The review crew
roster_version: 1
members:
  - name: lead
    capsule: planner
    version: 2.50 # not 2.5
    entry: true
  - { name: coder, capsule: coder, version: ' rc 1', entry: null }
reachability:
  - from: lead
    to: [coder, coder]
`;
const withMember = (fields) => `roster_version: 1\nmembers:\n  - { ${fields} }\n`;
const LEAD = 'name: lead, capsule: lead';
const withRules = (rules) => `${withMember(`${LEAD}, version: 1`)}reachability: ${rules}\n`;

describe('parseRoster', () => {
  it.each([
    ['text', SAMPLE],
    ['text with a BOM', `\uFEFF${SAMPLE}`],
    ['bytes with a BOM and CRLF', Buffer.from(`\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`)],
    ['lone CRs', SAMPLE.replaceAll('\n', '\r')],
  ])('reads %s, with lines and with versions as written', (_, input) => {
    expect(parseRoster(input)).toEqual({
      members: [
        { name: 'lead', capsule: 'planner', version: '2.50', entry: true, line: 4 },
        { name: 'coder', capsule: 'coder', version: ' rc 1', entry: false, line: 8 },
      ],
      reachability: [{ from: 'lead', to: ['coder', 'coder'], line: 10 }],
    });
  });

  it.each([
    ['', []],
    ['[]', []],
    ['all', 'all'],
  ])('reads reachability: %s', (rules, expected) => {
    expect(parseRoster(withRules(rules)).reachability).toEqual(expected);
  });

  it.each([
    ['roster_version: 1.0', 'roster_version'],
    ['roster_version: 2', 'roster_version'],
    ['zeta: 1\nalpha:\nroster_version: 9', 'alpha'],
    ['roster_version: 1\nmembers: []', 'members'],
    ['roster_version: 1\nmembers: [lead]', 'members[0]'],
    [withMember('name: Lead, role: x'), 'members[0].role'],
    [withMember('<<: { name: lead }'), 'members[0].<<'],
    [withMember('name: Lead'), 'members[0].name'],
    [withMember(`name: ${'a'.repeat(33)}`), 'members[0].name'],
    [withMember('name: "lead\\n"'), 'members[0].name'],
    [withMember('name: lead, capsule: lead-'), 'members[0].capsule'],
    [withMember('name: lead, capsule: 7'), 'members[0].capsule'],
    ...['null', '" "', 'LATEST', 'a/b', 'a\\b', '1..2', '[1]'].map((version) => [
      withMember(`${LEAD}, version: ${version}`),
      'members[0].version',
    ]),
    [withMember(`${LEAD}, version: 1, entry: yes`), 'members[0].entry'],
    [`%YAML 1.1\n---\n${withMember(`${LEAD}, version: 1, entry: on`)}`, 'members[0].entry'],
    [withRules('All'), 'reachability'],
    [withRules('[{ to: [a] }]'), 'reachability[0].from'],
    [withRules('[{ from: a, to: b }]'), 'reachability[0].to'],
    [withRules('[{ from: a, to: [] }]'), 'reachability[0].to'],
    [withRules('[{ from: a, to: [b, 3] }]'), 'reachability[0].to[1]'],
    [withRules('[{ from: a, to: [b] }, { from: b, to: [b] }]'), 'reachability[1].to'],
  ])('refuses %j at %s', (text, keyPath) => {
    const refusal = thrownBy(() => parseRoster(text));
    expect(refusal).toBeInstanceOf(RosterRefusal);
    expect(refusal.details).toMatchObject({ kind: 'Malformed', code: 'E-ROS-001', keyPath });
    expect(refusal.message).toContain(keyPath);
  });

  it("gives a faulty key's line, and the member's for a missing one", () => {
    expect(thrownBy(() => parseRoster(SAMPLE.replace('2.50', 'edge'))).line).toBe(6);
    expect(thrownBy(() => parseRoster(SAMPLE.replace('    capsule: planner\n', ''))).line).toBe(4);
  });

  it('takes the most members, each with an alias and a rule, and no more', () => {
    const names = (count) => Array.from({ length: count - 1 }, (_, index) => `m${index}`);
    const crew = (count) =>
      withMember(`${LEAD}, version: &v 1.10`) +
      names(count).reduce((text, name) => `${text}  - name: ${name}\n    capsule: c\n    version: *v\n`, '') +
      names(count).reduce((text, name) => `${text}  - from: lead\n    to: [${name}]\n`, 'reachability:\n');
    expect(parseRoster(crew(LIMITS.members)).members.at(-1).version).toBe('1.10');
    expect(() => parseRoster(crew(LIMITS.members + 1))).toThrow(`limit of ${LIMITS.members}`);
  });
});

describe('readRoster', () => {
  it.each([
    ['nothing', () => {}, 'does not exist'],
    ['a folder', (file) => fs.mkdirSync(file), 'not a regular file'],
    ['a FIFO', (file) => execFileSync('mkfifo', [file]), 'not a regular file'],
    ['a link to a device', (file) => fs.symlinkSync('/dev/zero', file), 'not a regular file'],
    ['a huge file', (file) => fs.writeFileSync(file, Buffer.alloc(LIMITS.rosterBytes + 1)), 'limit of 256 KiB'],
  ])('refuses %s in place of the roster', (_, create, message) => {
    const folder = scratchFolder();
    create(path.join(folder, 'roster.yaml'));
    expect(thrownBy(() => readRoster(folder))).toMatchObject({
      kind: 'Malformed',
      line: undefined,
      message: expect.stringContaining(message),
    });
  });
});

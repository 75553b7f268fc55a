import path from 'node:path';
import type { initProject, lockProject, MemberReport, packCapsule, ProjectReport } from '@crewline/crew/project';
import { shellQuote } from '@crewline/harness';
import { groupBy } from '@crewline/helpers';
import { styled, type Block, type Span } from '../output/view.ts';
import { count } from './lists.ts';

const shortHash = (sha256: string): Span => styled('dim', sha256.slice(0, 12));

export function rosterBlocks({ folder, members, edges }: ProjectReport): Block[] {
  const table = {
    columns: ['MEMBER', 'CAPSULE', 'HASH', 'HOLDS', 'RUNS'],
    rows: members.map((member) => [
      styled('cyan', member.entry ? `${member.name} (entry)` : member.name),
      `${member.capsule}@${member.version}`,
      shortHash(member.sha256),
      count(member.holds, 'task'),
      runSpan(member),
    ]),
  };
  const calls = [...groupBy(edges, ({ from }) => from)].map(([from, own]) => [
    styled('cyan', from),
    styled('dim', ' → '),
    own.map(({ to }) => to).join(', '),
  ]);
  return [
    [styled('green', 'Admitted'), ` ${count(members.length, 'member')} from ${path.join(folder, 'roster.yaml')}`],
    '',
    table,
    '',
    ...(calls.length === 0
      ? ['No member may call another.']
      : ['Who may call whom:', ...calls.map((c) => ['  ', ...c])]),
  ];
}

function runSpan({ manifest: { crewline } }: MemberReport): Span {
  if (!crewline) return styled('yellow', 'cannot be started: no crewline: block');
  if ('command' in crewline) return crewline.command.map(shellQuote).join(' ');
  return `${[crewline.harness, ...crewline.args].map(shellQuote).join(' ')}, with the prompt ${shellQuote(crewline.prompt)}`;
}

export function remarkLines({ warnings, overflows, leftOut, unpacked }: ProjectReport): Span[][] {
  const warningLines = (message: string, fix: string): Span[][] => [
    [styled('yellow', message)],
    [styled('bold', 'Fix: '), fix],
  ];
  return [
    ...overflows.flatMap(({ fix }, index) => warningLines(warnings[index] ?? '', fix)),
    ...(leftOut ? warningLines(leftOut.message, leftOut.fix) : []),
    ...unpacked.map(({ capsule, version, source, isStale }) => [
      styled('dim', 'note: '),
      `${capsule}@${version} ${isStale ? 'has changed since it was packed' : 'is not packed yet'}. `,
      `It was checked as it is in ${source}, and crewline up packs that.`,
    ]),
  ];
}

/** Nodes go by number, since a member may be named after one of Mermaid's keywords. */
export function mermaid({ members, edges }: ProjectReport): string {
  const ids = new Map(members.map(({ name }, index) => [name, `m${index}`]));
  return [
    'flowchart LR\n',
    ...members.map(({ name, entry }, index) => `  m${index}${entry ? `(["${name} (entry)"])` : `["${name}"]`}\n`),
    ...edges.map(({ from, to }) => `  ${ids.get(from) ?? ''} --> ${ids.get(to) ?? ''}\n`),
  ].join('');
}

export function initBlocks(dir: string, { files }: ReturnType<typeof initProject>): Block[] {
  const where = dir === '.' ? '' : ` ${shellQuote(dir.startsWith('-') ? `./${dir}` : dir)}`;
  return [
    ...files.map((file) => [styled('dim', 'Wrote '), path.join(dir, file)]),
    [styled('dim', 'Packed '), `both capsules into ${path.join(dir, '.murmur')}, which git need not track`],
    '',
    ['Try it: ', styled('bold', `crewline up${where} --task "Count these words"`)],
  ];
}

export function lockBlocks({ file, pins }: ReturnType<typeof lockProject>): Block[] {
  return [
    {
      columns: ['CAPSULE', 'HASH', 'PIN'],
      rows: pins.map(({ capsule, version, sha256, change }) => [`${capsule}@${version}`, shortHash(sha256), change]),
    },
    pins.every(({ change }) => change === 'unchanged') ? `${file} is up to date.` : `Wrote ${file}.`,
  ];
}

export function packBlocks({ capsule, version, files, sha256, path: file }: ReturnType<typeof packCapsule>): Block[] {
  return [
    ['Packed ', styled('cyan', `${capsule}@${version}`), `, ${count(files.length, 'file')}, into ${file}`],
    styled('dim', `sha256 ${sha256}`),
  ];
}

import path from 'node:path';
import type { Field } from '../input/field.ts';
import { InputFault } from '../input/input-fault.ts';
import { parseYaml } from '../input/parse-yaml.ts';
import { readSmallFile } from '../input/read-file.ts';
import { messageOf, quote } from '../input/wording.ts';
import { LIMITS } from '../limits.ts';
import { capsuleProblem, versionProblem } from '../store/coordinate.ts';
import { RosterRefusal } from './roster-refusal.ts';
import type { Roster, RosterMember, RosterRule } from './roster.ts';

const FILE = 'roster.yaml';
const MEMBER_NAME = /^[a-z][a-z0-9-]{0,31}$/;

/** Checks the shape only. Throws a `RosterRefusal` of kind `Malformed`. */
export function parseRoster(input: Uint8Array | string): Roster {
  try {
    return rosterOf(parseYaml(input, LIMITS.rosterBytes));
  } catch (error) {
    throw error instanceof InputFault ? malformed(error) : error;
  }
}

export function readRoster(projectDir: string): Roster {
  const file = path.join(projectDir, FILE);
  let bytes: Uint8Array | undefined;
  try {
    bytes = readSmallFile(file, LIMITS.rosterBytes);
  } catch (error) {
    if (error instanceof InputFault) throw malformed(error);
    throw unread(`${file} cannot be read: ${messageOf(error)}.`, `Make ${FILE} a regular file that you may read.`);
  }
  if (bytes) return parseRoster(bytes);
  throw unread(`${file} does not exist.`, 'Name the folder that holds it, or write one with `crewline roster init`.');
}

function malformed(fault: InputFault): RosterRefusal {
  const { keyPath, line } = fault;
  return new RosterRefusal({ kind: 'Malformed', message: fault.describe(FILE), ...(keyPath && { keyPath }) }, line);
}

function unread(message: string, fix: string): RosterRefusal {
  return new RosterRefusal({ kind: 'Malformed', message }, undefined, fix);
}

function rosterOf(root: Field): Roster {
  root.allowOnly(['roster_version', 'members', 'reachability']);
  const version = root.get('roster_version');
  if (version.wholeNumber('the integer 1') !== 1) throw version.expected('the integer 1');

  const list = root.get('members');
  const members = list.nonEmptyList('a list of one or more members');
  if (members.length > LIMITS.members) {
    throw list.fault(`has ${members.length} members, more than the limit of ${LIMITS.members}`);
  }
  return { members: members.map(memberOf), reachability: reachabilityOf(root.find('reachability')) };
}

function memberOf(member: Field): RosterMember {
  member.allowOnly(['name', 'capsule', 'version', 'entry']);
  return {
    name: checked(member.get('name'), 'string', nameProblem),
    capsule: checked(member.get('capsule'), 'string', capsuleProblem),
    version: checked(member.get('version'), 'text', versionProblem),
    entry: member.find('entry')?.boolean() ?? false,
    line: member.line,
  };
}

function checked(field: Field, reading: 'string' | 'text', problemWith: (text: string) => string | undefined): string {
  const text = field[reading]();
  const problem = problemWith(text);
  if (problem !== undefined) throw field.fault(problem);
  return text;
}

function nameProblem(name: string): string | undefined {
  if (MEMBER_NAME.test(name)) return undefined;
  return `must be 1 to 32 of a-z, 0-9 and hyphens, starting with a letter, not ${quote(name)}`;
}

function reachabilityOf(field: Field | undefined): Roster['reachability'] {
  if (field?.scalar === 'all') return 'all';
  return field?.list('`all` or a list of rules').map(ruleOf) ?? [];
}

function ruleOf(rule: Field): RosterRule {
  rule.allowOnly(['from', 'to']);
  const from = rule.get('from').string();
  const targets = rule.get('to');
  const to = targets.nonEmptyList('a list of one or more names, such as [reviewer]').map((name) => name.string());
  if (to.includes(from)) throw targets.fault(`includes ${quote(from)}, which cannot call itself`);
  return { from, to, line: rule.line };
}

import { printable, quote } from '../input/wording.ts';

const CODES = {
  Malformed: 'E-ROS-001',
  DuplicateMember: 'E-ROS-003',
  EntryNotDesignated: 'E-ROS-002',
  EntryDesignatedMoreThanOnce: 'E-ROS-002',
  UnknownMemberInRule: 'E-ROS-004',
  RuleCallsEntryMember: 'E-ROS-008',
  MemberUnresolvable: 'E-ROS-007',
  MemberLockConflict: 'E-REG-005',
  CalleeDoesNotServePeers: 'E-ROS-005',
  MemberNotAuthenticated: 'E-ROS-006',
} as const;

type Cause =
  | { kind: 'Malformed'; message: string; keyPath?: string }
  | { kind: 'DuplicateMember'; member: string }
  | { kind: 'EntryNotDesignated' }
  | { kind: 'EntryDesignatedMoreThanOnce'; members: string[] }
  | { kind: 'UnknownMemberInRule'; from: string; unknown: string }
  | { kind: 'RuleCallsEntryMember'; from: string; entry: string }
  | { kind: 'MemberUnresolvable'; member: string; coordinate: string; reason: string }
  | { kind: 'MemberLockConflict'; member: string; capsule: string; conflict: string }
  | { kind: 'CalleeDoesNotServePeers'; member: string }
  | { kind: 'MemberNotAuthenticated'; member: string };

/** A refusal as plain data. `kind` tells which other fields it has. */
export type RefusalDetails = Cause & { code: (typeof CODES)[Cause['kind']]; line: number | undefined; fix: string };

/** The first reason why a roster is not admitted. It covers every member. */
export class RosterRefusal extends Error {
  override readonly name = 'RosterRefusal';
  readonly kind: RefusalDetails['kind'];
  readonly code: RefusalDetails['code'];
  /** In `roster.yaml`, from 1. */
  readonly line: number | undefined;
  /** One sentence. */
  readonly fix: string;
  readonly details: RefusalDetails;

  constructor(cause: Cause, line?: number, fix?: string) {
    const [message, usualFix] = explain(cause);
    super(message);
    this.kind = cause.kind;
    this.code = CODES[cause.kind];
    this.line = line;
    this.fix = fix ?? usualFix;
    this.details = { ...cause, code: this.code, line, fix: this.fix };
  }
}

function explain(cause: Cause): [message: string, fix: string] {
  switch (cause.kind) {
    case 'Malformed':
      return [cause.message, cause.keyPath ? `Correct ${cause.keyPath} in roster.yaml.` : 'Correct roster.yaml.'];
    case 'DuplicateMember':
      return [`More than one member is named ${quote(cause.member)}.`, 'Give each member a name of its own.'];
    case 'EntryNotDesignated':
      return ['No member is the entry member.', "Set `entry: true` on the one member that takes the crew's tasks."];
    case 'EntryDesignatedMoreThanOnce':
      return [
        `Several members claim to be the entry member: ${cause.members.map(quote).join(', ')}.`,
        'Keep `entry: true` on only one of them.',
      ];
    case 'UnknownMemberInRule':
      return [
        `The rule from ${quote(cause.from)} names ${quote(cause.unknown)}, which is not a member.`,
        `Correct the name in the rule, or add ${quote(cause.unknown)} to members.`,
      ];
    case 'RuleCallsEntryMember':
      return [
        `A rule lets ${quote(cause.from)} call the entry member ${quote(cause.entry)}, which no member may call.`,
        `Take ${quote(cause.entry)} out of the rule's \`to\` list, as a reply needs no rule.`,
      ];
    case 'MemberUnresolvable':
      return [
        `Member ${quote(cause.member)} cannot run ${printable(cause.coordinate)}: ${cause.reason.replace(/\.$/, '')}.`,
        `Pack a valid ${printable(cause.coordinate)} with \`crewline capsule pack DIR\`, or correct the member's capsule and version.`,
      ];
    case 'MemberLockConflict':
      return [
        `Member ${quote(cause.member)} disagrees with murmur.lock about ${quote(cause.capsule)}: ${cause.conflict}.`,
        'Restore the pinned capsule or, if the change is intended, run `crewline roster lock`.',
      ];
    case 'CalleeDoesNotServePeers':
      return [
        `A rule calls ${quote(cause.member)}, whose capsule does not accept tasks from peers.`,
        'Set `exports.peer_tasks.accept: true` in its murmur.yaml and pack it again, or take it out of every `to` list.',
      ];
    case 'MemberNotAuthenticated':
      return [
        `Member ${quote(cause.member)} does not require authentication, as all must once any member may call another.`,
        'Set `network.authentication.scheme: bearer` in its murmur.yaml and pack it again.',
      ];
  }
}

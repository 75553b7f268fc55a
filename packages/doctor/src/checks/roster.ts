import path from 'node:path';
import { admitProject, reportOn, ROSTER_FILE } from '@crewline/crew/project';
import { isBusError, type BusError } from '@crewline/protocol/wire';
import type { CheckContext } from '../check-context.ts';
import { isThere } from '../files.ts';
import { ok, skipped, warning, type Finding } from '../finding.ts';
import { count } from '../wording.ts';

export function checkRoster({ env, cwd }: CheckContext): Finding[] {
  if (cwd === undefined) return [skipped('the roster', 'the current folder no longer exists')];
  if (!isThere(path.join(cwd, ROSTER_FILE))) return [ok('I-ROS-002', `This folder has no ${ROSTER_FILE}.`)];
  try {
    const { members, overflows, warnings, leftOut } = reportOn(admitProject(cwd, { env }));
    return [
      ok('I-ROS-001', `The roster in this folder is admitted, with ${count(members.length, 'member')}.`),
      ...overflows.map(({ fix }, index) => warning('W-ROS-001', warnings[index] ?? '', fix)),
      ...(leftOut ? [warning('W-ROS-002', leftOut.message, leftOut.fix)] : []),
    ];
  } catch (failure) {
    if (isBusError(failure, 'roster_refused', 'invalid_lock')) return [refusal(failure)];
    throw failure;
  }
}

/** Its message begins with the code and ends with the fix, and a finding keeps both apart. */
function refusal({ message, details }: BusError): Finding {
  const [code, fix] = [String(details.code), String(details.fix)];
  const cause = message.replace(` Fix: ${fix}`, '').replace(code, 'The roster is refused');
  return { code, severity: 'error', message: cause, fix };
}

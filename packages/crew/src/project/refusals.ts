import { BusError } from '@crewline/protocol/wire';
import { LockError, RosterRefusal } from '@crewline/roster';
import { LOCK_FILE, ROSTER_FILE } from './files.ts';
import type { SourceRegistry } from './source-registry.ts';

const RELOCK =
  'If the change is intended, pin it with `crewline roster lock` or start with `crewline up --relock`; otherwise undo it.';

/** Turns what admission throws into the error that a command ends with. Anything else stays as it is. */
export function explain(error: unknown, registry?: SourceRegistry): unknown {
  if (error instanceof RosterRefusal) return refused(error, registry);
  if (!(error instanceof LockError)) return error;
  const fix = `Correct ${LOCK_FILE}, or delete it and run \`crewline roster lock\`.`;
  return new BusError('invalid_lock', `${error.code}: ${error.message} Fix: ${fix}`, { code: error.code, fix });
}

function refused({ code, line, message, details }: RosterRefusal, registry: SourceRegistry | undefined): BusError {
  const isConflict = details.kind === 'MemberLockConflict';
  const source = isConflict ? registry?.sourceOf.get(details.capsule) : undefined;
  const cause = isConflict && source !== undefined ? changedSource(source, details) : message;
  const fix = isConflict ? RELOCK : (registry?.fault?.fix ?? details.fix);
  const place = line === undefined ? '' : ` at ${ROSTER_FILE}:${line}`;
  const text = `${code}${place}: ${cause.replace(/^roster\.yaml, line \d+: /, '')} Fix: ${fix}`;
  return new BusError('roster_refused', text, { ...details, fix, ...(source !== undefined && { source }) });
}

function changedSource(source: string, { member, conflict }: { member: string; conflict: string }): string {
  const difference = conflict.replace('the stored archive has', 'the source packs to');
  return `The source of member "${member}", ${source}, has changed since ${LOCK_FILE} pinned it: ${difference}.`;
}

import { hash } from 'node:crypto';
import { BusError } from '@crewline/protocol/wire';
import type { EditContext } from './edit.ts';
import { toBeCreated, type FilePlan } from './plan-file.ts';

const HEADER = /^\/\/ Written by "crewline setup"\. Do not edit\. (\w+)\r?\n/;

/** The header holds a hash of the rest, so that any version's plugin can be told from one that a person has changed. */
function withHeader(source: string): string {
  return `// Written by "crewline setup". Do not edit. ${hash('sha256', source).slice(0, 16)}\n${source}`;
}

function isUntouched(text: string): boolean {
  // An editor or git may have added a BOM or changed the line ends.
  const plain = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return plain === withHeader(plain.replace(HEADER, ''));
}

/** Writes, replaces or deletes a plugin. A file that is not exactly as set-up wrote it is never changed. */
export function planPlugin(
  { path, source }: { path: string; source: string },
  before: string | undefined,
  { receipt }: EditContext,
  isRemoval: boolean,
): FilePlan {
  const plan = { path, before, receipt, hasSetAside: false, hasMovedHooks: false };
  if (before !== undefined && !isUntouched(before)) {
    const wasOurs = HEADER.test(before.trimStart());
    if (isRemoval && !wasOurs) return { ...plan, after: before, changes: [] };
    const cause = wasOurs ? 'has been edited since set-up wrote it' : 'was not written by Crewline';
    throw new BusError('file_unwritable', `${path} ${cause}. Move it away, and run this again.`, { file: path });
  }

  if (before === undefined && !isRemoval) receipt.created = toBeCreated(path);
  const after = isRemoval ? undefined : withHeader(source);
  const changes = after === before ? [] : [{ sign: isRemoval ? '-' : '+', at: 'plugin', value: 'crewline' } as const];
  return { ...plan, after, changes };
}

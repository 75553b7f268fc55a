// What Claude Code records of a conversation beside its hooks. Neither file is documented, so each may be absent.
import path from 'node:path';
import type { Environment } from '@crewline/home';
import type { TurnState, Watched } from '../adapter.ts';
import { valueAt } from '../setup/fields.ts';
import { folderFrom, userFolder } from '../setup/locations.ts';
import { askedOf } from '../status/asked.ts';
import { latestRecords, parseRecord, readTail } from '../status/read-tail.ts';

const MAX_SESSION_BYTES = 64 * 1024;

/** What it is waiting for while its user has a menu of their own open. */
const OWN_MENU = 'dialog open';

export function claudeFolder(env: Environment): string {
  return folderFrom(env, 'CLAUDE_CONFIG_DIR') ?? path.join(userFolder(env), '.claude');
}

/** Esc runs no hook and adds nothing to the transcript. Only the file that Claude keeps for each process shows it. */
export function readSession({ harness, env }: Watched): TurnState | undefined {
  const file = path.join(claudeFolder(env), 'sessions', `${harness.pid}.json`);
  const { status, waitingFor, statusUpdatedAt: at } = parseRecord(readTail(file, MAX_SESSION_BYTES)) ?? {};
  if (typeof at !== 'number') return undefined;
  if (status === 'idle' || status === 'busy') return { isOver: status === 'idle', at, dialog: null };
  if (status !== 'waiting') return undefined;
  if (waitingFor === OWN_MENU) return { isOver: false, at };
  const what = typeof waitingFor === 'string' ? waitingFor : 'input';
  return { isOver: false, at, dialog: askedOf('other', `Its terminal shows a dialog: ${what}.`) };
}

/** Only a subscription's limit has a known end. */
export function limitEndIn(transcript: string): number | undefined {
  const [latest] = latestRecords(transcript, /"quotaLimits"/);
  const seconds = valueAt(latest, ['quotaLimits', 'resetsAt']);
  return typeof seconds === 'number' && seconds * 1000 > Date.now() ? seconds * 1000 : undefined;
}

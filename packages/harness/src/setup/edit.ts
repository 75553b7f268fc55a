import { isFields } from './fields.ts';
import type { Receipt } from './receipts.ts';

/** One line of the diff. It is made from entries and not from lines of text, which may hold the user's secrets. */
export interface Change {
  sign: '+' | '-';
  at: string;
  value: unknown;
}

export interface EditContext {
  harness: string;
  launcher: string;
  /** Adding fills it in, and removing reads it. */
  receipt: Receipt;
}

export interface Edit {
  text: string;
  changes: Change[];
  hasSetAside: boolean;
  hasMovedHooks: boolean;
}

const HIDDEN = '…';

/** For an entry that the user wrote or may have added to: only the values that set-up itself would write are shown. */
export function withoutSecrets(entry: unknown, ours: Record<string, unknown>): unknown {
  if (!isFields(entry)) return HIDDEN;
  const isOurs = (key: string): boolean => JSON.stringify(entry[key]) === JSON.stringify(ours[key]);
  return Object.fromEntries(Object.keys(entry).map((key) => [key, isOurs(key) ? entry[key] : HIDDEN]));
}

/** The lines for one field of an entry that gets a new value. */
export function fieldChanges(at: string, hadValue: boolean, value: unknown): Change[] {
  const addition: Change = { sign: '+', at, value };
  return hadValue ? [{ sign: '-', at, value: HIDDEN }, addition] : [addition];
}

import path from 'node:path';
import type { Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { isFields } from './fields.ts';
import { readText } from './text-file.ts';

/** What a file's text cannot tell about how it was before set-up. */
export interface Receipt {
  /** Set-up found its entries there with no receipt, as after the home was deleted, so the rest is incomplete. */
  isIncomplete: boolean;
  /** The real paths of the file and folders that set-up made. */
  created?: { file: string; folders: string[] };
  /** The text of a file that held nothing but white space. */
  blank?: string;
  /** By location: the text of an object or list that was empty, or null for one that set-up made. */
  containers: Record<string, string | null>;
  /** By location: the text of an entry of the user's that one of ours took the place of. */
  setAside: Record<string, string>;
  /** The locations of entries that do not name the launcher, and so could as well be the user's. */
  added: string[];
}

/** By the path of the file. */
export type Receipts = Record<string, Receipt>;

export function newReceipt(isIncomplete: boolean): Receipt {
  return { isIncomplete, containers: {}, setAside: {}, added: [] };
}

export function receiptsFile(home: Home, harness: string): string {
  return path.join(home.receipts, `${harness}.json`);
}

export function readReceipts(home: Home, harness: string): Receipts {
  const file = receiptsFile(home, harness);
  const receipts = parseOrUndefined(readText(file) ?? '{}');
  if (isFields(receipts) && Object.values(receipts).every(isReceipt)) return receipts as Receipts;
  throw new BusError(
    'invalid_config',
    `${file}, where set-up notes what it changed, is damaged. Delete it and run this again: Crewline's entries can be told without it.`,
    { file },
  );
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isReceipt(value: unknown): boolean {
  return isFields(value) && isFields(value.containers) && isFields(value.setAside) && Array.isArray(value.added);
}

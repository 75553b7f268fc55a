import { randomUUID } from 'node:crypto';
import { DEFAULT_VAULT_WAIT_SECONDS } from '@crewline/protocol';
import type { Change, NoteKey, TaskRecord } from '@crewline/store';
import type { Confined } from '../access/confines.ts';
import type { Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { isUp, requireVault, vaultStateOf } from './vault-record.ts';

export async function newNoteKey(view: View, actor: Confined, vault: string): Promise<NoteKey> {
  return { vault: (await requireVault(view, vault, actor)).name, identifier: randomUUID() };
}

/** The record of a note that its vault has yet to write, as it will first read. */
export function unwrittenNote(key: NoteKey, { number, status, target }: TaskRecord): Change {
  const unwritten = { file: null, taskFolder: null, digest: null, refusal: null, steps: 0 };
  return {
    type: 'put-note',
    note: { ...key, ...unwritten, status: 'next', assignee: target, task: { number, status, target } },
  };
}

/** Waits for a vault that runs to write a new task's note. Gives a warning if it has not. */
export async function awaitNote({ store, journal }: Runtime, key: NoteKey, signal?: AbortSignal): Promise<string[]> {
  const isWritten = async (): Promise<boolean> => (await store.findNote(key))?.taskFolder !== null;
  async function isWaitOver(): Promise<boolean> {
    const vault = await store.findVault(key.vault);
    return !vault || !isUp(vault) || isWritten();
  }
  await journal.until('vaults', isWaitOver, { timeoutMs: DEFAULT_VAULT_WAIT_SECONDS * 1000, signal });
  const vault = await store.findVault(key.vault);
  if (!vault || (await isWritten())) return [];
  return [
    `The note is not written yet, and stays queued: the state of the vault ${vault.name} is ${vaultStateOf(vault)}.`,
  ];
}

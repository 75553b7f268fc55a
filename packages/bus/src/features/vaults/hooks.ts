import { randomUUID } from 'node:crypto';
import { DEFAULT_VAULT_WAIT_SECONDS, type Task } from '@crewline/protocol';
import type { Change, NoteKey, TaskRecord } from '@crewline/store';
import { refuseMember } from '../../core/access/edges.ts';
import { identifySender } from '../../core/agents/actor.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Hooks } from '../../engine/hooks.ts';
import type { View } from '../../engine/view.ts';
import { isUp, notePath, requireVault, vaultStateOf } from './vault-record.ts';

/** Keeps a task's note in step with what happens to the task on the bus. */
export const vaultHooks: Hooks = {
  async beforeTaskCreated(batch, { vault }, caller) {
    if (vault === undefined) return undefined;
    const sender = await identifySender(batch, caller);
    refuseMember(sender, 'write to a vault');
    const inNote = { vault: (await requireVault(batch, vault, sender)).name, identifier: randomUUID() };
    return { fields: { inNote }, changesFor: (task) => [unwrittenNote(inNote, task)] };
  },

  async afterTaskCreated(engine, answer, signal) {
    const { task, warnings } = answer;
    if (!task.vault) return answer;
    const key = { vault: task.vault.name, identifier: task.vault.identifier };
    const delays = await awaitNote(engine, key, signal);
    return { task: { ...task, vault: await whereNoted(engine.view, key) }, warnings: [...warnings, ...delays] };
  },

  onTaskStep: ({ inNote }, step) => (inNote ? [{ type: 'queue-note-step', note: inNote, step }] : []),

  describeTask: async (view, { inNote }) => (inNote ? { vault: await whereNoted(view, inNote) } : {}),
};

async function whereNoted(view: View, key: NoteKey): Promise<Task['vault']> {
  const [vault, note] = await view.read((store) => Promise.all([store.findVault(key.vault), store.findNote(key)]));
  return { name: key.vault, identifier: key.identifier, note: vault && note?.file ? notePath(vault, note.file) : null };
}

/** The record of a note that its vault has yet to write, as it will first read. */
function unwrittenNote(key: NoteKey, { number, status, target }: TaskRecord): Change {
  const unwritten = { file: null, taskFolder: null, digest: null, refusal: null, steps: 0 };
  return {
    type: 'put-note',
    note: { ...key, ...unwritten, status: 'next', assignee: target, task: { number, status, target } },
  };
}

/** Waits for a vault that runs to write a new task's note. Gives a warning if it has not. */
async function awaitNote({ store, journal }: Engine, key: NoteKey, signal?: AbortSignal): Promise<string[]> {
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

import { randomUUID } from 'node:crypto';
import { BusError, quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { VaultRecord } from '@crewline/store';
import { requireOperator } from '../../core/access/require-human.ts';
import { recognise } from '../../core/agents/actor.ts';
import { operatorRecord } from '../../core/agents/operator.ts';
import { bulletList, busNotice } from '../../core/mail/bus-notice.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import { retryUntilDone } from '../../engine/background.ts';
import { holdLost } from '../../engine/hold-lost.ts';
import { toPage } from '../../engine/paging.ts';
import type { View } from '../../engine/view.ts';
import { failCommandsInDoubt } from './answer-command.ts';
import { commandIdOf, commandNumberOf, findCommand } from './command-record.ts';
import { checkReach } from './command-sender.ts';
import { toNoteLink } from './note-record.ts';
import { checkCommand } from './refuse-edit.ts';
import { planRegistration } from './register.ts';
import { putVault, requireVault, vaultStateOf } from './vault-record.ts';

/** A command can carry a whole note. */
const COMMANDS_AT_ONCE = 16;

export async function* serveVault(
  runtime: Runtime,
  { name, controller: id, place, project }: ParsedInput<'serveVault'>,
  { caller, signal }: Call,
): AsyncIterable<Output<'serveVault'>> {
  const { store, journal } = runtime;
  const hold = randomUUID();
  await runtime.write(async (batch) => {
    const actor = await requireOperator(batch, caller, "run a vault's controller");
    const { vault, changes, isNew } = place
      ? await planRegistration(batch, actor, { name, place, project, runBy: 'command' })
      : { vault: await requireVault(batch, name), changes: [], isNew: false };
    // Only one daemon has a home at a time, so an earlier run of this site's is dead, even if it is still listed.
    const isLeftOver =
      vault.runBy === 'daemon' && vault.site === runtime.site && vault.controller?.daemon !== runtime.daemon;
    if (vault.controller?.daemon && vault.controller.id !== id && !isLeftOver) throw servedByAnother(vault);
    const held = { ...vault, controller: { id, daemon: runtime.daemon, hold }, health: null };
    changes.push(...(await failCommandsInDoubt(batch, held)));
    return { changes: [...changes, putVault(held, isNew ? 'vault.added' : 'vault.state')], result: undefined };
  });

  let position = -1;
  async function hasGrown(): Promise<boolean> {
    const before = position;
    position = await store.lastPosition();
    return position > before;
  }
  try {
    while (!signal?.aborted && (await journal.until('vaults', hasGrown, { signal }))) {
      const vault = await store.findVault(name);
      if (vault?.controller?.hold !== hold) return;
      if (vault.controller.daemon === null) throw holdLost();
      yield { state: vaultStateOf(vault) };
    }
  } finally {
    if (!journal.closed) await retryUntilDone(runtime, () => letGo(runtime, (controller) => controller.hold === hold));
  }
}

function servedByAnother({ name, place }: VaultRecord): BusError {
  return new BusError(
    'vault_taken',
    `Another controller serves the vault ${name}, on ${place.host}. Stop that first.`,
    {
      vault: name,
    },
  );
}

function letGo(
  runtime: Runtime,
  isOver: (controller: NonNullable<VaultRecord['controller']>, liveDaemons: (string | null)[]) => boolean,
): Promise<void> {
  return runtime.write(async (batch) => {
    const live = [runtime.daemon, ...(await batch.listDaemons())];
    const changes = (await batch.read((store) => store.listVaults())).flatMap(({ controller, ...vault }) =>
      controller?.daemon && isOver(controller, live)
        ? [putVault({ ...vault, controller: { ...controller, daemon: null } }, 'vault.state')]
        : [],
    );
    return { changes, result: undefined };
  });
}

/** A hold ends with the daemon that it was made through. */
export function recoverVaults(runtime: Runtime): Promise<void> {
  return letGo(runtime, ({ daemon }, live) => !live.includes(daemon));
}

/** The vault of a controller's call. Such a call is no sign that a person is there. */
export async function vaultOfController(
  view: View,
  { name, controller }: { name: string; controller: string },
  { caller }: Call,
): Promise<VaultRecord> {
  if ((await recognise(view, caller)).kind !== 'operator') await requireOperator(view, caller, 'act for a vault');
  const vault = await requireVault(view, name);
  if (vault.controller?.id !== controller) throw servedByAnother(vault);
  return vault;
}

export async function vaultNotes(
  { view, store }: Runtime,
  input: ParsedInput<'vaultNotes'>,
  call: Call,
): Promise<Output<'vaultNotes'>> {
  const { name } = await vaultOfController(view, input, call);
  const loaded = await store.listNotes(name, input.cursor ?? '', input.limit + 1);
  const { items, ...page } = toPage(loaded, input.limit, ({ identifier }) => identifier);
  return { notes: items.map(toNoteLink), ...page };
}

export async function vaultWork(
  { view, store }: Runtime,
  input: ParsedInput<'vaultWork'>,
  call: Call,
): Promise<Output<'vaultWork'>> {
  const { name, position, intent, folderId } = await vaultOfController(view, input, call);
  const after = Math.max(position, commandNumberOf(input.after ?? ''));
  // A command that names no vault would otherwise be run by those beyond its sender's token too.
  const due = (await store.listCommandsAwaiting(name)).filter((number) => number > after).slice(0, COMMANDS_AT_ONCE);
  const commands = await Promise.all(due.map((number) => findCommand(view, commandIdOf(number))));
  return {
    commands: commands.map(({ number, command }) => ({ id: commandIdOf(number), command })),
    // Read second, so that a command never comes before the note of a task that is older.
    behind: await store.listNotesBehind(name),
    intent,
    folderId,
  };
}

export function reportVault(
  runtime: Runtime,
  input: ParsedInput<'reportVault'>,
  call: Call,
): Promise<Output<'reportVault'>> {
  return runtime.write(async (batch) => {
    const before = await vaultOfController(batch, input, call);
    if (input.intent) {
      await checkReach(batch, before, input.intent);
      await checkCommand(batch, before, input.intent);
    }
    const { health = before.health, folderId = before.folderId, intent = before.intent } = input;
    const vault = { ...before, health, folderId, intent };
    const state = vaultStateOf(vault);
    const hasChanged = state !== vaultStateOf(before);
    const changes = [putVault(vault, hasChanged || input.health ? 'vault.state' : undefined)];
    if (hasChanged && state === 'outage') {
      const body = `${health?.outage ?? ''}\n\nNo task was cancelled, and its commands wait until it is back.\n`;
      const subject = `The vault ${vault.name} has an outage`;
      changes.push(...busNotice(batch, await operatorRecord(batch), { subject, body }));
    }
    const known = new Set(before.health?.problems.filter(({ isDuplicate }) => isDuplicate).map(({ note }) => note));
    const twins = health?.problems.filter(({ note, isDuplicate }) => isDuplicate && !known.has(note)) ?? [];
    // What is there when a controller starts has been told of before, or was shown by the command that started it.
    if (before.health && twins.length > 0) {
      const body = `These are left alone, and their tasks do not follow them, until only one of each is left:\n\n${bulletList(twins.map(({ note }) => quote(note)))}\n`;
      const subject = `The vault ${vault.name} has duplicate notes`;
      changes.push(...busNotice(batch, await operatorRecord(batch), { subject, body }));
    }
    return { changes, result: {} };
  });
}

import path from 'node:path';
import { locateHome, readDaemonSettings } from '@crewline/home';
import {
  BusError,
  DEFAULT_TASK_DIR,
  parseDuration,
  parseJson,
  quote,
  type Input,
  type Output,
} from '@crewline/protocol/wire';
import { addKeyOption } from '../input/options.ts';
import { readText } from '../input/read-text.ts';
import { holdFor, timeoutSeconds } from '../input/wait-options.ts';
import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { activityBlocks, commandBlocks, vaultBlocks } from '../views/vaults.ts';

interface PlaceOptions {
  taskDir: string;
  project?: string;
}

export function addVaultCommands(program: CrewlineCommand, session: Session): void {
  const vault = program
    .command('vault')
    .description('keep tasks as Markdown notes, in Obsidian for one')
    .examples('vault add home ~/Notes', 'task create bo "Fix the login" --vault home', 'vault list');
  addServingCommands(vault, session);
  addSubmittingCommands(vault, session);
}

function addServingCommands(vault: CrewlineCommand, session: Session): void {
  const { output } = session;
  const placeCommand = (name: string): CrewlineCommand =>
    vault
      .command(name)
      .argument('<name>', 'lower-case letters, digits and hyphens')
      .argument('<dir>', "the vault's folder")
      .option('--task-dir <dir>', 'the folder of task notes within it', DEFAULT_TASK_DIR)
      .option('--project <name>', "read assignees in this project (default: this folder's)");

  placeCommand('add')
    .description('register a vault; the daemon runs its controller from then on')
    .examples('vault add home ~/Notes', 'vault add work ~/Work --task-dir "24 Tasks" --project shop')
    .action(async (name: string, dir: string, options: PlaceOptions) => {
      const added = await session.bus.addVault({ ...options, name, folder: path.resolve(dir) });
      await output.show(added, () => vaultBlocks([added.vault]));
    });

  placeCommand('run')
    .description("run a vault's controller in the foreground, for notes on another machine than the daemon")
    .examples('vault run home ~/Notes')
    .action(async (name: string, dir: string, { taskDir, project }: PlaceOptions) => {
      const signal = session.untilInterrupted();
      const { locateVault, runController } = await import('@crewline/vault');
      const place = await locateVault(path.resolve(dir), taskDir);
      const { noteGrace } = readDaemonSettings(locateHome(session.env), session.env);
      const ending = await runController({
        graceMs: noteGrace === undefined ? undefined : parseDuration(noteGrace),
        bus: session.bus,
        name,
        place,
        registration: { project },
        signal,
        onError: (error) => void output.note([styled('red', 'Trying again: '), (error as Error).message]),
        // Serving the notes matters more than whoever has stopped reading about it.
        onActivity: (activity) =>
          void output.show(activity, () => activityBlocks(name, place, activity)).catch(() => undefined),
      });
      if (ending === 'removed') throw new BusError('unknown_vault', `The vault ${name} was removed. Its notes stay.`);
    });

  vault
    .command('list')
    .description("show each vault's state, backlog and problem notes")
    .examples('vault list')
    .action(async () => {
      const listed = await session.bus.vaults({});
      await output.show(listed, () => (listed.vaults.length === 0 ? ['No vaults.'] : vaultBlocks(listed.vaults)));
    });

  vault
    .command('remove')
    .description('stop serving a vault; its notes and tasks stay as they are')
    .argument('<name>', 'the vault')
    .examples('vault remove home')
    .action(async (name: string) => {
      const removed = await session.bus.removeVault({ name });
      await output.show(removed, () => [
        ['Removed ', styled('cyan', name), `. Its notes stay in ${removed.vault.folder}.`],
        'Under this name they go on with their tasks again. Under another, they would make new ones.',
      ]);
      await output.warn(removed.warnings);
    });
}

function addSubmittingCommands(vault: CrewlineCommand, session: Session): void {
  const { output } = session;
  const isEnded = ({ command }: Output<'vaultCommand'>): boolean => command.status !== 'queued';
  const awaitOutcome = (id: string, seconds: number): Promise<Output<'vaultCommand'>> =>
    output.whileWaiting(
      `Waiting for ${id}`,
      holdFor(seconds, (wait) => session.bus.vaultCommand({ id, wait }), isEnded),
    );
  async function show(answer: Output<'vaultCommand'>): Promise<void> {
    if (!isEnded(answer)) throw stillQueued(answer);
    await output.show(answer, () => commandBlocks(answer.command));
    await output.warn(answer.warnings);
  }

  addKeyOption(vault.command('submit'), 'command')
    .description('give a command in JSON to the vault that owns it, and print the outcome; exits 4 if it stays queued')
    .argument('<file>', '- reads standard input')
    .option('--timeout <duration>', 'wait this long, for a vault that is down too')
    .examples('vault submit vote.json', 'vault submit - --key vote-7')
    .action(async (file: string, { timeout, key }: { timeout?: string; key?: string }) => {
      const seconds = timeout === undefined ? undefined : timeoutSeconds(timeout);
      const command = { ...parseCommand(await readText(file)), ...(seconds !== undefined && { wait: 0 }) };
      const submitted = await session.bus.submitVaultCommand(command, { key });
      await show(seconds === undefined ? submitted : await awaitOutcome(submitted.command.id, seconds));
    });

  vault
    .command('outcome')
    .description("print a command's outcome; exits 4 while it is queued")
    .argument('<id>', 'the command, as submit printed it')
    .option('--timeout <duration>', 'wait this long for it')
    .examples('vault outcome c7 --timeout 10m')
    .action(async (id: string, { timeout = '0s' }: { timeout?: string }) =>
      show(await awaitOutcome(id, timeoutSeconds(timeout))),
    );
}

/** Its fields are the daemon's to check. */
function parseCommand(text: string): Input<'submitVaultCommand'> {
  let cause = 'it is no object';
  try {
    const value: unknown = parseJson(text.replace(/^\uFEFF/, ''));
    if (typeof value === 'object' && value !== null && !Array.isArray(value))
      return value as Input<'submitVaultCommand'>;
  } catch (error) {
    cause = (error as Error).message;
  }
  throw new BusError(
    'invalid_input',
    `That is not a command in JSON (${quote(cause)}). Give one object with an "operation" and a "taskIdentifier".`,
  );
}

function stillQueued(answer: Output<'vaultCommand'>): BusError {
  const { id, awaiting } = answer.command;
  const states = awaiting.map(({ vault, state }) => `${vault} (${state})`).join(', ');
  return new BusError(
    'command_queued',
    `The command ${id} stays queued for the vault ${states}, so do not submit it again. Its outcome comes by mail, and from: crewline vault outcome ${id}`,
    answer,
  );
}

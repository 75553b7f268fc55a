import path from 'node:path';
import { textField } from '../hooks/common-dialect.ts';
import type { Launch, LaunchRequest, TurnReport } from '../launch/launch.ts';
import { withStandingWait } from '../launch/prompt-text.ts';
import { recordsIn } from '../launch/worker.ts';
import type { SettingsFile } from '../setup/blockers.ts';
import { isFields } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';
import { codexFolder } from './folder.ts';
import { codexServer } from './install.ts';

/** Gives no hooks: Codex runs those only once a person has trusted them, or with the check off for everybody's. */
export function launchCodex({ mode, prompt, args, launcher, env, worker }: LaunchRequest): Launch {
  const flags = [...args, ...serverFlags(launcher)];
  const common = { env: {}, files: {}, needsSetup: false };
  if (mode === 'turn' && worker) {
    const isWidened = !mayWrite(worker.readSettings(path.join(codexFolder(env), 'config.toml')), args);
    const sandbox = isWidened ? ['-c', 'sandbox_mode="workspace-write"'] : [];
    const resume = worker.conversation === undefined ? [] : ['resume', worker.conversation];
    const grants = isWidened ? ['edit files where it works', 'run commands in its sandbox'] : [];
    return {
      ...common,
      command: ['codex', 'exec', ...sandbox, ...flags, '--json', ...resume, '-'],
      input: prompt,
      grants,
      readTurn,
    };
  }
  return mode === 'turn'
    ? { ...common, command: ['codex', 'exec', ...flags, '--ephemeral', '-'], input: prompt }
    : // The shared server would run the tools with another terminal's environment, and so as another agent.
      { ...common, command: ['codex', ...flags, '--no-daemon', '--', withStandingWait(prompt)] };
}

/** Whether the person has chosen a sandbox that can write, or has chosen one for workers. */
function mayWrite(config: SettingsFile, args: readonly string[]): boolean {
  const mode = config.get(['sandbox_mode']);
  const isChosen = args.some((arg) => /^(-s$|--sandbox|sandbox_mode=)/.test(arg));
  return isChosen || mode === 'workspace-write' || mode === 'danger-full-access';
}

function readTurn(output: string): TurnReport {
  const records = recordsIn(output);
  const items = records.map(({ item }) => item).filter(isFields);
  return {
    conversation: textField(records.find(({ type }) => type === 'thread.started') ?? {}, 'thread_id'),
    isLost: /no rollout found|thread not found/i.test(output) && records.length === 0,
    denied: items.flatMap((item) => deniedIn(item, output)),
    lastWords: textField(items.findLast(({ type }) => type === 'agent_message') ?? {}, 'text'),
  };
}

/**
 * Codex marks no call as denied. A command that was refused has no exit code, and a refused patch is logged apart. One
 * that fails in the sandbox is not printed at all, but its model is told to ask again for approval.
 */
function deniedIn(item: Fields, output: string): string[] {
  if (item.status !== 'failed' && item.status !== 'declined') return [];
  if (item.type === 'command_execution') return item.exit_code === null ? [textField(item, 'command') ?? ''] : [];
  if (item.type !== 'file_change' || !output.includes('file change approval is not supported')) return [];
  const changes = Array.isArray(item.changes) ? item.changes.filter(isFields) : [];
  return changes.map((change) => `apply_patch(${textField(change, 'path') ?? ''})`);
}

function serverFlags(launcher: string): string[] {
  const { at, fields } = codexServer(launcher);
  // Unless the server is required, Codex starts the turn without it.
  return Object.entries({ ...fields, enabled: true, required: true }).flatMap(([key, value]) => [
    '-c',
    // These values are spelled alike in JSON and TOML.
    `${[...at, key].join('.')}=${JSON.stringify(value)}`,
  ]);
}

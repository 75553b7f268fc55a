import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { textField } from '../hooks/common-dialect.ts';
import { type Launch, type LaunchRequest, type TurnReport } from '../launch/launch.ts';
import { withStandingWait } from '../launch/prompt-text.ts';
import { recordsIn } from '../launch/worker.ts';
import { isFields } from '../setup/fields.ts';
import { codexFolder } from './folder.ts';
import { codexServer } from './install.ts';

/** Gives no hooks: Codex runs those only once a person has trusted them, or with the check off for everybody's. */
export function launchCodex({ mode, prompt, args, launcher, env, worker }: LaunchRequest): Launch {
  const flags = [...args, ...serverFlags(launcher)];
  const common = { env: {}, files: {}, needsSetup: false };
  if (mode === 'turn' && worker) {
    const isWidened = !mayWrite(env, args);
    const sandbox = isWidened ? ['-c', 'sandbox_mode="workspace-write"'] : [];
    const resume = worker.conversation === undefined ? [] : ['resume', worker.conversation];
    const grants = isWidened ? ['edit files in its own worktree, and run commands in its sandbox'] : [];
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
function mayWrite(env: Environment, args: readonly string[]): boolean {
  const config = path.join(codexFolder(env), 'config.toml');
  const [topLevel = ''] = (fs.existsSync(config) ? fs.readFileSync(config, 'utf8') : '').split(/^\s*\[/m);
  const isChosen = args.some((arg) => /^(-s$|--sandbox|sandbox_mode=)/.test(arg));
  return isChosen || /^\s*sandbox_mode\s*=\s*["'](workspace-write|danger-full-access)/m.test(topLevel);
}

function readTurn(output: string): TurnReport {
  const records = recordsIn(output);
  const items = records.map(({ item }) => item).filter(isFields);
  return {
    conversation: textField(records.find(({ type }) => type === 'thread.started') ?? {}, 'thread_id'),
    isLost: /no rollout found|thread not found/i.test(output) && records.length === 0,
    lastWords: textField(items.findLast(({ type }) => type === 'agent_message') ?? {}, 'text'),
  };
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

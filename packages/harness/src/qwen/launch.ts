import path from 'node:path';
import type { Environment } from '@crewline/home';
import type { Launch, LaunchRequest, Worker } from '../launch/launch.ts';
import { allowRulesOf, grantsOf, newConversationId, readResult } from '../launch/worker.ts';
import { settingsFile } from './install.ts';

export function launchQwen({ mode, prompt, args, env, worker }: LaunchRequest): Launch {
  const common = { env: {}, files: {}, needsSetup: true };
  if (mode === 'window') return { ...common, command: ['qwen', ...args, '-i', prompt] };
  if (!worker) return { ...common, command: ['qwen', ...args, '--output-format', 'text'], input: prompt };

  const conversation = worker.conversation ?? newConversationId();
  const session = [worker.conversation === undefined ? '--session-id' : '--resume', conversation];
  // A headless run switches off each of these tools that no rule names by its own name.
  const rules = allowRulesOf(worker, ['write_file', 'edit'], 'run_shell_command').map(
    (rule) => `--allowed-tools=${rule}`,
  );
  return {
    ...common,
    command: ['qwen', ...args, ...modeFlags(worker, args, env), ...rules, ...session, '--output-format', 'stream-json'],
    input: prompt,
    grants: grantsOf(worker.check),
    conversation,
    readTurn: (output) => readResult(output, 'No saved session found'),
  };
}

/** Where the person has chosen no mode, a model would decide what else the worker may do. */
function modeFlags({ readSettings, folder }: Worker, args: readonly string[], env: Environment): string[] {
  const files = [settingsFile(env), path.join(folder, '.qwen/settings.json')];
  const isChosen =
    args.some((arg) => /^(-y$|--yolo|--approval-mode)/.test(arg)) ||
    files.some((file) => readSettings(file).get(['tools', 'approvalMode']) !== undefined);
  return isChosen ? [] : ['--approval-mode=default'];
}

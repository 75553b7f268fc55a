import type { Launch, LaunchRequest } from '../launch/launch.ts';
import { allowRulesOf, grantsOf, newConversationId, readResult } from '../launch/worker.ts';

export function launchQwen({ mode, prompt, args, worker }: LaunchRequest): Launch {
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
    command: ['qwen', ...args, ...rules, ...session, '--output-format', 'stream-json'],
    input: prompt,
    grants: grantsOf(worker.check),
    conversation,
    readTurn: (output) => readResult(output, 'No saved session found'),
  };
}

import { textField } from '../hooks/common-dialect.ts';
import type { Launch, LaunchRequest, TurnReport } from '../launch/launch.ts';
import { callText, newConversationId, recordsIn } from '../launch/worker.ts';
import { isFields, valueAt } from '../setup/fields.ts';

/**
 * Grants nothing. OpenCode allows edits in its folder and commands unless the person has a rule against them, and a rule
 * of ours would outrank that one.
 */
export function launchOpenCode({ mode, prompt, args, worker }: LaunchRequest): Launch {
  const common = {
    env: {},
    files: {},
    needsSetup: true,
    warning: 'Unless your own rules forbid it, OpenCode can run any command and edit any checkout of this repository.',
  };
  // The shared server would run the tools with another terminal's environment, and so as another agent.
  const flags = ['--standalone', ...args];
  if (mode === 'window') return { ...common, command: ['opencode', ...flags, '--prompt', prompt] };
  const command = ['opencode', 'run', ...flags];
  if (!worker) return { ...common, command, input: prompt };
  // It makes a conversation that it does not find.
  const conversation = worker.conversation ?? `ses_${newConversationId().replaceAll('-', '')}`;
  return {
    ...common,
    command: [...command, '--format', 'json', '--session', conversation],
    input: prompt,
    conversation,
    readTurn,
  };
}

function readTurn(output: string): TurnReport {
  const parts = recordsIn(output)
    .map(({ part }) => part)
    .filter(isFields);
  return {
    denied: parts
      .filter((part) =>
        /cannot ask the user for permission|^Permission denied/.test(String(valueAt(part, ['state', 'error']))),
      )
      .map((part) => callText(part.tool, valueAt(part, ['state', 'input']))),
    lastWords: textField(parts.findLast(({ type }) => type === 'text') ?? {}, 'text'),
  };
}

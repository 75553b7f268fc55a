import type { Launch, LaunchRequest } from '../launch/launch.ts';
import { newConversationId } from '../launch/worker.ts';

export function launchPi({ mode, prompt, args, worker }: LaunchRequest): Launch {
  const common = {
    env: {},
    files: {},
    needsSetup: true,
    warning: 'pi asks no permission for anything. It can run any command and change any file that you can.',
  };
  if (mode === 'window') return { ...common, command: ['pi', ...args, '--', prompt] };
  if (!worker) return { ...common, command: ['pi', ...args, '--no-session', '-p'], input: prompt };
  // It makes a conversation that it does not find, and its plugin reports its last words.
  const conversation = worker.conversation ?? newConversationId();
  return { ...common, command: ['pi', ...args, '--session-id', conversation, '-p'], input: prompt, conversation };
}

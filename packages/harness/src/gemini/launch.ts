import type { Launch, LaunchRequest } from '../launch/launch.ts';
import { withStandingWait } from '../launch/prompt-text.ts';
import { commandsOf, grantsOf, newConversationId } from '../launch/worker.ts';

/**
 * Needs set-up. Gemini takes a server from no flag, skips a settings file named by a variable unless root owns it,
 * and in another home would lose the user's sign-in and policies.
 */
export function launchGemini({ mode, prompt, args, worker }: LaunchRequest): Launch {
  const common = { env: {}, files: {}, needsSetup: true };
  if (mode === 'turn' && worker) {
    const conversation = worker.conversation ?? newConversationId();
    const session = [worker.conversation === undefined ? '--session-id' : '--resume', conversation];
    // Its edit tools reach only its own folder.
    const edits = args.some((arg) => /^(-y$|--yolo|--approval-mode)/.test(arg)) ? [] : ['--approval-mode', 'auto_edit'];
    const commands = commandsOf(worker.check).map((each) => `--allowed-tools=run_shell_command(${each})`);
    return {
      ...common,
      command: ['gemini', ...args, ...edits, ...commands, ...session, '-p', prompt],
      grants: grantsOf(worker.check),
      conversation,
      readTurn: (output) => ({ isLost: output.includes('Error resuming session') }),
    };
  }
  return mode === 'turn'
    ? { ...common, command: ['gemini', ...args, '-p', prompt] }
    : { ...common, command: ['gemini', ...args, '-i', withStandingWait(prompt)] };
}

import type { Launch, LaunchRequest } from '../launch/launch.ts';
import { withStandingWait } from '../launch/prompt-text.ts';

/**
 * Needs set-up. Gemini takes a server from no flag, skips a settings file named by a variable unless root owns it,
 * and in another home would lose the user's sign-in and policies.
 */
export function launchGemini({ mode, prompt, args }: LaunchRequest): Launch {
  const common = { env: {}, files: {}, needsSetup: true };
  return mode === 'turn'
    ? { ...common, command: ['gemini', ...args, '-p', prompt] }
    : { ...common, command: ['gemini', ...args, '-i', withStandingWait(prompt)] };
}

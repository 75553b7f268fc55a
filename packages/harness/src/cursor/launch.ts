import type { Launch, LaunchRequest } from '../launch/launch.ts';
import { withStandingWait } from '../launch/prompt-text.ts';

// From documentation alone: none of this has been run against Cursor.

/** Needs set-up, since Cursor reads its servers only from the user's folder and the project's. */
export function launchCursor({ mode, prompt, args }: LaunchRequest): Launch {
  const ending = mode === 'turn' ? ['-p', '--', prompt] : ['--', withStandingWait(prompt)];
  return { command: ['cursor-agent', ...args, ...ending], env: {}, files: {}, needsSetup: true };
}

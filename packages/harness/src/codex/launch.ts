import type { Launch, LaunchRequest } from '../launch/launch.ts';
import { withStandingWait } from '../launch/prompt-text.ts';
import { codexServer } from './install.ts';

/** Gives no hooks: Codex runs those only once a person has trusted them, or with the check off for everybody's. */
export function launchCodex({ mode, prompt, args, launcher }: LaunchRequest): Launch {
  const flags = [...args, ...serverFlags(launcher)];
  const common = { env: {}, files: {}, needsSetup: false };
  return mode === 'turn'
    ? { ...common, command: ['codex', 'exec', ...flags, '--ephemeral', '-'], input: prompt }
    : // The shared server would run the tools with another terminal's environment, and so as another agent.
      { ...common, command: ['codex', ...flags, '--no-daemon', '--', withStandingWait(prompt)] };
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

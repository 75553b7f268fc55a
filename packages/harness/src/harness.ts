import type { Exceptions } from './abilities.ts';
import type { HarnessAdapter } from './adapter.ts';
import type { Launch, LaunchRequest } from './launch/launch.ts';
import type { Installer } from './setup/installer.ts';

/** Everything that Crewline knows about one coding agent. */
export interface Harness extends HarnessAdapter {
  installer: Installer;
  launch: (request: LaunchRequest) => Launch;
  exceptions: Exceptions;
}

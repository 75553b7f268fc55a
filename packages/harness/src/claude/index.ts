import type { Harness } from '../harness.ts';
import { claudeAdapter } from './adapter.ts';
import { claudeInstaller } from './install.ts';
import { launchClaude } from './launch.ts';

export const claude: Harness = { ...claudeAdapter, installer: claudeInstaller, launch: launchClaude, exceptions: {} };

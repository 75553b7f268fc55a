import type { Harness } from '../harness.ts';
import { codexAdapter } from './adapter.ts';
import { codexInstaller } from './install.ts';
import { launchCodex } from './launch.ts';

export const codex: Harness = {
  ...codexAdapter,
  installer: codexInstaller,
  launch: launchCodex,
  exceptions: {
    keepsAliasOnClear: 'Its conversations share one server, so a cleared one is a new agent.',
    keepsSubagentsApart: 'No story runs its subagents. By design one is shown the mail, which stays unread.',
    wakesAfterEsc: 'It holds a notice back until your next turn.',
  },
};

import { NO_LIMIT_END } from '../abilities.ts';
import type { Harness } from '../harness.ts';
import { opencodeAdapter } from './adapter.ts';
import { opencodeInstaller } from './install.ts';
import { launchOpenCode } from './launch.ts';

export const opencode: Harness = {
  ...opencodeAdapter,
  installer: opencodeInstaller,
  launch: launchOpenCode,
  exceptions: {
    staysInWorktree:
      'By default it runs any command and edits any checkout of its repository, and `spawn` and `run` warn of that.',
    keepsAliasOnClear: '`/new` opens another tab, which is another agent.',
    takesNudge: 'Its server does not know the pane of a conversation. Mail wakes it instead.',
    knowsLimitEnd: NO_LIMIT_END,
    answersQuestions: 'A question is only shown.',
  },
};

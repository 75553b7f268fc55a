import { NO_LIMIT_END } from '../abilities.ts';
import type { Harness } from '../harness.ts';
import { piAdapter } from './adapter.ts';
import { piInstaller } from './install.ts';
import { launchPi } from './launch.ts';

const NO_DIALOGS = 'It asks no permission for anything, and `spawn` and `run` warn of that.';

export const pi: Harness = {
  ...piAdapter,
  installer: piInstaller,
  launch: launchPi,
  exceptions: {
    keepsSubagentsApart: 'It has no subagents.',
    knowsLimitEnd: NO_LIMIT_END,
    showsPrompts: NO_DIALOGS,
    takesAnswers: NO_DIALOGS,
    answersQuestions: NO_DIALOGS,
    staysInWorktree: NO_DIALOGS,
  },
};

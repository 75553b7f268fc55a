import { NO_LIMIT_END } from '../abilities.ts';
import type { Harness } from '../harness.ts';
import { copilotAdapter } from './adapter.ts';
import { copilotInstaller } from './install.ts';
import { launchCopilot } from './launch.ts';

export const copilot: Harness = {
  ...copilotAdapter,
  installer: copilotInstaller,
  launch: launchCopilot,
  exceptions: {
    takesAnswers:
      "Only an extension that you let decide every permission may answer a dialog, and Crewline's does not ask for that.",
    givesLastWords: 'Only headless. Its hook is not given them.',
    knowsLimitEnd: NO_LIMIT_END,
    answersQuestions: 'A question is not shown.',
  },
};

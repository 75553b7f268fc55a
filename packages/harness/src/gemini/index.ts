import { NO_LIMIT_END } from '../abilities.ts';
import type { Harness } from '../harness.ts';
import { geminiAdapter } from './adapter.ts';
import { geminiInstaller } from './install.ts';
import { launchGemini } from './launch.ts';

const NO_WAKE = 'Nothing outside can start its turn. It gets the tmux badge and `nudge`.';
const NO_FAILURE_HOOK = 'Only headless. In a terminal it looks `working`, and `unknown` after five minutes.';
const ONLY_WATCHES = 'Its hook can only watch a dialog.';

export const gemini: Harness = {
  ...geminiAdapter,
  installer: geminiInstaller,
  launch: launchGemini,
  exceptions: {
    keepsSubagentsApart: "Crewline does not tell a subagent's calls from its parent's.",
    wakes: NO_WAKE,
    wakesAfterEsc: NO_WAKE,
    reportsEsc: 'No hook runs, so it looks `working`, and `unknown` after five minutes.',
    recoversFromLimit: NO_FAILURE_HOOK,
    reportsSignIn: NO_FAILURE_HOOK,
    knowsLimitEnd: NO_LIMIT_END,
    takesAnswers: ONLY_WATCHES,
    answersQuestions: ONLY_WATCHES,
  },
};

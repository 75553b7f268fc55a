import { NO_LIMIT_END } from '../abilities.ts';
import type { Harness } from '../harness.ts';
import { qwenAdapter } from './adapter.ts';
import { qwenInstaller } from './install.ts';
import { launchQwen } from './launch.ts';

const HOOK_HIDES_DIALOG = 'It opens a dialog only after its hooks have ended, so a hook that waited would hide it.';

export const qwen: Harness = {
  ...qwenAdapter,
  installer: qwenInstaller,
  launch: launchQwen,
  exceptions: {
    knowsLimitEnd: NO_LIMIT_END,
    takesAnswers: HOOK_HIDES_DIALOG,
    answersQuestions: HOOK_HIDES_DIALOG,
  },
};

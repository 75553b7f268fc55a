/** What each key is for, as a command's help says it. */
export const PROJECT_KEYS = {
  check: 'the shell command that must pass before work lands',
  checkTimeout: 'how long the set-up and the check may each take',
  setup: 'the shell command that makes a new checkout ready to build',
  landOn: 'the branch that work lands on',
  fallback: 'the harness that takes over from one at a long usage limit',
} as const;

export type ProjectKey = keyof typeof PROJECT_KEYS;
export type ProjectSettings = Partial<Record<ProjectKey, string>>;

export const DEFAULT_LAND_ON = 'crewline/landed';
export const DEFAULT_CHECK_TIMEOUT = '30m';

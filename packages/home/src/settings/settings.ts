/** What `config.json` in the home can set. */
export interface Settings {
  /** Whether a project that `projects` does not name takes part. */
  projectDefault: 'on' | 'off';
  /** By project key, which for a folder outside git is its real path. */
  projects: Record<string, 'on' | 'off'>;
  /** How often one agent may be woken or have its turn continued. */
  wakeBudget: { perTenMinutes: number; withoutPerson: number };
  /** What happens to an edit or a commit of a file that another agent has reserved. */
  editGuard: 'deny_once' | 'deny' | 'off';
  /** How the station tells of mail for the operator. */
  notify?: 'off' | 'bell' | 'desktop';
}

export const DEFAULT_SETTINGS: Settings = {
  projectDefault: 'on',
  projects: {},
  wakeBudget: { perTenMinutes: 12, withoutPerson: 30 },
  editGuard: 'deny_once',
};

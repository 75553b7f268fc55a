import type { ProjectSettings } from './project-settings.ts';

/** What `config.json` in the home can set. Each comment is a line in the manual. */
export interface Settings {
  /** Whether a project that `projects` does not cover takes part. */
  projectDefault: 'on' | 'off';
  /** Whether a project takes part, by its key or a folder's real path. */
  projects: Record<string, 'on' | 'off'>;
  /** What `crewline project set` has stored for each project, by its key. */
  projectSettings: Record<string, ProjectSettings>;
  /** For each harness, by its name, the arguments that `spawn` and `run` add when they start it. */
  harnessArgs: Record<string, string[]>;
  /** How often one agent may be woken or have its turn continued. */
  wakeBudget: {
    /** Wake-ups and continued turns for one agent in ten minutes. */
    perTenMinutes: number;
    /** Wake-ups and continued turns for one agent since the last word from a person. */
    withoutPerson: number;
  };
  /** How the bus deals with an agent that has stopped. */
  recovery: {
    /** How long after the end of a usage limit its agent is woken. */
    cushionSeconds: number;
    /** The pause before a failed turn is tried again. It doubles with each failure, up to 60 times this. */
    firstRetrySeconds: number;
    /** How long an agent may be silent with a task before it is reminded, and again before you are told. */
    noProgressSeconds: number;
  };
  /** Whether `crewline answer` can answer your agents' prompts. `crewline setup --answers` sets it. */
  answers: 'on' | 'off';
  /** What happens to an edit or a commit of a file that another agent has reserved. `"deny-once"` works too. */
  editGuard: 'deny_once' | 'deny' | 'off';
  /** Whether a git command is denied if it would harm another agent's uncommitted work. */
  gitGuard: 'on' | 'off';
  /** The bounds of the snapshots of uncommitted work. */
  snapshots: {
    /** A larger file is left out of a snapshot, and named. */
    fileMegabytes: number;
    /** Past this the oldest snapshots are removed. One snapshot may take a quarter of it. */
    totalMegabytes: number;
    /** How long a snapshot is kept. */
    days: number;
  };
  /**
   * How the station tells of your mail.
   * @defaultValue "off"
   */
  notify?: 'off' | 'bell' | 'desktop';
}

export const DEFAULT_SETTINGS: Settings = {
  projectDefault: 'on',
  projects: {},
  projectSettings: {},
  harnessArgs: {},
  wakeBudget: { perTenMinutes: 12, withoutPerson: 30 },
  recovery: { cushionSeconds: 15, firstRetrySeconds: 60, noProgressSeconds: 900 },
  answers: 'off',
  gitGuard: 'on',
  snapshots: { fileMegabytes: 25, totalMegabytes: 1000, days: 14 },
  editGuard: 'deny',
};

export interface LoginProject {
  name: string;
  /** Null while no repository has claimed the name on that bus. */
  key: string | null;
}

/** What `crewline login` remembers of one remote bus. */
export interface Login {
  /** Without a trailing slash. */
  url: string;
  token: string;
  /** The certificates to trust, as PEM, where the system's are not the ones. */
  ca?: string;
  /** Empty for a token that covers every folder. */
  projects: LoginProject[];
}

/** The login that a folder of this project is under. The most exact claim wins. */
export function loginFor(logins: readonly Login[], folder: { key: string; name: string }): Login | undefined {
  const claiming = (matches: (project: LoginProject) => boolean): Login | undefined =>
    logins.find(({ projects }) => projects.some(matches));
  return (
    claiming(({ key }) => key === folder.key) ??
    claiming(({ key, name }) => key === null && name === folder.name) ??
    logins.find(({ projects }) => projects.length === 0)
  );
}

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

/** The login that a folder of this project is under. It goes by the project's keys, and never by its name. */
export function loginFor(
  logins: readonly Login[],
  folder: { key: string; name?: string; keys?: readonly string[] },
): Login | undefined {
  const claiming = (key: string): Login | undefined =>
    logins.find(({ projects }) => projects.some((project) => project.key === key));
  return (
    (folder.keys ?? [folder.key]).map(claiming).find(Boolean) ?? logins.find(({ projects }) => projects.length === 0)
  );
}

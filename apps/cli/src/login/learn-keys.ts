import type { Client } from '@crewline/client';
import { locateHome, readLogins, updateLogins, type Login } from '@crewline/home';
import type { Environment } from '../program/session.ts';

/**
 * A project that no repository had claimed at login is known only by its name, which another repository may share. Once
 * an agent has joined, the bus has its key.
 */
export async function learnKeys(bus: Client, env: Environment): Promise<void> {
  if (bus.url === undefined) return;
  const lacksKey = ({ url, projects }: Login): boolean => url === bus.url && projects.some(({ key }) => key === null);
  try {
    const home = locateHome(env);
    if (!readLogins(home).some(lacksKey)) return;
    const { folders } = await bus.ownToken({});
    const keyOf = (name: string): string | null => folders.find((folder) => folder.name === name)?.key ?? null;
    await updateLogins(home, (logins) =>
      logins.map((login) =>
        lacksKey(login)
          ? { ...login, projects: login.projects.map(({ name, key }) => ({ name, key: key ?? keyOf(name) })) }
          : login,
      ),
    );
  } catch {
    // The name goes on standing for the project, and the next join tries again.
  }
}

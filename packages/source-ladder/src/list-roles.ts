import { readConfig } from './config/config-file.ts';
import { overrideIn, type Override } from './config/override.ts';
import type { Resolution } from './resolution.ts';
import { climb, type ResolveOptions } from './resolve-source.ts';
import { surroundingsOf } from './surroundings.ts';

export interface RoleListing extends Pick<Resolution, 'role' | 'stage' | 'status' | 'path' | 'message'> {
  /** The ids of its providers. */
  providers: string[];
  /** One that is turned off too. */
  override: Override | null;
}

/** The overrides alone, without asking any provider. */
export function listOverrides(options: ResolveOptions = {}): Override[] {
  const config = readConfig(surroundingsOf(options).configPath);
  return [...config.entries.keys()].flatMap((role) => overrideIn(config, role) ?? []);
}

/** Every role that has a provider or an override, in order of name, each as it resolves now. */
export async function listRoles(options: ResolveOptions = {}): Promise<RoleListing[]> {
  const { configPath, providers } = surroundingsOf(options);
  const config = readConfig(configPath);
  const roles = [...new Set([...providers.map(({ role }) => role), ...config.entries.keys()])].sort();
  return Promise.all(
    roles.map(async (role) => {
      const { stage, status, path, message } = await climb(role, config, options);
      const ids = providers.filter((provider) => provider.role === role).map(({ id }) => id);
      return { role, stage, status, path, message, providers: ids, override: overrideIn(config, role) ?? null };
    }),
  );
}

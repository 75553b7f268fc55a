import { readConfig, type Config } from './config/config-file.ts';
import { overrideIn, type Override } from './config/override.ts';
import { contextOf } from './ladder-context.ts';
import type { Resolution } from './resolution.ts';
import { climb, type ResolveOptions } from './resolve-source.ts';
import { SourceError } from './source-error.ts';

export interface RoleListing extends Pick<Resolution, 'role' | 'stage' | 'status' | 'path' | 'message'> {
  /** The ids of its providers. */
  providers: string[];
  /** One that is turned off too. */
  override: Override | null;
}

/** The overrides alone, without asking any provider. */
export function listOverrides(options: ResolveOptions = {}): Override[] {
  const config = readConfig(contextOf(options).configPath);
  return [...config.entries.keys()].flatMap((role) => overrideIn(config, role) ?? []);
}

/** Every role that has a provider or an override, in order of name, each as it resolves now. */
export async function listRoles(options: ResolveOptions = {}): Promise<RoleListing[]> {
  const { configPath, providers } = contextOf(options);
  const config = readConfig(configPath);
  const roles = [...new Set([...providers.map(({ role }) => role), ...config.entries.keys()])].sort();
  return Promise.all(
    roles.map(async (role) => {
      const { override, ...standing } = await standingOf(role, config, options);
      const ids = providers.filter((provider) => provider.role === role).map(({ id }) => id);
      return { role, ...standing, providers: ids, override };
    }),
  );
}

/** A damaged entry is the fault of its own role, and hides no other. */
async function standingOf(
  role: string,
  config: Config,
  options: ResolveOptions,
): Promise<Omit<RoleListing, 'role' | 'providers'>> {
  try {
    const { stage, status, path, message } = await climb(role, config, options);
    return { stage, status, path, message, override: overrideIn(config, role) ?? null };
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return { stage: 0, status: 'override_missing', path: null, message: error.message, override: null };
  }
}

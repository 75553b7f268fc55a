import { homedir } from 'node:os';
import path from 'node:path';
import { expandPath } from './paths/expand-path.ts';
import { BUILT_IN_PROVIDERS } from './providers/built-in.ts';
import type { Provider } from './providers/provider.ts';

export type Environment = Record<string, string | undefined>;

export interface LadderOptions {
  /** By default `$SOURCE_RESOLVER_STORE`, else `.source-resolver/config.json` in the home. */
  configPath?: string;
  /** What `<HOME>` and `~` stand for. By default the environment's. */
  home?: string;
  /** By default `process.env`. */
  env?: Environment;
  /** Where relative paths start. By default the current folder. */
  cwd?: string;
  /** Asked in order. They take the place of the built-in ones for their roles. */
  providers?: readonly Provider[];
  /** With false, only `providers` are known. */
  builtInProviders?: boolean;
}

export interface LadderContext {
  configPath: string;
  home: string;
  env: Environment;
  cwd: string;
  providers: Provider[];
}

export function contextOf(options: LadderOptions): LadderContext {
  const { env = process.env, cwd = process.cwd(), providers: given = [], builtInProviders = true } = options;
  const home = path.resolve(cwd, options.home || env.HOME || homedir());
  const configPath = options.configPath || env.SOURCE_RESOLVER_STORE || '~/.source-resolver/config.json';
  const kept = BUILT_IN_PROVIDERS.filter(({ role }) => builtInProviders && !given.some((own) => own.role === role));
  return { configPath: expandPath(configPath, { home, cwd }), home, env, cwd, providers: [...given, ...kept] };
}

/** The configuration file that a call with these options uses. */
export function configPathOf(options: LadderOptions = {}): string {
  return contextOf(options).configPath;
}

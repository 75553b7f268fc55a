import fs from 'node:fs';
import path from 'node:path';
import { fetchUrlOfOrigin } from '@crewline/git';
import type { Environment } from '@crewline/home';
import type { Checkout } from './checkout.ts';

const SSH_HOST = /^((?:(?:git\+)?ssh:\/\/)?(?:[^/@]*@)?)(\w[\w.-]*)(?=[:/])(?!:\/\/)/;
const SSH_TIMEOUT_MS = 500;

/**
 * The address that git would fetch the origin from: after `include`, `url.*.insteadOf` and an alias of SSH's. It starts
 * programs, so it is asked only of a checkout that is new or whose origin has changed.
 */
export function resolveOrigin({ gitDirectory, origin }: Checkout, env: Environment): string | undefined {
  if (gitDirectory === undefined) return undefined;
  // Without git, the origin counts as it is written.
  const url = fetchUrlOfOrigin(gitDirectory, env) ?? origin;
  if (url === undefined || !/^[^/]*:/.test(url)) return url;
  return url.replace(SSH_HOST, (_, lead: string, host: string) => lead + (realSshHost(host, env) ?? host));
}

/** People with two accounts on one host give it a second name in `~/.ssh/config`. `ssh -G` connects to nothing. */
function realSshHost(host: string, env: Environment): string | undefined {
  const config = env.HOME && path.join(env.HOME, '.ssh', 'config');
  if (!config || !fs.existsSync(config)) return undefined;
  const { stdout } = process.getBuiltinModule('node:child_process').spawnSync('ssh', ['-F', config, '-G', host], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: SSH_TIMEOUT_MS,
  }) as { stdout: string | null };
  // An IP address is no better name: an HTTPS clone would not have it.
  return /^hostname ([\w.-]+\.[a-z]+)$/m.exec(stdout ?? '')?.[1];
}

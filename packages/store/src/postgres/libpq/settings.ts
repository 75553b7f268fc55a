import os from 'node:os';
import { KEYWORDS, type Keyword, type Rule } from './keywords.ts';
import { Refusal } from './refusal.ts';
import { readService } from './service-file.ts';

/** An empty value hides those of later sources, and then counts as none. */
export type Settings = Partial<Record<Keyword, string>> & Record<'user' | 'dbname' | 'sslmode', string>;

const RULES = new Map<string, Rule>(Object.entries(KEYWORDS));

/** As in libpq, the URL comes first, then the service that it names, then the environment, then the defaults. */
export function resolveSettings(parameters: ReadonlyMap<string, string>): Settings {
  const found: Partial<Record<string, string>> = {};
  function offer(name: string, value: string, source: string): void {
    if (!RULES.has(name))
      throw new Refusal(`${name} in ${source} is not a parameter of libpq`, 'Correct it or remove it.');
    if (found[name] !== undefined) return;
    checkValue(name, value, source);
    found[name] = value;
  }

  for (const [name, value] of parameters) offer(name, value, 'its URL');
  const serviceName = found.service ?? process.env.PGSERVICE;
  if (serviceName) {
    const service = readService(serviceName);
    for (const [name, value] of service.parameters) offer(name, value, service.file);
  }
  for (const [name, { variable }] of RULES) {
    const value = variable && process.env[variable];
    if (variable && value !== undefined) offer(name, value, variable);
  }
  if (process.env.PGREQUIRESSL?.startsWith('1')) found.sslmode ??= 'require';

  const user = found.user || os.userInfo().username;
  const sslmode = found.sslmode ?? (found.sslrootcert === 'system' ? 'verify-full' : 'prefer');
  const settings = { ...found, user, dbname: found.dbname || user, sslmode };
  checkCombination(settings);
  return settings;
}

export function applicationName(settings: Settings): string | undefined {
  return (settings.application_name ?? settings.fallback_application_name) || undefined;
}

/** It never quotes the value, which may be a secret. */
function checkValue(name: string, value: string, source: string): void {
  const takes = RULES.get(name)?.takes;
  if (!takes || takes.test(value)) return;
  throw takes.description
    ? new Refusal(`that value of ${name} in ${source} is not supported`, `Remove it, or give: ${takes.description}.`)
    : new Refusal(`${name} in ${source} is not supported`, 'Remove it.');
}

function checkCombination({ sslmode, sslrootcert, sslnegotiation }: Settings): void {
  // Anybody can get a certificate from a public authority, so only the name on it proves anything.
  if (sslrootcert === 'system' && sslmode !== 'verify-full')
    throw new Refusal(`sslmode=${sslmode} is too weak for sslrootcert=system`, 'Use sslmode=verify-full.');
  if (sslnegotiation === 'direct' && ['disable', 'allow', 'prefer'].includes(sslmode))
    throw new Refusal(`sslmode=${sslmode} is too weak for sslnegotiation=direct`, 'Use sslmode=verify-full.');
}

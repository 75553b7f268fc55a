import type { Environment } from '../environment.ts';
import { HomeError } from '../home-error.ts';
import type { Home } from '../locate-home.ts';
import { isObject, parseConfig, readConfigText } from './config-file.ts';
import { excerpt } from './excerpt.ts';

/**
 * Each is a flag of `daemon run`, a variable, and a key under `daemon` in `config.json`. The manual gives its help,
 * and then its comment.
 */
export const DAEMON_SETTINGS = {
  /** The socket is served as before. Port 0 takes a free one. */
  listen: { takes: 'host:port', help: 'also serve TCP, where every call needs a token' },
  tlsCert: { takes: 'file', help: 'the certificate chain for TCP, as PEM' },
  tlsKey: { takes: 'file', help: "that certificate's key, as PEM" },
  insecureHttp: { takes: 'switch', help: 'allow plain HTTP off loopback, as behind a proxy that ends TLS' },
  database: { takes: 'url', help: 'keep the bus in PostgreSQL: postgres://…' },
  /** They are counted over 5 s. */
  rateLimit: { takes: 'count', help: 'calls a second for each token (default: 200)' },
  connectionLimit: { takes: 'count', help: 'calls and streams that each token may have open (default: 256)' },
  retention: { takes: 'duration', help: 'prune what is older than this, such as 90d' },
  /** `vault run` reads it too. */
  noteGrace: { takes: 'duration', help: 'how long a note may be gone before its task is cancelled (default: 5m)' },
  logRequests: { takes: 'switch', help: 'log every call, and not only those over TCP' },
} as const;

type Name = keyof typeof DAEMON_SETTINGS;
type Takes = (typeof DAEMON_SETTINGS)[Name]['takes'];
type ValueOf<T extends Takes> = T extends 'switch' ? boolean : T extends 'count' ? number : string;

export type DaemonSettings = { [N in Name]?: ValueOf<(typeof DAEMON_SETTINGS)[N]['takes']> };

/** As a flag or a variable gives them. */
export type DaemonFlags = Partial<Record<Name, string | number | boolean>>;

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
export const variableOf = (name: string): string => `CREWLINE_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

/** A flag outranks a variable, which outranks the file. */
export function readDaemonSettings(home: Home, env: Environment, flags: DaemonFlags = {}): DaemonSettings {
  const { daemon: section = {} } = parseConfig(home, readConfigText(home));
  if (!isObject(section)) throw refuse(`In ${home.config}, daemon`, 'an object');
  const stranger = Object.keys(section).find((key) => !Object.hasOwn(DAEMON_SETTINGS, key));
  if (stranger !== undefined) {
    const message = `In ${home.config}, daemon has no setting ${excerpt(stranger)}. Use ${Object.keys(DAEMON_SETTINGS).join(', ')}.`;
    throw new HomeError('invalid_config', message);
  }

  const entries = Object.entries(DAEMON_SETTINGS).flatMap(([name, { takes }]) => {
    const sources: [where: string, value: unknown][] = [
      [flagOf(name), flags[name as Name]],
      [variableOf(name), env[variableOf(name)] || undefined],
      [`In ${home.config}, daemon.${name}`, section[name]],
    ];
    const source = sources.find(([, value]) => value !== undefined);
    return source ? [[name, read(takes, ...source)]] : [];
  });
  return Object.fromEntries(entries) as DaemonSettings;
}

function read(takes: Takes, where: string, value: unknown): string | number | boolean {
  const text = typeof value === 'string' ? value.trim() : excerpt(value);
  if (takes === 'switch') {
    if (/^(true|1|yes|on|false|0|no|off)$/i.test(text)) return /^(true|1|yes|on)$/i.test(text);
    throw refuse(where, 'true or false');
  }
  if (takes === 'count') {
    if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
    throw refuse(where, 'a whole number, 1 or more');
  }
  if (takes === 'url' && !/^postgres(ql)?:\/\//.test(text)) throw refuse(where, 'a URL that starts with postgres://');
  if (typeof value === 'string' && text !== '') return text;
  throw refuse(where, `a ${takes}, as text`);
}

/** Without the value, which may hold a password. */
function refuse(where: string, wanted: string): HomeError {
  return new HomeError('invalid_config', `${where} must be ${wanted}. Correct it, or remove it.`);
}

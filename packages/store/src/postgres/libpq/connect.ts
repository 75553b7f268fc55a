import net from 'node:net';
import { withTimeout } from '@crewline/helpers';
import pg from 'pg';
import { Attempt, type DriverOptions } from './attempt.ts';
import { addressesOf, isSocket, listServers, type Server } from './servers.ts';
import { applicationName, resolveSettings, type Settings } from './settings.ts';
import { tlsOptions } from './tls-options.ts';

/** How a connection travels. */
export interface Transport {
  route: 'socket' | 'loopback' | 'network';
  sslmode: string;
  isEncrypted: boolean;
}

export interface Connected {
  client: pg.Client;
  transport: Transport;
  /** Whether the user gave it an application name. */
  isNamed: boolean;
}

/** libpq waits for ever by default, which a daemon must not. */
export const CONNECT_MS = 5000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const CANNOT_CONNECT_NOW = '57P03';

/** Whether to use TLS, for each try in turn. Every other mode has one try, with TLS. */
const TRIES: Partial<Record<string, boolean[]>> = { disable: [false], allow: [false, true], prefer: [true, false] };

class Timeout extends Error {}

/** This is not a `Refusal`, since a retry may succeed once a failover is complete. */
class WrongTarget extends Error {}

/**
 * Connects as libpq would with these parameters, the environment and the user's files. It throws a `Refusal`, or an
 * `AggregateError` with the failure of each try.
 */
export async function connect(parameters: ReadonlyMap<string, string>, driver: DriverOptions): Promise<Connected> {
  const settings = resolveSettings(parameters);
  const servers = listServers(settings);
  const { target_session_attrs: target = 'any' } = settings;
  const failures: unknown[] = [];

  for (const wanted of target === 'prefer-standby' ? ['standby', 'any'] : [target]) {
    for (const server of servers) {
      const addresses = await withConnectTimeout(addressesOf(server, settings), settings).catch((error: unknown) => {
        failures.push(error);
        return [];
      });
      for (const address of addresses) {
        const connected = await tryAddress({ server, address, wanted, settings, driver, failures });
        if (connected) return connected;
      }
    }
  }
  throw new AggregateError(failures);
}

interface Candidate {
  server: Server;
  address: string;
  /** A value of `target_session_attrs`. */
  wanted: string;
  settings: Settings;
  driver: DriverOptions;
  /** Those so far, which this one's are added to. */
  failures: unknown[];
}

/** Gives nothing if the next address should be tried. A server that answers and says no ends the search. */
async function tryAddress(candidate: Candidate): Promise<Connected | undefined> {
  const { server, address, wanted, settings, driver, failures } = candidate;
  const { sslmode } = settings;
  const tries = isSocket(server) ? [false] : (TRIES[sslmode] ?? [true]);

  for (const isEncrypted of tries) {
    const attempt = new Attempt(server, address, isEncrypted && tlsOptions(server, settings), settings, driver);
    const { client } = attempt;
    try {
      await withConnectTimeout(attempt.run(), settings);
      await withConnectTimeout(checkTarget(client, wanted), settings);
      const transport = { route: routeTo(address), sslmode, isEncrypted };
      return { client, transport, isNamed: applicationName(settings) !== undefined };
    } catch (error) {
      attempt.abandon();
      const { stage } = attempt;
      const isFromServer = error instanceof pg.DatabaseError;
      // Where TLS is optional, its absence explains nothing.
      const lacksTls = stage === 'securing' && /does not support SSL/.test((error as Error).message);
      if (!lacksTls || tries.length === 1) failures.push(error);

      const isStarting = isFromServer && error.code === CANNOT_CONNECT_NOW;
      if (stage === 'connecting' || isStarting || error instanceof Timeout || error instanceof WrongTarget)
        return undefined;
      if (stage !== 'securing' && !(stage === 'authenticating' && isFromServer)) break;
    }
  }
  throw new AggregateError(failures);
}

async function checkTarget(client: pg.Client, wanted: string): Promise<void> {
  if (wanted === 'any') return;
  const { rows } = await client.query<{ role: string; access: string }>(
    `SELECT CASE WHEN pg_catalog.pg_is_in_recovery() THEN 'standby' ELSE 'primary' END AS role,
       CASE pg_catalog.current_setting('transaction_read_only') WHEN 'on' THEN 'read-only' ELSE 'read-write' END AS access`,
  );
  if (!rows.some(({ role, access }) => wanted === role || wanted === access))
    throw new WrongTarget(`it is not ${wanted}, as target_session_attrs asks`);
}

function routeTo(address: string): Transport['route'] {
  if (!net.isIP(address)) return 'socket';
  return address === '::1' || address.startsWith('127.') ? 'loopback' : 'network';
}

function withConnectTimeout<T>(work: Promise<T>, { connect_timeout: seconds }: Settings): Promise<T> {
  const ms = seconds === undefined ? CONNECT_MS : Math.min(Number(seconds) * 1000, MAX_TIMER_MS);
  return ms <= 0 ? work : withTimeout(work, ms, () => new Timeout('timeout expired'));
}

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createClient, type Client } from '@crewline/client';
import { freshSchema, startCluster } from '@crewline/scratch-postgres';
import { schemaBytes } from '@crewline/store/bare-insert';

export interface Row {
  work: string;
  result: string;
}

export interface Testbed {
  /** All that a measured process gets, so that nothing in the user's environment slows or redirects it. */
  env: Record<string, string>;
  home: string;
  operator: Client;
  clientAs: (alias: string) => Promise<Client>;
}

export const CREWLINE = path.resolve(import.meta.dirname, '../../../crewline');

export const BODY = 'The quick check of the login flow passed, and the token refresh is next. '.repeat(3).slice(0, 200);

/** A new daemon and database for each measurement. With a URL, the database is that one. */
export async function withTestbed<T>(
  measure: (testbed: Testbed) => Promise<T>,
  database?: string,
  moreEnv: Record<string, string> = {},
): Promise<T> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-bench-'));
  const env = { HOME: home, CREWLINE_HOME: home, ...(database && { CREWLINE_DATABASE: database }), ...moreEnv };
  const operator = createClient({
    env,
    daemon: { command: [process.execPath, CREWLINE, 'daemon', 'run', '--json'], version: '0.0.0' },
  });
  try {
    return await measure({
      env,
      home,
      operator,
      async clientAs(alias) {
        await operator.join({ alias, project: 'bench' });
        return createClient({ env, caller: { agent: alias } });
      },
    });
  } finally {
    await operator.daemon.stop();
    // A sentinel writes once more as it ends.
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** What the bus takes on disk. SQLite folds its log into the file when it is closed, so this stops the daemon. */
export async function diskMegabytes({ env, home, operator }: Testbed): Promise<number> {
  await operator.daemon.stop();
  const url = env.CREWLINE_DATABASE;
  if (url) return (await schemaBytes(url)) / 1e6;
  const files = fs.readdirSync(home).filter((name) => name.endsWith('.db'));
  return files.reduce((bytes, name) => bytes + fs.statSync(path.join(home, name)).size, 0) / 1e6;
}

/** Measures on each engine. Each call of `database` gives a new one, or nothing for SQLite. */
export async function* onBothEngines(
  measure: (engine: string, database: () => string | undefined) => AsyncIterable<Row>,
): AsyncGenerator<Row> {
  yield* measure('SQLite', () => undefined);
  const cluster = await startCluster();
  try {
    yield* measure('PostgreSQL', () => freshSchema(cluster.url));
  } finally {
    await cluster.remove();
  }
}

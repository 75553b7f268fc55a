import type { Duplex } from 'node:stream';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { Authentication } from './authentication.ts';
import { passwordFor } from './password.ts';
import { Refusal } from './refusal.ts';
import type { Server } from './servers.ts';
import { applicationName, type Settings } from './settings.ts';

/** What concerns the use of a connection, and not how it is made. */
export type DriverOptions = Pick<pg.ClientConfig, 'pipeline' | 'types'>;

/** Whatever the driver is not told, it takes from the environment by rules of its own, so it is told everything. */
class Client extends pg.Client {
  readonly #settings: Settings;

  constructor(config: pg.ClientConfig, settings: Settings) {
    super(config);
    this.#settings = settings;
  }

  /** The driver calls this for the fields of its start-up message. */
  getStartupConf(): Record<string, string> {
    const { user, dbname, options } = this.#settings;
    const name = applicationName(this.#settings);
    const fields: Record<string, string> = { user, database: dbname };
    if (name) fields.application_name = name;
    if (options) fields.options = options;
    return fields;
  }
}

/** The driver's parser throws at a method of authentication that it does not know, which would end the process. */
function catchParserErrors(stream: Duplex): void {
  const parsers = stream.listeners('data') as ((chunk: Buffer) => void)[];
  stream.removeAllListeners('data').on('data', (chunk: Buffer) => {
    try {
      for (const parse of parsers) parse(chunk);
    } catch (error) {
      const cause = 'it asks for a method of authentication that is not supported, such as GSSAPI or OAuth';
      const refusal = new Refusal(cause, 'Allow a password or a certificate in pg_hba.conf.');
      stream.destroy(String(error).includes('Unknown authenticationOk') ? refusal : (error as Error));
    }
  });
}

/** One try at one address, with TLS or without. */
export class Attempt {
  readonly client: pg.Client;
  readonly #authentication: Authentication;
  #wasReached = false;
  #wasSecured = false;

  constructor(
    server: Server,
    address: string,
    tls: ConnectionOptions | false,
    settings: Settings,
    driver: DriverOptions,
  ) {
    this.#authentication = new Authentication(settings, tls !== false);
    const config: pg.ClientConfig = {
      ...driver,
      host: address,
      port: server.port,
      user: settings.user,
      password: () => {
        this.#authentication.checkMethod();
        return passwordFor(server, settings);
      },
      ssl: tls,
      sslnegotiation: tls && settings.sslnegotiation === 'direct' ? 'direct' : 'postgres',
      enableChannelBinding: tls !== false && settings.channel_binding !== 'disable',
      keepAlive: Number(settings.keepalives ?? 1) !== 0,
      keepAliveInitialDelayMillis: Math.max(0, Number(settings.keepalives_idle ?? 0)) * 1000,
    };
    this.client = new Client(config, settings);
    // Until the client has an owner, the call that is under way reports any failure.
    this.client.on('error', () => undefined);
    const { connection } = this.client;
    this.#authentication.follow(connection);
    connection.once('connect', () => (this.#wasReached = true));
    connection.once('sslconnect', () => connection.stream.once('secureConnect', () => (this.#wasSecured = true)));
    connection.once(tls ? 'sslconnect' : 'connect', () => catchParserErrors(connection.stream));
  }

  /** The step that it has come to. */
  get stage(): 'connecting' | 'securing' | 'authenticating' | 'accepted' {
    if (!this.#wasReached) return 'connecting';
    if (this.client.ssl && !this.#wasSecured) return 'securing';
    return this.#authentication.isAccepted ? 'accepted' : 'authenticating';
  }

  async run(): Promise<void> {
    await this.client.connect();
    this.#authentication.checkOutcome();
  }

  abandon(): void {
    this.client.connection.stream.destroy();
  }
}

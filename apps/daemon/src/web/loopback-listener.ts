import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import type { Server } from 'node:http';
import path from 'node:path';
import { writeAtomically, type Home } from '@crewline/home';
import { BusError, isBusError } from '@crewline/protocol';

type Listen = (port: number) => Promise<{ server: Server }>;

/** Above the ports that dev servers choose, and below those that the system hands out, so that it is free at each start. */
const PORTS = { from: 20_000, to: 32_000, tries: 20 };

const urlAt = (port: number): string => `http://127.0.0.1:${port}/`;

/** Serves the station once it has been asked for. It keeps its port, since a browser is signed in to one origin. */
export class LoopbackListener {
  readonly #file: string;
  readonly #listen: Listen;
  #current: { server: Server; port: number } | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(home: Home, listen: Listen) {
    this.#file = path.join(home.web, 'port');
    this.#listen = listen;
  }

  get server(): Server | undefined {
    return this.#current?.server;
  }

  get #storedPort(): number | undefined {
    return (fs.existsSync(this.#file) && Number(fs.readFileSync(this.#file, 'utf8'))) || undefined;
  }

  /** Listens again if it did before. */
  async resume(): Promise<void> {
    if (this.#storedPort !== undefined) await this.serve(undefined);
  }

  serve(port: number | undefined): Promise<{ url: string; left: string | undefined }> {
    const serving = this.#last.then(() => this.#moveTo(port));
    this.#last = serving.catch(() => undefined);
    return serving;
  }

  stop(): void {
    fs.rmSync(this.#file, { force: true });
    this.close();
  }

  close(): void {
    this.#current?.server.close().closeAllConnections();
    this.#current = undefined;
  }

  async #moveTo(given: number | undefined): Promise<{ url: string; left: string | undefined }> {
    const before = this.#storedPort;
    const wanted = given ?? before;
    if (wanted !== undefined && wanted === this.#current?.port) return { url: urlAt(wanted), left: undefined };
    const next = await this.#open(wanted);
    this.close();
    this.#current = next;
    writeAtomically(this.#file, `${next.port}\n`);
    return { url: urlAt(next.port), left: before === undefined || before === next.port ? undefined : urlAt(before) };
  }

  async #open(wanted: number | undefined, triesLeft = PORTS.tries): Promise<{ server: Server; port: number }> {
    const port = wanted ?? randomInt(PORTS.from, PORTS.to);
    try {
      return { server: (await this.#listen(port)).server, port };
    } catch (error) {
      if (!isBusError(error, 'listen_failed')) throw error;
      if (wanted === undefined && triesLeft > 1) return this.#open(undefined, triesLeft - 1);
      throw new BusError(
        'listen_failed',
        `The station cannot listen on port ${port} (${String(error.details.cause)}). Do not open it while another program has that port. End that program, or run: crewline web --port PORT`,
      );
    }
  }
}

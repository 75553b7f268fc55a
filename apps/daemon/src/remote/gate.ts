import type { IncomingMessage } from 'node:http';
import type { RunningBus } from '@crewline/bus';
import type { DaemonSettings } from '@crewline/home';
import { BusError, callerFromHeaders } from '@crewline/protocol';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { HEALTH_PATHS } from '../observe/health-routes.ts';
import { checkOrigin, foreignPage, isFromBrowser } from '../web/check-origin.ts';

const DEFAULT_RATE = 200;
const DEFAULT_CONNECTIONS = 256;
/** The rate is counted over this long, which leaves room for a burst. */
const WINDOW_SECONDS = 5;

/** What every request over TCP passes, before its body is read. */
export class Gate {
  /** The id of each request's token, once that has been accepted. */
  readonly #remote = new WeakMap<IncomingMessage, string | undefined>();
  readonly #onlyForBrowsers = new WeakSet<IncomingMessage>();
  readonly #open = new Map<string, number>();

  markRemote(request: IncomingMessage, isOnlyForBrowsers: boolean): void {
    this.#remote.set(request, undefined);
    if (isOnlyForBrowsers) this.#onlyForBrowsers.add(request);
  }

  isRemote(request: IncomingMessage): boolean {
    return this.#remote.has(request);
  }

  tokenIdOf(request: IncomingMessage): string | undefined {
    return this.#remote.get(request);
  }

  async install(app: FastifyInstance, running: RunningBus, settings: DaemonSettings): Promise<void> {
    const { rateLimit: rate = DEFAULT_RATE, connectionLimit = DEFAULT_CONNECTIONS } = settings;
    await app.register(rateLimit, { global: false });
    const count = app.createRateLimit({
      max: rate * WINDOW_SECONDS,
      timeWindow: WINDOW_SECONDS * 1000,
      keyGenerator: ({ raw }) => this.tokenIdOf(raw) ?? '',
    });

    const admit = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
      const needsDevice = isFromBrowser(request.headers) || this.#onlyForBrowsers.has(request.raw);
      const { token } = callerFromHeaders(request.headers);
      if (token === undefined) {
        if (needsDevice) throw foreignPage();
        const message =
          'Over TCP every call needs a token. Run crewline login, or send it as "Authorization: Bearer …".';
        throw new BusError('token_required', message);
      }
      const { id, deviceUrl } = await running.authenticate(token);
      if (deviceUrl !== undefined) {
        checkOrigin(request.headers, deviceUrl);
        void reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
      } else if (needsDevice) throw foreignPage();
      this.#remote.set(request.raw, id);
      const usage = await count(request);
      if (!usage.isAllowed && usage.isExceeded) throw overLimit(`${rate} calls a second`, usage.ttlInSeconds);
      if ((this.#open.get(id) ?? 0) >= connectionLimit) throw overLimit(`${connectionLimit} open calls`, 1);
      this.#countOpen(id, reply);
    };
    app.addHook('onRequest', (request, reply, done) => {
      if (!this.isRemote(request.raw) || HEALTH_PATHS.includes(request.routeOptions.url ?? '')) done();
      else admit(request, reply).then(() => done(), done);
    });
  }

  #countOpen(id: string, { raw }: FastifyReply): void {
    if (raw.destroyed) return;
    this.#open.set(id, (this.#open.get(id) ?? 0) + 1);
    raw.once('close', () => {
      const left = (this.#open.get(id) ?? 1) - 1;
      if (left > 0) this.#open.set(id, left);
      else this.#open.delete(id);
    });
  }
}

function overLimit(limit: string, seconds: number): BusError {
  const retryAfter = Math.max(1, seconds);
  const message = `This token is over its limit of ${limit}. Try again in ${retryAfter} s, or ask the operator to raise it.`;
  return new BusError('rate_limited', message, { retryAfter });
}

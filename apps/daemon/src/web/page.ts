import type { IncomingMessage, RequestListener } from 'node:http';
import type { RunningBus } from '@crewline/bus';
import { isKnownHost } from './check-origin.ts';

const PAGE_PATH = /^\/(assets\/[\w.-]+)?(\?|$)/;

/** The station's own files, which hold no secret and so need no token. */
export class Page {
  readonly #root: string;
  readonly #running: RunningBus;
  #server: Promise<RequestListener> | undefined;

  constructor(root: string, running: RunningBus) {
    this.#root = root;
    this.#running = running;
  }

  static isAskedFor({ method, url = '' }: IncomingMessage): boolean {
    return (method === 'GET' || method === 'HEAD') && PAGE_PATH.test(url);
  }

  /** A team's address shows no page until somebody has made a link for a browser. */
  async serverFor({ headers }: IncomingMessage, isOnlyForBrowsers: boolean): Promise<RequestListener | undefined> {
    const urls = await this.#running.deviceUrls();
    if (!isKnownHost(headers, urls) || (urls.length === 0 && !isOnlyForBrowsers)) return undefined;
    return (this.#server ??= import('./page-server.ts').then(({ servePage }) => servePage(this.#root)));
  }
}

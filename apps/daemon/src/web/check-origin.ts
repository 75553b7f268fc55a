import type { IncomingHttpHeaders } from 'node:http';
import net from 'node:net';
import { BusError } from '@crewline/protocol';

export function isFromBrowser(headers: IncomingHttpHeaders): boolean {
  return headers.origin !== undefined || (headers['sec-fetch-site'] ?? 'none') !== 'none';
}

export function foreignPage(): BusError {
  return new BusError(
    'cross_origin',
    'Only the station can call the daemon from a web page, at the address of its link. Run: crewline web',
  );
}

/** Another site can point a name of its own at this machine. It cannot do that with a number, or with `localhost`. */
export function isKnownHost({ host = '' }: IncomingHttpHeaders, urls: readonly string[]): boolean {
  const name = host
    .toLowerCase()
    .replace(/:\d+$/, '')
    .replace(/^\[(.*)]$/, '$1');
  return name === 'localhost' || net.isIP(name) !== 0 || urls.some((url) => new URL(url).hostname === name);
}

/** A browser's token works only from the page at the address for which it was made. */
export function checkOrigin(headers: IncomingHttpHeaders, url: string): void {
  const own = new URL(url).origin;
  const { origin = own, 'sec-fetch-site': site = 'same-origin' } = headers;
  if (origin !== own || site !== 'same-origin' || !isKnownHost(headers, [url])) throw foreignPage();
}

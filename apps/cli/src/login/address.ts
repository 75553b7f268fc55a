import { BusError } from '@crewline/protocol/wire';

/** The one spelling by which a login is known. No refusal repeats the text, which may be a misplaced token. */
export function addressOf(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new BusError('invalid_input', 'That is no address of a bus. Give one such as https://bus.example.com:7411');
  if (url.username + url.password + url.search + url.hash !== '')
    throw new BusError('invalid_input', 'An address has no user, password, "?" or "#". Give the token by itself.');
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/** Whether the network could read what is sent there. */
export function isExposed(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'http:' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

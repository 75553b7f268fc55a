import { ancestorKeys } from '@crewline/harness';
import { BusError, LIMITS, quote } from '@crewline/protocol/wire';
import { renderUnicodeCompact } from 'uqr';
import { styled } from '../output/view.ts';
import type { Session } from '../program/session.ts';
import { startHelper } from './helper.ts';
import { openBrowser } from './open-browser.ts';

export interface OpenOptions {
  open: boolean;
  port?: number;
}

const ONCE = `It works once, within ${LIMITS.signInLinkMs / 60_000} minutes`;

/** A phone cannot reach the first kind, and nobody can reach the second. */
const UNREACHABLE_HOST = /^(localhost|127\.[\d.]+|\[::1]|0\.0\.0\.0|\[::])$/;

export async function open(session: Session, { open: isToOpen, port }: OpenOptions): Promise<void> {
  const { bus, env, output } = session;
  if (bus.url !== undefined && port !== undefined)
    throw new BusError('bad_usage', `This folder is on the bus at ${bus.url}, which serves the station. Drop --port.`);
  const link = await linkFor(session, bus.url ?? (await bus.serveWeb({ port })).url);
  const failure = isToOpen ? await openBrowser(link.url, env) : undefined;
  const isOpening = isToOpen && failure === undefined;
  await output.show(link, () => [
    `${isOpening ? 'If no page opens, use' : 'Open'} this link. ${ONCE}:`,
    styled('cyan', link.url),
    styled('dim', 'For a phone, run: crewline web pair'),
  ]);
  await output.warn(failure === undefined ? [] : [failure]);
}

export async function pair(session: Session, typed: string | undefined): Promise<void> {
  const { bus, output } = session;
  const own = bus.url ?? (await bus.daemon.status()).url;
  const known = [own, ...(await bus.devices({ mine: true })).devices.map(({ url }) => url).reverse()];
  const url = typed ?? known.find(isForPhone);
  if (typed !== undefined && !(URL.canParse(typed) && new URL(typed).protocol === 'https:'))
    throw new BusError(
      'invalid_input',
      `${quote(typed)} is no https:// address. Without TLS, the network could read the phone's token.`,
    );

  // A daemon that has TLS of its own serves the station there, and needs no other listener.
  const isDirect = own !== undefined && (bus.url !== undefined || own.startsWith('https:'));
  const local = isDirect ? own : (await bus.serveWeb({})).url;
  if (url === undefined) {
    const how = local.startsWith('https:') ? 'Name the address at which it reaches' : 'Point a tunnel that has TLS at';
    throw new BusError(
      'bad_usage',
      `A phone needs an https:// address. ${how} ${local}, and run: crewline web pair https://ADDRESS`,
      { local },
    );
  }
  const link = await linkFor(session, url);
  await output.show({ ...link, local }, () => [
    ...renderUnicodeCompact(link.url, { border: 2 }).split('\n'),
    `Scan this with the phone. ${ONCE}:`,
    styled('cyan', link.url),
    ...(isDirect ? [] : [styled('dim', `Your tunnel must lead to ${local}`)]),
  ]);
}

function isForPhone(url: string | undefined): boolean {
  return url?.startsWith('https:') === true && !UNREACHABLE_HOST.test(new URL(url).hostname);
}

async function linkFor(session: Session, url: string): Promise<{ url: string; expires: string }> {
  const link = await session.bus.createSignInLink({ url, ancestors: ancestorKeys() });
  await startHelper(session);
  return link;
}

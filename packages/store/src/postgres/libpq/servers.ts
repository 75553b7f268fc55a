import { randomInt } from 'node:crypto';
import dns from 'node:dns/promises';
import fs from 'node:fs';
import net from 'node:net';
import { Refusal } from './refusal.ts';
import type { Settings } from './settings.ts';

export interface Server {
  /** A name, an IP address or a socket's folder. It is empty if only `hostaddr` was given. */
  host: string;
  hostaddr: string;
  port: number;
}

/** It is compiled into libpq: Linux distributions choose the first, and PostgreSQL itself the second. */
export function defaultSocketFolder(): string {
  return fs.existsSync('/var/run/postgresql') ? '/var/run/postgresql' : '/tmp';
}

export const isSocket = ({ host, hostaddr }: Server): boolean => !hostaddr && host.startsWith('/');

/** In the order in which to try them. */
export function listServers(settings: Settings): Server[] {
  const [hosts, addresses, ports] = [split(settings.host), split(settings.hostaddr), split(settings.port)];
  const count = addresses.length || hosts.length || 1;
  if (hosts.length > 0 && hosts.length !== count)
    throw new Refusal('host and hostaddr are lists of different lengths', 'Give one hostaddr for each host.');
  if (ports.length > 1 && ports.length !== count)
    throw new Refusal('host and port are lists of different lengths', 'Give one port, or one for each host.');

  const servers = Array.from({ length: count }, (_, index): Server => {
    const hostaddr = addresses[index] ?? '';
    const host = hosts[index] || (hostaddr ? '' : defaultSocketFolder());
    const port = ports[ports.length > 1 ? index : 0] || '5432';
    if (hostaddr && !net.isIP(hostaddr)) throw new Refusal('hostaddr is not an IP address', 'Give a name as host.');
    if (host.startsWith('@'))
      throw new Refusal('host is an abstract socket, which is not supported', "Give the socket's folder.");
    if (!/^\s*\d+\s*$/.test(port) || Number(port) < 1 || Number(port) > 65_535)
      throw new Refusal('port is not a number from 1 to 65535', 'Correct it.');
    return { host, hostaddr, port: Number(port) };
  });
  return inOrder(servers, settings);
}

/** A socket's folder, or IP addresses. */
export async function addressesOf(server: Server, settings: Settings): Promise<string[]> {
  if (server.hostaddr || isSocket(server)) return [server.hostaddr || server.host];
  const addresses = (await dns.lookup(server.host, { all: true })).map(({ address }) => address);
  return inOrder(addresses, settings);
}

const split = (list: string | undefined): string[] => (list ? list.split(',') : []);

function inOrder<T>(items: T[], { load_balance_hosts: balance }: Settings): T[] {
  if (balance !== 'random') return items;
  const shuffled: T[] = [];
  for (const item of items) shuffled.splice(randomInt(shuffled.length + 1), 0, item);
  return shuffled;
}

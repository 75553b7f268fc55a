import fs from 'node:fs';
import net from 'node:net';
import { createSecureContext } from 'node:tls';
import type { DaemonSettings } from '@crewline/home';
import { BusError, quote } from '@crewline/protocol/wire';

export interface ListenerPlan {
  host: string;
  port: number;
  tls: { cert: Buffer; key: Buffer } | undefined;
}

const refuse = (message: string): BusError => new BusError('invalid_config', message);

/** Where to serve TCP, if anywhere. Every fault of these settings shows here, before the daemon has begun. */
export function planListener({ listen, tlsCert, tlsKey, insecureHttp }: DaemonSettings): ListenerPlan | undefined {
  if ((tlsCert === undefined) !== (tlsKey === undefined)) throw refuse('TLS needs both --tls-cert and --tls-key.');
  if (listen === undefined) {
    if (tlsCert === undefined) return undefined;
    throw refuse('A certificate is of no use without an address. Add --listen HOST:PORT.');
  }
  const [, bracketed, plain, port = ''] = /^(?:\[([\d:a-f.]+)\]|([\w.-]+)):(\d{1,5})$/i.exec(listen) ?? [];
  const host = bracketed ?? plain;
  if (host === undefined || Number(port) > 65535)
    throw refuse(
      `Cannot listen on ${quote(listen)}. Give HOST:PORT, such as 127.0.0.1:7411, 0.0.0.0:7411 or [::]:7411.`,
    );

  const tls = tlsCert !== undefined && tlsKey !== undefined ? readCertificate(tlsCert, tlsKey) : undefined;
  if (!tls && !insecureHttp && !isLoopback(host)) {
    throw refuse(
      `Plain HTTP on ${host} would show tokens and mail to the network. Give --tls-cert and --tls-key, or behind a proxy that ends TLS, --insecure-http.`,
    );
  }
  return { host, port: Number(port), tls };
}

function isLoopback(host: string): boolean {
  const loopback = new net.BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return host.toLowerCase() === 'localhost' || loopback.check(host, net.isIPv6(host) ? 'ipv6' : 'ipv4');
}

function readCertificate(certFile: string, keyFile: string): ListenerPlan['tls'] {
  try {
    const tls = { cert: fs.readFileSync(certFile), key: fs.readFileSync(keyFile) };
    // OpenSSL takes an empty file for none, and would then fail every handshake.
    if (tls.cert.length === 0 || tls.key.length === 0) throw new Error('a file is empty');
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw refuse(
      `Cannot use the certificate ${certFile} with the key ${keyFile} (${(error as Error).message}). Give a PEM chain and its key, by absolute paths.`,
    );
  }
}

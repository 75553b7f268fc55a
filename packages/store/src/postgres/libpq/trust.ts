import { X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import type { PeerCertificate } from 'node:tls';
import { readSmallFile } from '@crewline/home';
import { namedOrUsual, usingFile } from './files.ts';
import { Refusal } from './refusal.ts';
import type { Settings } from './settings.ts';

/** Where OpenSSL finds the system's authorities on Debian, Red Hat, SUSE, and macOS or Alpine. */
const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
];

export interface Trust {
  /** Without this, the authorities that Node trusts. */
  ca?: string[];
  crl?: string[];
}

/** Undefined if any certificate will do. As in libpq, a root certificate is used in every mode that finds one. */
export function readTrust(settings: Settings): Trust | undefined {
  const { sslmode, sslrootcert, sslcrl, sslcrldir } = settings;
  if (sslrootcert === 'system') return { ca: systemAuthorities(), crl: revocations(settings) };
  const file = namedOrUsual(sslrootcert, '.postgresql/root.crt');
  if (file) return { ca: readPem('sslrootcert', file, 'CERTIFICATE'), crl: revocations(settings) };

  // libpq gives up here. A public authority's word for the host's name is as safe as with sslrootcert=system.
  if (sslmode === 'verify-full') return { crl: revocations(settings) };
  if (sslmode !== 'verify-ca' && !sslcrl && !sslcrldir) return undefined;
  const needy = sslmode === 'verify-ca' ? 'sslmode=verify-ca' : sslcrl ? 'sslcrl' : 'sslcrldir';
  throw new Refusal(`${needy} needs a root certificate`, 'Give one as sslrootcert, or in ~/.postgresql/root.crt.');
}

/** libpq's rule, which unlike Node's takes an IP address as a common name, and a * only for a whole label. */
export function checkHostName(host: string, { raw }: PeerCertificate): Error | undefined {
  const certificate = new X509Certificate(raw);
  const subject = certificate.subjectAltName?.includes('IP Address:') ? 'never' : 'always';
  const match = net.isIP(host)
    ? (certificate.checkIP(host) ?? certificate.checkHost(host, { subject, wildcards: false }))
    : certificate.checkHost(host, { subject: 'default', partialWildcards: false });
  if (match !== undefined) return undefined;
  return new Refusal(`its certificate is not for ${host}`, 'Give a host that the certificate names.');
}

function systemAuthorities(): string[] {
  const { SSL_CERT_FILE: named, SSL_CERT_DIR: folders = '' } = process.env;
  const bundle = named || SYSTEM_BUNDLES.find((file) => fs.existsSync(file));
  const hashed = folders.split(':').filter((folder) => fs.existsSync(folder));
  const files = [...(bundle ? [bundle] : []), ...hashed.flatMap((folder) => filesIn(folder, /^[\da-f]{8}\.\d+$/))];
  if (files.length === 0)
    throw new Refusal('sslrootcert=system finds no authorities here', 'Name their file in SSL_CERT_FILE.');
  return files.flatMap((file) => readPem('sslrootcert', file, 'CERTIFICATE'));
}

function revocations({ sslcrl, sslcrldir }: Settings): string[] | undefined {
  const file = sslcrl || !sslcrldir ? namedOrUsual(sslcrl, '.postgresql/root.crl') : undefined;
  const lists = file ? readPem('sslcrl', file, 'X509 CRL') : undefined;
  if (!sslcrldir) return lists;
  const hashed = usingFile('sslcrldir', sslcrldir, () => filesIn(sslcrldir, /^[\da-f]{8}\.r\d+$/));
  if (hashed.length === 0)
    throw new Refusal(`its sslcrldir ${sslcrldir} has no revocation list`, 'Run "openssl rehash" on that folder.');
  return [...(lists ?? []), ...hashed.flatMap((one) => readPem('sslcrldir', one, 'X509 CRL'))];
}

function filesIn(folder: string, names: RegExp): string[] {
  return fs.readdirSync(folder).flatMap((name) => (names.test(name) ? [path.join(folder, name)] : []));
}

/** Node takes a file that holds nothing of use without a word, and of several revocation lists only the first. */
export function readPem(keyword: string, file: string, label: 'CERTIFICATE' | 'X509 CRL'): string[] {
  const block = new RegExp(`-----BEGIN (?:TRUSTED )?${label}-----[^-]+-----END (?:TRUSTED )?${label}-----`, 'g');
  const blocks = usingFile(keyword, file, () => readSmallFile(file)).match(block);
  if (blocks) return blocks;
  throw new Refusal(`its ${keyword} ${file} has no BEGIN ${label}`, 'Give a file in the PEM format.');
}

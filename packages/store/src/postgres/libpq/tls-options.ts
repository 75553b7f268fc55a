import { createPrivateKey, X509Certificate } from 'node:crypto';
import net from 'node:net';
import type { ConnectionOptions, SecureVersion } from 'node:tls';
import { readSmallFile } from '@crewline/home';
import { namedOrUsual, refuseIfExposed, usingFile } from './files.ts';
import { Refusal } from './refusal.ts';
import type { Server } from './servers.ts';
import type { Settings } from './settings.ts';
import { checkHostName, readPem, readTrust } from './trust.ts';

/** The files are read for each connection, so a renewed certificate needs no restart. */
export function tlsOptions({ host }: Server, settings: Settings): ConnectionOptions {
  const checksName = settings.sslmode === 'verify-full';
  if (checksName && !host)
    throw new Refusal('sslmode=verify-full has no name to check', 'Give a host beside the hostaddr.');
  const trust = readTrust(settings);
  const sendsName = settings.sslsni !== '0' && host !== '' && !net.isIP(host);
  return {
    ...trust,
    ...clientCertificate(settings),
    ...versions(settings),
    ...(sendsName && { servername: host }),
    rejectUnauthorized: trust !== undefined,
    checkServerIdentity: (_address, certificate) => (checksName ? checkHostName(host, certificate) : undefined),
  };
}

function versions(settings: Settings): ConnectionOptions {
  const spelled = (version: string): SecureVersion => `TLSv${version.slice('TLSv'.length)}` as SecureVersion;
  const minVersion = spelled(settings.ssl_min_protocol_version || 'TLSv1.2');
  const maxVersion = spelled(settings.ssl_max_protocol_version || 'TLSv1.3');
  if (minVersion > maxVersion)
    throw new Refusal('ssl_min_protocol_version is above ssl_max_protocol_version', 'Correct one of them.');
  return { minVersion, maxVersion };
}

function clientCertificate({ sslcertmode, sslcert, sslkey, sslpassword }: Settings): ConnectionOptions {
  if (sslcertmode === 'disable') return {};
  const certFile = namedOrUsual(sslcert, '.postgresql/postgresql.crt');
  if (!certFile && !sslkey) return {};
  if (!certFile) throw new Refusal('its sslkey has no certificate', 'Give one as sslcert.');
  const cert = readPem('sslcert', certFile, 'CERTIFICATE').join('\n');
  const keyFile = namedOrUsual(sslkey, '.postgresql/postgresql.key');
  if (!keyFile) throw new Refusal(`its sslcert ${certFile} has no key`, 'Give one as sslkey.');

  // A key of root's may be shared with a group.
  refuseIfExposed('sslkey', keyFile, (owner) => (owner === 0 ? 0o037 : 0o077));
  const key = usingFile('sslkey', keyFile, () => {
    const text = readSmallFile(keyFile);
    try {
      return createPrivateKey({ key: text, passphrase: sslpassword ?? '' });
    } catch (error) {
      if (!text.includes('ENCRYPTED')) throw error;
      throw new Refusal(`its sslkey ${keyFile} is encrypted`, 'Give the right sslpassword.');
    }
  });
  if (!usingFile('sslcert', certFile, () => new X509Certificate(cert).checkPrivateKey(key)))
    throw new Refusal(`its sslkey ${keyFile} is not the key of its sslcert ${certFile}`, 'Correct one of them.');
  return { cert, key: key.export({ type: 'pkcs8', format: 'pem' }) };
}

// A scratch server that also serves a loopback port, with TLS, and the certificates that its clients may need.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { startCluster } from './cluster.mjs';
import { findProgram } from './programs.mjs';

/** Each user is named for what the server asks of it. The password is hunter2, or for `escaped` a:b\c+d. */
const ACCESS = `
  local all crewline trust
  host all anyhow 127.0.0.1/32 trust
  hostssl all encrypted 127.0.0.1/32 trust
  hostnossl all plain 127.0.0.1/32 trust
  hostssl all certified 127.0.0.1/32 cert
  host all scram,escaped 127.0.0.1/32 scram-sha-256
  host all cleartext 127.0.0.1/32 password
  host all kerberos 127.0.0.1/32 gss
`;
const USERS = String.raw`
  CREATE USER anyhow SUPERUSER; CREATE USER encrypted SUPERUSER; CREATE USER plain; CREATE USER certified;
  CREATE USER scram PASSWORD 'hunter2'; CREATE USER cleartext PASSWORD 'hunter2'; CREATE USER escaped PASSWORD 'a:b\c+d'`;

/** A loopback port on which nothing listens. */
export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** The authority `ca` signs for the server, as localhost, and for the user `certified`. `other` signs nothing. */
function makeCertificates() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pg-tls-'));
  const openssl = (/** @type {string} */ line) =>
    execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });
  const make = (/** @type {string} */ name, /** @type {string} */ more) =>
    openssl(
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout ${name}.key -out ${name}.crt ${more}`,
    );
  const signed = '-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE';
  make('ca', '-subj /CN=ca');
  make('other', '-subj /CN=other');
  make('server', `-subj /CN=server -addext subjectAltName=DNS:localhost,DNS:*.db.test ${signed}`);
  make('client', `-subj /CN=certified ${signed}`);
  openssl('pkey -in client.key -aes256 -passout pass:hunter2 -out locked.key');

  fs.writeFileSync(path.join(folder, 'index'), '');
  fs.writeFileSync(path.join(folder, 'ca.cnf'), '[ca]\ndefault_ca=it\n[it]\ndatabase=index\ndefault_md=sha256\n');
  const asAuthority = 'ca -config ca.cnf -cert ca.crt -keyfile ca.key';
  openssl(`${asAuthority} -gencrl -crldays 2 -out empty.crl`);
  openssl(`${asAuthority} -revoke server.crt`);
  fs.mkdirSync(path.join(folder, 'revoked'));
  openssl(`${asAuthority} -gencrl -crldays 2 -out revoked/server.crl`);
  openssl('rehash revoked');
  return folder;
}

/** @param {string[]} settings More lines for postgresql.conf. */
export async function startTlsCluster(settings = []) {
  const [certificates, port] = [makeCertificates(), await freePort()];
  const read = (/** @type {string} */ name) => fs.readFileSync(path.join(certificates, name), 'utf8');
  const cluster = await startCluster(
    ["listen_addresses = '127.0.0.1'", `port = ${port}`, 'ssl = on', "ssl_ca_file = 'ca.crt'", ...settings],
    {
      'pg_hba.conf': ACCESS,
      'ca.crt': read('ca.crt'),
      'server.crt': read('server.crt'),
      'server.key': read('server.key'),
    },
  );
  execFileSync(findProgram('psql'), ['-X', '-c', USERS, `${cluster.url}&port=${port}`], { env: {} });
  return {
    port,
    certificates,
    folder: cluster.folder,
    async remove() {
      await cluster.remove();
      fs.rmSync(certificates, { recursive: true });
    },
  };
}

import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { findProgram, freePort, POSTGRES, startTlsCluster } from '@crewline/scratch-postgres';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseAddress } from '../src/postgres/address.ts';
import { withConnection } from '../src/postgres/connection.ts';

/** What the server sees of a connection. */
const SEEN = `SELECT concat_ws(' ', CASE WHEN ssl THEN version WHEN inet_server_port() IS NULL THEN 'socket' ELSE 'plain' END,
  'user=' || user, 'db=' || current_database(), 'name=' || current_setting('application_name'),
  'memory=' || current_setting('work_mem'), client_dn)
  FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;

const TLS = 'TLSv1.3';
const ROOT = '.postgresql/root.crt';
const CLIENT = 'sslcert=CERTS/client.crt&sslkey=CERTS/client.key';
const SERVICE = '# ours\n[other]\nuser=absent\n\n[bus]\nhost=localhost\nport=PORT\nuser=plain\ndbname=template1\n';

/** A URL for the server with TLS. Each word in capitals stands for something that exists only once the tests run. */
const as = (user, query = '', host = 'localhost:PORT') => `postgres://${user}@${host}/postgres?${query}`;

/**
 * A URL, and either some of what the server sees or the words of our refusal. `home` gives the user's files, as text or
 * as the name of a certificate. `since` is the first libpq that knows the case.
 */
const SAME_AS_LIBPQ = {
  sslmode: [
    [as('anyhow'), TLS],
    [as('plain'), 'plain'],
    [as('anyhow', '', 'localhost:NO_TLS'), 'plain'],
    [as('anyhow', 'sslmode=prefer'), TLS],
    [as('anyhow', 'sslmode=disable'), 'plain'],
    [as('encrypted', 'sslmode=disable'), /no encryption.*pg_hba/],
    [as('anyhow', 'sslmode=allow'), 'plain'],
    [as('encrypted', 'sslmode=allow'), TLS],
    [as('encrypted', 'sslmode=allow', 'localhost:NO_TLS'), /no encryption.*pg_hba/],
    [as('anyhow', 'sslmode=require'), TLS],
    [as('plain', 'sslmode=require'), /pg_hba/],
    [as('anyhow', 'sslmode=require', 'localhost:NO_TLS'), /does not support SSL.*Turn TLS on/],
    [as('plain', 'ssl=true'), /pg_hba/],
    [as('plain', 'requiressl=1'), /pg_hba/],
    [as('anyhow', 'sslmode=require&sslmode=disable'), 'plain'],
    [as('anyhow', 'sslmode=no-verify'), /sslmode in its URL.*verify-full/],
    [as('anyhow', 'sslmode='), /sslmode in its URL/],
    [as('crewline', 'sslmode=verify-full&host=SOCKETS'), 'socket'],
    [as('anyhow', 'ssl_max_protocol_version=TLSv1.2'), 'TLSv1.2'],
    [as('anyhow', 'ssl_min_protocol_version=TLSv1.3&ssl_max_protocol_version=TLSv1.2'), /is above/],
    [as('anyhow', 'sslsni=0&gssencmode=disable&sslcompression=0'), TLS],
    [as('anyhow', 'sslnegotiation=direct'), /too weak/],
  ],
  'root certificates': [
    [as('anyhow', 'sslmode=verify-full&sslrootcert=CERTS/ca.crt'), TLS],
    [as('anyhow', 'sslmode=verify-full&sslrootcert=CERTS/other.crt'), /certificate.*as sslrootcert/],
    [as('anyhow', 'sslmode=verify-full&sslrootcert=CERTS/absent'), /sslrootcert .*absent does not exist/],
    [as('anyhow', 'sslmode=verify-full&sslrootcert=CERTS/ca.key'), /ca.key has no BEGIN CERTIFICATE/],
    [as('anyhow', 'sslmode=verify-full'), /certificate.*as sslrootcert/],
    [as('anyhow', 'sslmode=verify-full'), TLS, { home: { [ROOT]: 'ca.crt' } }],
    [as('anyhow', 'sslmode=verify-full', '127.0.0.1:PORT'), /not for 127.0.0.1/, { home: { [ROOT]: 'ca.crt' } }],
    [as('anyhow', 'sslmode=verify-ca', '127.0.0.1:PORT'), TLS, { home: { [ROOT]: 'ca.crt' } }],
    [as('anyhow', 'sslmode=verify-ca'), /verify-ca needs a root certificate/],
    [as('anyhow', 'sslmode=require&sslrootcert=CERTS/other.crt'), /as sslrootcert/],
    [as('anyhow', 'sslmode=require'), /as sslrootcert/, { home: { [ROOT]: 'other.crt' } }],
    [as('anyhow'), 'plain', { home: { [ROOT]: 'other.crt' } }],
    [as('encrypted'), /certificate.*no encryption/, { home: { [ROOT]: 'other.crt' } }],
    ...[
      ['a.db.test:PORT', TLS],
      ['a.b.db.test:PORT', /not for a.b.db.test/],
      ['server:PORT', /not for server/],
      [':PORT', /no name to check/],
    ].map(([host, outcome]) => [
      as('anyhow', 'sslmode=verify-full&sslrootcert=CERTS/ca.crt&hostaddr=127.0.0.1', host),
      outcome,
    ]),
    [as('anyhow', 'sslrootcert=system'), TLS, { env: { SSL_CERT_FILE: 'CERTS/ca.crt' }, since: 16 }],
    [as('anyhow', 'sslrootcert=system'), /as sslrootcert/, { home: { [ROOT]: 'ca.crt' }, since: 16 }],
    [
      as('anyhow', 'sslrootcert=system', '127.0.0.1:PORT'),
      /not for 127.0.0.1/,
      { env: { SSL_CERT_FILE: 'CERTS/ca.crt' }, since: 16 },
    ],
    [as('anyhow', 'sslrootcert=system&sslmode=require'), /too weak.*verify-full/, { since: 16 }],
    ...[
      ['sslcrl=CERTS/empty.crl', TLS],
      ['sslcrl=CERTS/revoked/server.crl', /revoked/],
      ['sslcrldir=CERTS/revoked', /revoked/],
      ['', /revoked/, { home: { '.postgresql/root.crl': 'revoked/server.crl' } }],
    ].map(([query, ...rest]) => [as('anyhow', `sslmode=verify-ca&sslrootcert=CERTS/ca.crt&${query}`), ...rest]),
  ],
  'client certificates': [
    [as('certified', CLIENT), '/CN=certified'],
    [as('certified'), /requires a valid client certificate/],
    [
      as('certified'),
      '/CN=certified',
      { home: { '.postgresql/postgresql.crt': 'client.crt', '.postgresql/postgresql.key': 'client.key' } },
    ],
    [as('certified'), '/CN=certified', { env: { PGSSLCERT: 'CERTS/client.crt', PGSSLKEY: 'CERTS/client.key' } }],
    [as('certified', `${CLIENT}&sslkey=CERTS/locked.key&sslpassword=hunter2`), '/CN=certified'],
    [as('certified', `${CLIENT}&sslkey=CERTS/locked.key&sslpassword=hunter22`), /the right sslpassword/],
    [as('certified', `${CLIENT}&sslkey=CERTS/other.key`), /is not the key of/],
    [as('certified', `${CLIENT}&sslkey=HOME/key`), /open to other/, { home: { key: 'client.key' }, mode: 0o644 }],
    [as('certified', `${CLIENT}&sslcertmode=disable`), /requires a valid client certificate/, { since: 16 }],
  ],
  passwords: [
    [as('scram:hunter2'), TLS],
    [as('scram:hunter22'), /password authentication failed.*Check the user/],
    [as('scram'), /none was given.*PGPASSWORD/],
    [as('escaped', 'password=a:b%5Cc+d'), 'user=escaped'],
    [as('scram'), TLS, { env: { PGPASSWORD: 'hunter2' } }],
    [as('scram'), TLS, { home: { '.pgpass': '# ours\r\n*:1:*:*:no\r\nlocalhost:PORT:postgres:scram:hunter2\r\n' } }],
    [as('escaped', 'passfile=HOME/secrets'), TLS, { home: { secrets: String.raw`*:*:*:*:a\:b\\c+d` } }],
    [as('scram'), /open to other users/, { home: { '.pgpass': '*:*:*:*:hunter2' }, mode: 0o644 }],
    [as('scram:hunter2', 'channel_binding=require'), TLS],
    [as('scram:hunter2', 'channel_binding=require&sslmode=disable'), /channel_binding is required/],
    [as('cleartext:hunter2', 'channel_binding=require'), /channel_binding is required/],
    [as('anyhow', 'channel_binding=require'), /channel_binding is required/],
    [as('scram:hunter2', 'require_auth=md5,scram-sha-256'), TLS, { since: 16 }],
    [as('cleartext:hunter2', 'require_auth=!md5'), TLS, { since: 16 }],
    [as('cleartext:hunter2', 'require_auth=!password'), /require_auth does not allow.* password/, { since: 16 }],
    [as('anyhow', 'require_auth=scram-sha-256'), /require_auth does not allow.* none/, { since: 16 }],
    [as('kerberos'), /GSSAPI.*pg_hba.conf/],
  ],
  'variables and services': [
    [
      'postgres://',
      'user=anyhow db=template1',
      { env: { PGHOST: 'localhost', PGPORT: 'PORT', PGUSER: 'anyhow', PGDATABASE: 'template1' } },
    ],
    [as('anyhow'), 'plain', { env: { PGSSLMODE: 'disable' } }],
    [as('anyhow'), TLS, { env: { PGSSLMODE: 'require' } }],
    [as('anyhow', 'sslmode=require'), TLS, { env: { PGSSLMODE: 'disable' } }],
    [as('anyhow'), /sslmode in PGSSLMODE/, { env: { PGSSLMODE: 'on' } }],
    [as('plain'), /pg_hba/, { env: { PGREQUIRESSL: '1' } }],
    [as('anyhow'), TLS, { env: { PGSSLMODE: 'verify-full', PGSSLROOTCERT: 'CERTS/ca.crt' } }],
    [as('anyhow'), 'memory=7MB', { env: { PGOPTIONS: '-c work_mem=7MB' } }],
    [as('anyhow', 'options='), 'memory=4MB', { env: { PGOPTIONS: '-c work_mem=7MB' } }],
    [as('anyhow', 'options=-c%20work_mem%3D9MB&application_name=a+b'), 'name=a+b memory=9MB'],
    [as('anyhow', 'options=-c%20wrok_mem%3D9MB'), /wrok_mem.*Correct the options/],
    [as('anyhow', 'dbname=template1&user=encrypted'), 'user=encrypted db=template1'],
    ['postgres://?service=bus', 'user=plain', { home: { '.pg_service.conf': SERVICE }, env: { PGUSER: 'absent' } }],
    [
      'postgres://anyhow@',
      'user=anyhow',
      { home: { mine: SERVICE }, env: { PGSERVICE: 'bus', PGSERVICEFILE: 'HOME/mine' } },
    ],
    [
      'postgres://?service=bus',
      'db=template1',
      { home: { 'pg_service.conf': SERVICE }, env: { PGSYSCONFDIR: 'HOME' } },
    ],
    [as('anyhow', 'service=absent'), /no service file defines the service absent/],
    [as('anyhow', 'sslmod=require'), /sslmod in its URL is not a parameter/],
    [as('anyhow', 'uselibpqcompat=true'), /uselibpqcompat in its URL is not a parameter/],
  ],
  hosts: [
    [as('anyhow', '', 'localhost:CLOSED,localhost:PORT'), TLS],
    [as('anyhow', 'connect_timeout=2', 'localhost:SILENT,localhost:PORT'), TLS],
    [as('anyhow', 'load_balance_hosts=random', 'localhost:CLOSED,localhost:PORT'), TLS, { since: 16 }],
    [as('encrypted', '', 'localhost:NO_TLS,localhost:PORT'), /pg_hba/],
    [as('anyhow', '', 'localhost:NO_TLS,localhost:PORT'), 'plain'],
    [as('anyhow', 'target_session_attrs=read-write', 'localhost:NO_TLS,localhost:PORT'), TLS],
    [as('anyhow', 'target_session_attrs=prefer-standby'), TLS],
    [as('anyhow', 'target_session_attrs=standby'), /not standby/],
    [as('anyhow', 'host=localhost,localhost,localhost&port=PORT,PORT'), /different lengths/],
    [as('anyhow', 'keepalives=1&keepalives_idle=30&client_encoding=utf8'), TLS],
  ],
};

/** libpq connects with each of these. It would pass over the files, and Node or the driver cannot do the rest. */
const REFUSED_BY_NAME = [
  'sslrootcert=CERTS/absent',
  'sslcert=CERTS/absent',
  'sslkey=CERTS/client.key',
  'sslcrl=CERTS/empty.crl',
  'keepalives_interval=5',
  'keepalives_count=3',
  'tcp_user_timeout=1000',
  'client_encoding=LATIN1',
  'sslcompression=1',
  'krbsrvname=other',
  'requirepeer=postgres',
];

describe.skipIf(!POSTGRES)('a URL means what it means to libpq', () => {
  let words, psql, psqlVersion;

  beforeAll(async () => {
    const [secure, readOnly] = await Promise.all([startTlsCluster(), startTlsCluster(['ssl = off'])]);
    const silent = net.createServer((socket) => socket.resume().on('error', () => undefined)).listen(0, '127.0.0.1');
    await once(silent, 'listening');
    words = {
      PORT: secure.port,
      NO_TLS: readOnly.port,
      CLOSED: await freePort(),
      SILENT: silent.address().port,
      CERTS: secure.certificates,
      SOCKETS: secure.folder,
    };
    psql = findProgram('psql');
    psqlVersion = Number(/\d+/.exec(execFileSync(psql, ['--version'], { encoding: 'utf8' })));
    // The server without TLS also stands for one that takes no writes.
    const local = `postgres://crewline@:${readOnly.port}/postgres?host=${readOnly.folder}`;
    execFileSync(psql, ['-Xc', 'ALTER USER anyhow SET default_transaction_read_only = on', local], { env: {} });
    return () => Promise.all([secure.remove(), readOnly.remove(), once(silent.close(), 'close')]);
  });

  /** Gives psql and us the same home and variables, and nothing of the real ones. */
  function asUser(template, { home = {}, env = {}, mode = 0o600 } = {}) {
    const HOME = fs.mkdtempSync(path.join(os.tmpdir(), 'pg-home-'));
    onTestFinished(() => fs.rmSync(HOME, { recursive: true }));
    const fill = (text) => text.replace(/\b[A-Z_]{4,}\b/g, (word) => ({ ...words, HOME })[word] ?? word);
    fs.mkdirSync(path.join(HOME, '.postgresql'));
    for (const [name, content] of Object.entries(home)) {
      const isCertificate = /\.(crt|key|crl)$/.test(content);
      const text = isCertificate ? fs.readFileSync(path.join(words.CERTS, content)) : fill(content);
      fs.writeFileSync(path.join(HOME, name), text);
      fs.chmodSync(path.join(HOME, name), mode);
    }

    const given = Object.entries(env).map(([name, value]) => [name, fill(value)]);
    const variables = { HOME, PGAPPNAME: 'test', ...Object.fromEntries(given) };
    for (const name of Object.keys(process.env)) if (/^(PG|SSL_CERT_)/.test(name)) vi.stubEnv(name, undefined);
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    onTestFinished(() => vi.unstubAllEnvs());

    const url = fill(template).replace(/[?&]$/, '');
    const withSchema = `${url}${url.includes('?') ? '&' : '?'}schema=team`;
    return {
      ours: () => withConnection(parseAddress(withSchema), (db) => db.value(SEEN)),
      theirs: async () => (await promisify(execFile)(psql, ['-XwAtc', SEEN, url], { env: variables })).stdout.trim(),
    };
  }

  describe.each(Object.entries(SAME_AS_LIBPQ))('%s', (_, cases) => {
    for (const [url, outcome, given = {}] of cases) {
      test(`${url} ${JSON.stringify(given)}`, async () => {
        const { ours, theirs } = asUser(url, given);
        const isComparable = psqlVersion >= (given.since ?? 0);
        if (typeof outcome === 'string') {
          const seen = await ours();
          expect(seen).toContain(outcome);
          if (isComparable) expect(seen).toBe(await theirs());
        } else {
          const refusal = await ours().catch((error) => error);
          expect(refusal.message).toMatch(outcome);
          expect(refusal.code).toBe(url.includes('standby') ? 'storage_unavailable' : 'storage_failed');
          expect(refusal.message).not.toContain('hunter2');
          if (isComparable) await expect(theirs()).rejects.toMatchObject({ code: 2 });
        }
      });
    }
  });

  test.each(REFUSED_BY_NAME)('%s is refused by name, and never ignored', async (query) => {
    const { ours, theirs } = asUser(as('anyhow', query));
    await expect(ours()).rejects.toMatchObject({
      code: 'storage_failed',
      message: expect.stringContaining(query.split('=')[0]),
    });
    expect(await theirs()).toContain('user=anyhow');
  });

  test('servers that are all down are each named, and may be tried again', async () => {
    const { ours } = asUser(as('anyhow', 'connect_timeout=1', 'localhost:CLOSED,localhost:SILENT'));
    await expect(ours()).rejects.toMatchObject({
      code: 'storage_unavailable',
      message: expect.stringMatching(/ECONNREFUSED.*timeout expired/),
    });
  });
});

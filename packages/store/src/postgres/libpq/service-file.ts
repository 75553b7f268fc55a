import fs from 'node:fs';
import path from 'node:path';
import { namedOrUsual, readLines } from './files.ts';
import { Refusal } from './refusal.ts';

/** It is compiled into libpq. This is Debian's. */
const SYSTEM_FOLDER = '/etc/postgresql-common';

/** The parameters of a service, from the user's file or else the system's. */
export function readService(service: string): { file: string; parameters: Map<string, string> } {
  const { PGSERVICEFILE, PGSYSCONFDIR } = process.env;
  const systemFile = path.join(PGSYSCONFDIR || SYSTEM_FOLDER, 'pg_service.conf');
  for (const file of [namedOrUsual(PGSERVICEFILE, '.pg_service.conf'), fs.existsSync(systemFile) && systemFile]) {
    const lines = file ? readLines('PGSERVICEFILE', file).map((line) => line.trim()) : [];
    const start = lines.findIndex((line) => line.startsWith(`[${service}]`));
    if (file && start >= 0) return { file, parameters: parseSection(lines.slice(start + 1), file) };
  }
  throw new Refusal(
    `no service file defines the service ${service}`,
    'Add it to ~/.pg_service.conf, or correct its name.',
  );
}

function parseSection(lines: string[], file: string): Map<string, string> {
  const parameters = new Map<string, string>();
  for (const line of lines) {
    if (line.startsWith('[')) break;
    const [, name, value = ''] = /^(\w+)=(.*)$/.exec(line) ?? [];
    if (name === undefined || name === 'service') {
      const step = 'Write each of its lines as NAME=VALUE. It can name neither another service nor an LDAP server.';
      throw new Refusal(`its service in ${file} has a line that is not a parameter`, step);
    }
    if (!parameters.has(name)) parameters.set(name, value);
  }
  return parameters;
}

import { namedOrUsual, readLines, refuseIfExposed } from './files.ts';
import { Refusal } from './refusal.ts';
import { defaultSocketFolder, type Server } from './servers.ts';
import type { Settings } from './settings.ts';

const FIELD = String.raw`((?:\\.|[^:\\])*)`;
/** host:port:database:user:password, where a backslash escapes the next character. */
const ENTRY = new RegExp(String.raw`^${FIELD}:${FIELD}:${FIELD}:${FIELD}:((?:\\.|[^:])*)`);

/** For a server that has asked for one. */
export function passwordFor(server: Server, settings: Settings): string {
  const password = settings.password || fromPasswordFile(server, settings);
  if (password) return password;
  throw new Refusal('it asks for a password, and none was given', 'Put one in its URL, PGPASSWORD or ~/.pgpass.');
}

function fromPasswordFile({ host, hostaddr, port }: Server, { passfile, dbname, user }: Settings): string | undefined {
  const file = namedOrUsual(passfile, '.pgpass');
  if (!file) return undefined;
  refuseIfExposed('passfile', file, () => 0o077);
  const wanted = [host === defaultSocketFolder() ? 'localhost' : host || hostaddr, String(port), dbname, user];
  for (const line of readLines('passfile', file)) {
    const [, ...fields] = ENTRY.exec(line) ?? [];
    const values = fields.map((field) => field.replace(/\\(.)/g, '$1'));
    if (wanted.every((value, index) => fields[index] === '*' || values[index] === value)) return values[4];
  }
  return undefined;
}

import { BusError } from '@crewline/protocol/wire';

export interface ParsedUrl {
  /** Under libpq's keywords, whether they came before the ? or after it. */
  parameters: Map<string, string>;
  /** The user, hosts and database as they were written, without the password. */
  place: string;
  query: [name: string, value: string][];
}

/** An @ anywhere else is the end of a password with a bare / ? or #, and then nobody can tell what is secret. */
const SHAPE = /^postgres(?:ql)?:\/\/(?:([^:/?#]*)(?::([^/?#]*))?@)?([^@/?#]*)(\/[^@?#]*)?(?:\?([^@#]*))?$/;
const HOST_AND_PORT = /^(?:\[([^\]]+)\]|([^:[\]]*))(?::(\d*))?$/;

/** libpq's grammar is not the web's: it takes several hosts, and a + is no space. */
export function parseUrl(url: string): ParsedUrl {
  const [, user = '', password = '', hosts = '', path = '', search = ''] = SHAPE.exec(url) ?? refuse();
  const servers = hosts.split(',').map((server) => HOST_AND_PORT.exec(server) ?? refuse());
  const beforeQuery = Object.entries({
    user,
    password,
    host: servers.map(([, bracketed, name]) => bracketed ?? name).join(),
    port: servers.map(([, , , port]) => port).join(),
    dbname: path.slice(1),
  });
  const query = search.split('&').filter(Boolean).map(parsePair);
  const parameters = new Map(beforeQuery.filter(([, value]) => value).map(([name, value]) => [name, decode(value)]));
  for (const pair of query) parameters.set(...withoutAlias(...pair));
  return { parameters, place: `${user ? `${user}@` : ''}${hosts}${path}`, query };
}

function parsePair(pair: string): [string, string] {
  const [, name = '', value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? refuse();
  return [decode(name), decode(value)];
}

function withoutAlias(name: string, value: string): [string, string] {
  if (name === 'ssl' && value === 'true') return ['sslmode', 'require'];
  if (name === 'requiressl') return ['sslmode', value.startsWith('1') ? 'require' : 'prefer'];
  return [name, value];
}

function decode(part: string): string {
  try {
    // A NUL would end a field of the start-up message, and begin another.
    if (!/%00|\0/.test(part)) return decodeURIComponent(part);
  } catch {
    // The refusal says how to write a %.
  }
  return refuse();
}

function refuse(): never {
  throw new BusError(
    'invalid_input',
    'The database URL must read postgres://USER:PASSWORD@HOST:PORT/DATABASE?NAME=VALUE. Percent-encode any @ / ? # & or % in its parts.',
  );
}

import { BusError } from '@crewline/protocol/wire';

export interface Address {
  /** It may hold a password, so only the driver is given it. */
  url: string;
  schema: string;
  /** For people and logs. */
  description: string;
}

const DEFAULT_SCHEMA = 'crewline';
const SHOWN_PARAMETERS = ['host', 'port', 'user', 'schema'];

/** An @ anywhere else is the end of a password with a bare / ? or #, and then nobody can tell what is secret. */
const SHAPE = /^postgres(?:ql)?:\/\/(?:([^:/?#]*)(?::[^/?#]*)?@)?([^@/?#]*(?:\/[^@?#]*)?)(?:\?([^@#]*))?$/;

export function parseAddress(url: string): Address {
  const match = SHAPE.exec(url);
  const [, user, place = '', query] = match ?? [];
  if (!match || !URL.canParse(`postgres://${place}`)) {
    throw new BusError(
      'invalid_input',
      'The database URL must read postgres://USER:PASSWORD@HOST:PORT/DATABASE. Percent-encode any @ / ? or # in its parts.',
    );
  }
  const parameters = new URLSearchParams(query);
  const schema = parameters.get('schema') ?? DEFAULT_SCHEMA;
  if (!/^(?!pg_)[a-z_][a-z0-9_]{0,62}$/.test(schema)) {
    throw new BusError(
      'invalid_input',
      'The schema in the database URL must be up to 63 lower-case letters, digits and underscores, and start with neither a digit nor pg_.',
    );
  }
  const shown = [...parameters].filter(([name]) => SHOWN_PARAMETERS.includes(name)).map((pair) => pair.join('='));
  const description = `postgres://${user ? `${user}@` : ''}${place}${shown.length > 0 ? `?${shown.join('&')}` : ''}`;
  return { url, schema, description };
}

/** The URL without its secrets. */
export function describeDatabase(url: string): string {
  return parseAddress(url).description;
}

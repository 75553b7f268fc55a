import { BusError } from '@crewline/protocol/wire';
import { parseUrl } from './libpq/parse-url.ts';

export interface Address {
  /** What the URL says to libpq. It may hold a password, so it is only for connecting. */
  parameters: ReadonlyMap<string, string>;
  schema: string;
  /** For people and logs. */
  description: string;
}

const DEFAULT_SCHEMA = 'crewline';
/** Those that say which bus is meant. */
const SHOWN_PARAMETERS = ['host', 'hostaddr', 'port', 'dbname', 'user', 'service', 'schema'];

export function parseAddress(url: string): Address {
  const { parameters, place, query } = parseUrl(url);
  const schema = query.find(([name]) => name === 'schema')?.[1] ?? DEFAULT_SCHEMA;
  parameters.delete('schema');
  if (!/^(?!pg_)[a-z_][a-z0-9_]{0,62}$/.test(schema)) {
    throw new BusError(
      'invalid_input',
      'The schema in the database URL must be up to 63 lower-case letters, digits and underscores, and start with neither a digit nor pg_.',
    );
  }
  const shown = query.filter(([name]) => SHOWN_PARAMETERS.includes(name)).map((pair) => pair.join('='));
  return { parameters, schema, description: `postgres://${place}${shown.length > 0 ? `?${shown.join('&')}` : ''}` };
}

/** The URL without its secrets. */
export function describeDatabase(url: string): string {
  return parseAddress(url).description;
}

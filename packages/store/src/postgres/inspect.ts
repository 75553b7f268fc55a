import { parseAddress } from './address.ts';
import { withConnection } from './connection.ts';
import { checkFormat, LATEST_FORMAT } from './migrations/migrate.ts';

export interface Inspection {
  /** Its URL without the password. */
  database: string;
  /** 0 while it holds nothing. */
  format: number;
  latestFormat: number;
}

export async function inspect(url: string): Promise<Inspection> {
  const address = parseAddress(url);
  const format = await withConnection(address, checkFormat);
  return { database: address.description, format, latestFormat: LATEST_FORMAT };
}

import { parseAddress } from './address.ts';
import { withConnection } from './connection.ts';
import type { Transport } from './libpq/connect.ts';
import { checkFormat, LATEST_FORMAT } from './migrations/migrate.ts';

export interface Inspection {
  /** Its URL without the password. */
  database: string;
  /** 0 while it holds nothing. */
  format: number;
  latestFormat: number;
  transport: Transport;
  isPooled: boolean;
}

export async function inspect(url: string): Promise<Inspection> {
  const address = parseAddress(url);
  return withConnection(address, async (db) => ({
    database: address.description,
    format: await checkFormat(db),
    latestFormat: LATEST_FORMAT,
    transport: db.transport,
    isPooled: db.isPooled,
  }));
}

import type { IssuedTokenRecord, TokenRecord } from '../../records/tokens.ts';
import type { Connection } from '../connection.ts';

export function addToken(db: Connection, token: TokenRecord): void {
  db.run('INSERT INTO tokens (hash, alias, token) VALUES ($1, $2, $3)', token.hash, token.alias, JSON.stringify(token));
}

export function revokeTokens(db: Connection, alias: string): void {
  db.run('DELETE FROM tokens WHERE alias = $1', alias);
}

export function removeToken(db: Connection, hash: string): void {
  db.run('DELETE FROM tokens WHERE hash = $1', hash);
}

export async function findToken(db: Connection, hash: string): Promise<TokenRecord | undefined> {
  return (await db.records<TokenRecord>('SELECT token FROM tokens WHERE hash = $1', hash))[0];
}

export async function listIssuedTokens(db: Connection): Promise<IssuedTokenRecord[]> {
  return (await db.records<TokenRecord>('SELECT token FROM tokens')).filter((token) => token.id !== undefined);
}

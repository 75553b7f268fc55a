import type { IssuedTokenRecord, TokenRecord } from '../../records/tokens.ts';
import type { Connection } from '../connection.ts';

export function addToken(db: Connection, token: TokenRecord): void {
  db.run('INSERT INTO tokens (hash, alias, token) VALUES (?, ?, ?)', token.hash, token.alias, JSON.stringify(token));
}

export function revokeTokens(db: Connection, alias: string): void {
  db.run('DELETE FROM tokens WHERE alias = ?', alias);
}

export function removeToken(db: Connection, hash: string): void {
  db.run('DELETE FROM tokens WHERE hash = ?', hash);
}

export function findToken(db: Connection, hash: string): TokenRecord | undefined {
  return db.records<TokenRecord>('SELECT token FROM tokens WHERE hash = ?', hash)[0];
}

export function listIssuedTokens(db: Connection): IssuedTokenRecord[] {
  return db.records<TokenRecord>('SELECT token FROM tokens').filter((token) => token.id !== undefined);
}

import type { TokenKind } from '@crewline/protocol';

/** Only a token's hash is ever stored. */
export interface MemberTokenRecord {
  hash: string;
  /** The member of a crew that it is. */
  alias: string;
  id?: undefined;
}

/** One that the operator has issued. */
export interface IssuedTokenRecord {
  hash: string;
  /** The agent, person or sender that it is, or the operator. */
  alias: string;
  id: string;
  kind: TokenKind;
  projects: string[];
  createdAt: number;
  expiresAt: number | null;
}

export type TokenRecord = MemberTokenRecord | IssuedTokenRecord;

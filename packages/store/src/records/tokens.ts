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
  /** Set for a browser's token, and for the code of the link that makes one. */
  device?: {
    url: string;
    /** A link has none. */
    name?: string;
    /** The id of the token whose rights it has, and with which it ends. The operator needs none on the socket. */
    parent?: string;
  };
}

export type TokenRecord = MemberTokenRecord | IssuedTokenRecord;

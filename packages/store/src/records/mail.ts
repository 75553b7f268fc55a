import type { Header } from '@crewline/format';
import type { Original } from './amq.ts';

interface MessageFacts {
  header: Header;
  /** The end of the id, by which a message is found as well. */
  tail: string;
  /** The projects of its sender and recipients when it was sent. */
  projects: string[];
  expiresAt: number | null;
}

export interface NewMessage extends MessageFacts {
  body: string;
  /** By default when it is stored. */
  sentAt?: number;
  /** By default an unread one for each recipient. */
  deliveries?: Pick<DeliveryRecord, 'alias' | 'readAt'>[];
  /** The recipients whom it must not wake. */
  quietFor?: string[];
  original?: Original;
}

/** A message as lists load it: with only the start of a long body. */
export interface MessageRecord extends MessageFacts {
  /** The position of its event in the journal. */
  position: number;
  tailIsShared: boolean;
  /** About how much its header takes. */
  headerBytes: number;
  bodyBytes: number;
  /** The whole body if that is within `LIMITS.listedBodyBytes`, else its start. */
  opening: string;
}

export interface DeliveryRecord {
  message: number;
  alias: string;
  notifiedAt: number | null;
  readAt: number | null;
  acknowledgedAt: number | null;
  answeredAt: number | null;
  answerId: string | null;
  lapsedAt: number | null;
  /** When the bus took it out of the unread mail, because it had stopped being true. */
  withdrawnAt: number | null;
}

import { hash, randomBytes } from 'node:crypto';
import { BusError } from '@crewline/protocol';
import type { IssuedTokenRecord, Store, TokenRecord } from '@crewline/store';
import type { Clock } from '../../engine/clock.ts';

/** How long a revocation through another daemon could go unseen, if its event were held up. */
const TRUSTED_MS = 1000;
const MAX_REMEMBERED = 10_000;

/** Its prefix lets a scanner of secrets know it. */
export function newSecret(): string {
  return `crewline_${randomBytes(32).toString('base64url')}`;
}

/** A token is long and random, so a fast hash is enough. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}

export function unknownToken(): BusError {
  return new BusError(
    'invalid_token',
    'This bus has no such token: it is mistyped or revoked, or its crew has stopped. Ask the operator for a new one, or unset CREWLINE_TOKEN to use the local bus.',
  );
}

export function hasExpired({ expiresAt }: IssuedTokenRecord, now: number): boolean {
  return expiresAt !== null && expiresAt <= now;
}

/** Saves each call a read of its token. */
export class TokenCache {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #known = new Map<string, { at: number; record: Promise<TokenRecord | undefined> }>();

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** Refuses one that is unknown or has expired. */
  async check(tokenHash: string): Promise<TokenRecord> {
    const now = this.#clock.now();
    let entry = this.#known.get(tokenHash);
    if (!entry || Math.abs(now - entry.at) >= TRUSTED_MS) {
      if (this.#known.size >= MAX_REMEMBERED) this.forget();
      this.#known.set(tokenHash, (entry = { at: now, record: this.#store.findToken(tokenHash) }));
    }
    const record = await entry.record;
    if (record?.id !== undefined && hasExpired(record, now))
      throw new BusError('invalid_token', `The token ${record.id} has expired. Ask the operator for a new one.`);
    if (record) return record;
    this.#known.delete(tokenHash);
    throw unknownToken();
  }

  forget(): void {
    this.#known.clear();
  }
}

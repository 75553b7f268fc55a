import type { EventEmitter } from 'node:events';
import { Refusal } from './refusal.ts';
import type { Settings } from './settings.ts';

/** Follows a server's requests, to keep `require_auth` and `channel_binding`, which the driver does not know. */
export class Authentication {
  readonly #settings: Settings;
  readonly #isEncrypted: boolean;
  #method = 'none';
  #bindsChannel = false;
  #awaitsProof = false;
  /** Whether the server has let the user in. */
  isAccepted = false;

  constructor(settings: Settings, isEncrypted: boolean) {
    this.#settings = settings;
    this.#isEncrypted = isEncrypted;
  }

  follow(messages: EventEmitter): void {
    messages.on('authenticationCleartextPassword', () => this.#begin('password', []));
    messages.on('authenticationMD5Password', () => this.#begin('md5', []));
    messages.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) =>
      this.#begin('scram-sha-256', mechanisms),
    );
    // The driver checks the proof itself, but would not miss it.
    messages.on('authenticationSASLFinal', () => (this.#awaitsProof = false));
    messages.on('authenticationOk', () => (this.isAccepted = true));
  }

  /** Before a password is sent. */
  checkMethod(): void {
    const { require_auth: required, channel_binding: binding } = this.#settings;
    const methods = required?.replaceAll('!', '').split(',');
    if (required && methods?.includes(this.#method) === required.startsWith('!')) {
      const cause = `require_auth does not allow its method of authentication, ${this.#method}`;
      throw new Refusal(cause, 'Correct require_auth or pg_hba.conf.');
    }
    if (binding === 'require' && !this.#bindsChannel) {
      const step = 'Use TLS with scram-sha-256, or remove channel_binding.';
      throw new Refusal('channel_binding is required, and it offers none', step);
    }
  }

  /** Before the connection is used, since a server may ask for no password at all. */
  checkOutcome(): void {
    this.checkMethod();
    if (this.#awaitsProof)
      throw new Refusal('it did not prove that it knows the password', 'Check that its URL names the right server.');
  }

  #begin(method: string, mechanisms: string[]): void {
    this.#method = method;
    this.#bindsChannel = this.#isEncrypted && mechanisms.includes('SCRAM-SHA-256-PLUS');
    this.#awaitsProof = method === 'scram-sha-256';
  }
}

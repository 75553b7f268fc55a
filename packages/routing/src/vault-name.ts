const VAULT_NAME = /^[a-z][a-z0-9-]*$/;
const MAX_QUOTE_LENGTH = 80;

/** A name that no vault can have. The message gives the cause and the next step. */
export class VaultNameError extends Error {
  override readonly name = 'VaultNameError';
  readonly code = 'invalid_vault_name';
}

export function validateVaultName(name: string): void {
  // A pattern would read JavaScript's undefined as the word, which is a valid name.
  if (typeof name === 'string' && VAULT_NAME.test(name)) return;
  throw new VaultNameError(
    `${causeOf(name)}. Start with a letter from a to z and go on with those, digits or hyphens, as in "team-2".`,
  );
}

function causeOf(name: unknown): string {
  if (typeof name !== 'string' || name === '') return 'The vault has no name';
  const shown = JSON.stringify(name.length > MAX_QUOTE_LENGTH ? `${name.slice(0, MAX_QUOTE_LENGTH)}…` : name);
  const stray = /[^a-z0-9-]/u.exec(name)?.[0];
  return stray === undefined
    ? `The vault name ${shown} does not start with a letter`
    : `The vault name ${shown} holds ${JSON.stringify(stray)}`;
}

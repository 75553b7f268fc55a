/** Not a setting: controllers that disagreed on it would create a note twice, or not at all. */
export const LEGACY_DEFAULT_VAULT = 'openclaw';

/** Whether this vault creates the note. There is no note to look for yet, so exactly one vault may say yes. */
export function shouldProcess({ targetVault }: { readonly targetVault?: unknown }, vaultName: string): boolean {
  return (namesNoVault(targetVault) ? LEGACY_DEFAULT_VAULT : targetVault) === vaultName;
}

/** Whether this vault tries an update, increment or completion. Without a target all do, as any may hold the note. */
export function shouldProcessFrontmatterCommand(targetVault: unknown, vaultName: string): boolean {
  return namesNoVault(targetVault) || targetVault === vaultName;
}

/** Whether this vault tries a result. Every string is a stamp here, even the empty one, and nothing else is. */
export function shouldProcessResult(
  { frontmatter }: { readonly frontmatter?: Readonly<Record<string, unknown>> | null | undefined },
  vaultName: string,
): boolean {
  const stamp = frontmatter?.target_vault;
  return typeof stamp !== 'string' || stamp === vaultName;
}

function namesNoVault(target: unknown): boolean {
  return target === undefined || target === null || target === '';
}

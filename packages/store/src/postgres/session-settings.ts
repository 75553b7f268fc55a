import type { Address } from './address.ts';

/** How long the server waits: for a statement to end, and for the next one within a transaction. */
export interface Timeouts {
  statementMs: number;
  idleMs: number;
}

/**
 * The script that sets what every statement relies on, for the session or until the transaction ends. Every query has
 * an index, and a plan that was made while a table was small outlives that, so scans are off.
 */
export function settingsFor(
  { schema }: Address,
  { statementMs, idleMs }: Timeouts,
  { scope, isNamed }: { scope: 'SESSION' | 'LOCAL'; isNamed: boolean },
): string {
  const settings = [
    `search_path = "${schema}"`,
    'standard_conforming_strings = on',
    'enable_seqscan = off',
    'jit = off',
    "default_transaction_isolation = 'read committed'",
    'lock_timeout = 0',
    `statement_timeout = ${statementMs}`,
    `idle_in_transaction_session_timeout = ${idleMs}`,
    `tcp_user_timeout = ${idleMs}`,
  ];
  // PgBouncer would leave a name from the start-up message on the session, for the next program that has none.
  if (!isNamed) settings.push("application_name = 'crewline'");
  return `${settings.map((setting) => `SET ${scope} ${setting};`).join(' ')}
    SELECT set_config('synchronous_commit', CASE setting WHEN 'remote_apply' THEN setting ELSE 'on' END, ${String(scope === 'LOCAL')})
    FROM current_setting('synchronous_commit') setting`;
}

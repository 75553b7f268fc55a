import fs from 'node:fs';
import { isBusError, OPERATOR } from '@crewline/protocol/wire';
import { Connection } from '../connection.ts';
import { findAgents } from '../tables/agents.ts';
import type { Draft } from './draft.ts';

export interface Reconciliation {
  /** The bus that is replaced: the backup's own, one that cannot be read, or none that the backup was made of. */
  replaced: 'same' | 'unreadable' | 'other';
  /** How many tokens of the backup were left out, and how many stay valid. */
  revokedTokens: number;
  keptTokens: number;
  /** How many vault commands were queued in the backup, and will not be run. */
  failedCommands: number;
}

/** What tells one bus from another, and what it still has of the things that a backup must not bring back. */
interface Standing {
  bornAt: number | null | undefined;
  tokens: Set<string>;
  queued: Map<number, string>;
}

/**
 * Keeps a staged backup from undoing what must not be undone: a token's revocation, and a vault command's having run.
 * `present` is the SQLite file of the bus that it replaces.
 */
export function reconcileBackup(staged: Draft, present: string): Reconciliation {
  const now = readPresent(present);
  return staged.writing(() => {
    const db = new Connection(staged.file);
    try {
      const then = standingOf(db);
      const later = now !== 'unreadable' && now?.bornAt === then.bornAt ? now : undefined;
      const replaced = later ? 'same' : now === 'unreadable' ? now : 'other';
      const revoked = replaced === 'other' ? [] : [...then.tokens].filter((hash) => !later?.tokens.has(hash));
      const inDoubt = [...then.queued].filter(([number, awaiting]) => later?.queued.get(number) !== awaiting);
      db.atomically(() => {
        for (const hash of revoked) db.run('DELETE FROM tokens WHERE hash = ?', hash);
        for (const [number] of inDoubt)
          db.run(
            "UPDATE vault_commands SET command = json_set(command, '$.isInDoubt', json('true')) WHERE number = ?",
            number,
          );
      });
      const keptTokens = then.tokens.size - revoked.length;
      return { replaced, revokedTokens: revoked.length, keptTokens, failedCommands: inDoubt.length };
    } finally {
      db.close();
    }
  });
}

function readPresent(file: string): Standing | 'unreadable' | undefined {
  if (!fs.existsSync(file)) return undefined;
  let db: Connection | undefined;
  try {
    db = new Connection(file, { readonly: true });
    return standingOf(db);
  } catch (error) {
    if (isBusError(error)) return 'unreadable';
    throw error;
  } finally {
    db?.close();
  }
}

function standingOf(db: Connection): Standing {
  const queued = db.rows<[number, string]>('SELECT number, awaiting FROM vault_commands WHERE awaiting IS NOT NULL');
  return {
    bornAt: findAgents(db, [OPERATOR])[0]?.joinedAt,
    tokens: new Set(db.column<string>('SELECT hash FROM tokens')),
    queued: new Map(queued),
  };
}

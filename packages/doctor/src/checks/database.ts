import fs from 'node:fs';
import type { Home } from '@crewline/home';
import { isBusError } from '@crewline/protocol/wire';
import type { DaemonSide } from '../check-context.ts';
import { isAllowed, isThere } from '../files.ts';
import { error, note, ok, warning, type Finding } from '../finding.ts';
import { explained, RUN_FIX } from '../wording.ts';

export function checkDatabase({ database }: Home, side: DaemonSide): Finding[] {
  if (!isThere(database)) return [ok('I-DBS-002', 'There is no database yet.')];
  if (!fs.existsSync(database)) {
    const fix = 'Bring back what it points to, or remove it to start an empty bus.';
    return [error('E-DBS-003', `The database ${database} is a link to nothing.`, fix)];
  }
  if (!isAllowed(database, fs.constants.R_OK | fs.constants.W_OK)) {
    const fix = 'Make it a file of your own, with the mode 600.';
    return [error('E-DBS-003', `You may not both read and write the database ${database}.`, fix)];
  }
  try {
    return [formatFinding(`The database ${database} is sound`, side.inspectDatabase(database))];
  } catch (failure) {
    return [refusalFinding(failure)];
  }
}

export function formatFinding(
  verdict: string,
  { format, latestFormat }: { format: number; latestFormat: number },
): Finding {
  const found = `${verdict}, in format ${format}.`;
  return format === latestFormat
    ? ok('I-DBS-001', found)
    : note('N-DBS-001', `${found} The next daemon of this version upgrades it to ${latestFormat}.`);
}

export function refusalFinding(failure: unknown): Finding {
  if (isBusError(failure, 'database_damaged')) return error('E-DBS-001', ...explained(failure));
  return error(isBusError(failure, 'database_too_new') ? 'E-DBS-002' : 'E-DBS-003', ...explained(failure));
}

export function checkSearchIndex({ searchIndex }: Home, side: DaemonSide): Finding[] {
  if (!fs.existsSync(searchIndex)) return [];
  try {
    side.inspectSearchIndex(searchIndex);
    return [ok('I-DBS-003', 'The search index is sound.')];
  } catch (failure) {
    if (!isBusError(failure, 'database_damaged')) return [error('E-DBS-003', ...explained(failure))];
    return [
      warning('W-DBS-001', `The search index ${searchIndex} is damaged. No mail is lost with it.`, RUN_FIX, {
        description: `Remove ${searchIndex}, so that the daemon builds it anew`,
        run: () => side.removeSearchIndex(searchIndex),
      }),
    ];
  }
}

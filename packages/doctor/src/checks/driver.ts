import { error, ok, type Finding } from '../finding.ts';
import type { DaemonSide, Patient } from '../patient.ts';
import { causeOf } from '../wording.ts';

export async function checkDriver({ loadDaemonSide }: Patient): Promise<{ findings: Finding[]; side?: DaemonSide }> {
  try {
    const side = await loadDaemonSide();
    return { findings: [ok('I-DRV-001', `The native driver loads, with SQLite ${side.sqliteVersion()}.`)], side };
  } catch (failure) {
    // A missing binding comes with every path that was tried.
    const cause = causeOf(failure).replace(/\.? Tried:.*/, '');
    const fix = `Reinstall Crewline under this Node (${process.versions.node}), with install scripts allowed.`;
    return { findings: [error('E-DRV-001', `The native driver for SQLite does not load: ${cause}.`, fix)] };
  }
}

import { isBusError } from '@crewline/protocol/wire';
import type { CheckContext, DaemonSide } from '../check-context.ts';
import { error, ok, type Finding } from '../finding.ts';
import { causeOf, explained } from '../wording.ts';

export async function checkDriver({
  loadDaemonSide,
}: CheckContext): Promise<{ findings: Finding[]; side?: DaemonSide }> {
  try {
    const side = await loadDaemonSide();
    const { name, sqliteVersion } = side.inspectDriver();
    return { findings: [ok('I-DRV-001', `The native driver ${name} loads, with SQLite ${sqliteVersion}.`)], side };
  } catch (failure) {
    const [message, fix] = isBusError(failure)
      ? explained(failure)
      : [`The daemon's code does not load: ${causeOf(failure)}.`, 'Reinstall Crewline.'];
    return { findings: [error('E-DRV-001', message, fix)] };
  }
}

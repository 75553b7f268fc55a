import { installLauncher } from '@crewline/harness/setup';
import { locateHome, prepareHome, readSettings } from '@crewline/home';
import { takesPart } from '@crewline/identity';
import { BusError } from '@crewline/protocol/wire';
import type { Runner } from '@crewline/runner';
import { ownInstallation } from '../installation.ts';
import { requireOperator } from '../program/require-operator.ts';
import type { Session } from '../program/session.ts';
import { requireFolder } from '../project/show-project.ts';

/** A runner for the person in this folder, with a warning if no agent would take a turn. */
export async function ownRunner(session: Session): Promise<{ runner: Runner; warnings: string[] }> {
  const { env, bus } = session;
  const [folder, home, installation] = [requireFolder(), locateHome(env), ownInstallation()];
  const { paused } = await requireOperator(session, 'start or stop an agent');
  if (!takesPart(readSettings(home), folder, env))
    throw new BusError(
      'cannot_start',
      'Crewline is off in this project, so its agents would have no tools. First run: crewline on',
    );
  prepareHome(home);
  installLauncher(home, installation);
  const warnings = paused ? ['Waking is paused, so no agent takes a turn until: crewline resume'] : [];
  return { runner: { bus, env, folder, installation }, warnings };
}

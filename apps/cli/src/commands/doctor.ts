import { currentFolder } from '@crewline/identity';
import { BusError, parseDuration } from '@crewline/protocol/wire';
import { OLDEST_NODE, ownDaemon, ownInstallation } from '../installation.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { diagnosisBlocks } from '../views/doctor.ts';

const MAX_TIMEOUT_MS = 3_600_000;

export function addDoctorCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('doctor')
    .description('find what is wrong, and say how to fix it; exits 1 on an error')
    .option('--fix', 'make the repairs that are safe, and check again')
    .option('--timeout <duration>', 'the longest wait for any one check', '15s')
    .examples('doctor', 'doctor --fix', 'doctor --json')
    .action(async ({ fix = false, timeout }: { fix?: boolean; timeout: string }) => {
      const { env, output } = session;
      const timeoutMs = parseDuration(timeout);
      if (timeoutMs <= 0 || timeoutMs > MAX_TIMEOUT_MS)
        throw new BusError('invalid_duration', '--timeout must be more than 0 and at most 1h, such as 30s.');
      const { runDoctor } = await import('@crewline/doctor');
      const context = {
        env,
        cwd: currentFolder(),
        installation: ownInstallation(),
        daemon: ownDaemon(),
        oldestNode: OLDEST_NODE,
        loadDaemonSide: () => import('@crewline/daemon'),
        timeoutMs,
        interrupted: session.untilInterrupted(),
      };
      const diagnosis = await output.whileWaiting('Checking', runDoctor(context, { fix }));
      await output.show(diagnosis, () => diagnosisBlocks(diagnosis));
      if (!diagnosis.ok) output.exitCode = 1;
    });
}

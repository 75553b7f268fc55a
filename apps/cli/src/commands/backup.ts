import type { CrewlineCommand } from '../program/crewline-command.ts';
import { homeDaemon } from '../program/home-daemon.ts';
import { requireLocalBus } from '../program/require-local-bus.ts';
import { requireOperatorOffline } from '../program/require-operator.ts';
import type { Session } from '../program/session.ts';

interface Restored {
  replaced: 'same' | 'unreadable' | 'other';
  revokedTokens: number;
  keptTokens: number;
  failedCommands: number;
}

function restoreWarnings({ replaced, revokedTokens, keptTokens, failedCommands }: Restored): string[] {
  const why = replaced === 'same' ? 'they have been revoked since' : 'the bus that knew of revocations cannot be read';
  return [
    revokedTokens > 0 && `Tokens of the backup that were left out, as ${why}: ${revokedTokens}.`,
    replaced === 'other' &&
      keptTokens > 0 &&
      `The backup is of another bus than this home had, so later revocations are unknown. Check: crewline token list, and for browsers: crewline web list`,
    failedCommands > 0 &&
      `Vault commands that may have run since the backup, and will fail with mail to their senders: ${failedCommands}.`,
  ].filter((warning) => warning !== false);
}

export function addBackupCommands(program: CrewlineCommand, session: Session): void {
  const { env, output } = session;

  async function whereabouts(command: string): Promise<{ env: Session['env']; isDaemonRunning: boolean }> {
    requireLocalBus(session, command);
    requireOperatorOffline(session, `run ${command}`);
    return { env, isDaemonRunning: (await homeDaemon(env).status()).running };
  }

  program
    .command('backup')
    .description('write a checked copy of the bus to a file, while it runs')
    .argument('<file>', 'the SQLite file to write')
    .option('--force', 'replace a file of that name')
    .examples('backup monday.db', 'backup /backups/latest.db --force')
    .action(async (file: string, { force = false }: { force?: boolean }) => {
      const request = { ...(await whereabouts('backup')), file, force };
      const backup = await (await import('@crewline/daemon')).backUp(request);
      await output.show(backup, () => [
        `Backed up ${backup.of} to ${backup.file} (${(backup.bytes / 1e6).toFixed(1)} MB, checked).`,
      ]);
    });

  program
    .command('restore')
    .description('replace the bus with a backup; checks it first, and keeps what it replaces')
    .argument('<file>', 'a file that backup wrote')
    .examples('restore monday.db')
    .action(async (file: string) => {
      const request = { ...(await whereabouts('restore')), file, stopDaemon: () => homeDaemon(env).stop() };
      const restored = await (await import('@crewline/daemon')).restore(request);
      const warnings = restoreWarnings(restored);
      await output.show({ ...restored, warnings }, () => [
        `Restored ${restored.into} from ${restored.file}.`,
        ...(restored.kept === null ? [] : [`What it replaced is kept in ${restored.kept}.`]),
        'The daemon is stopped. The next command starts it; if it is a service, start that.',
      ]);
      await output.warn(warnings);
    });
}

import { Option } from 'commander';
import { ownInstallation } from '../installation.ts';
import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import { requireLocalBus } from '../program/require-local-bus.ts';
import type { Session } from '../program/session.ts';
import type { ServiceOptions, ServiceReport } from '../service/install-service.ts';

export function addInstallCommand(daemon: CrewlineCommand, session: Session): void {
  daemon
    .command('install')
    .description('write a systemd user unit or a launchd agent that keeps it running')
    .option('--dry-run', 'only print the file')
    .option('--remove', 'delete that file again')
    .addOption(
      new Option('--manager <name>', 'the service manager')
        .choices(['systemd', 'launchd'])
        .default(process.platform === 'darwin' ? 'launchd' : 'systemd'),
    )
    .examples('daemon install', 'daemon install --dry-run', 'daemon install --remove')
    .action(async (options: ServiceOptions) => {
      const { env, output } = session;
      if (!options.remove) requireLocalBus(session, 'daemon install');
      const { installService } = await import('../service/install-service.ts');
      const { checkDaemonSettings } = await import('@crewline/daemon');
      const report = installService(env, ownInstallation(), options, checkDaemonSettings);
      const { dryRun, text, commands } = report;
      if (dryRun && text !== null && !output.isJson) {
        // Only the file goes to stdout, so that it can be redirected.
        await output.write(text);
        await output.note(sentenceOf(report));
      } else {
        const next = dryRun || commands.length === 0 ? [] : [`To ${text === null ? 'stop' : 'start'} it, run:`, ''];
        const lines = next.length > 0 ? commands.map((command) => styled('cyan', `  ${command}`)) : [];
        await output.show(report, () => [sentenceOf(report), ...next, ...lines]);
      }
      await output.warn(report.warnings);
    });
}

function sentenceOf({ change, dryRun, file }: ServiceReport): string {
  if (change === 'absent') return `There is no ${file} to remove.`;
  if (change === 'unchanged') return `${file} is up to date.`;
  if (dryRun) return `This would ${change === 'written' ? 'write' : 'remove'} ${file}.`;
  return `${change === 'written' ? 'Wrote' : 'Removed'} ${file}.`;
}

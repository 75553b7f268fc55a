import { DAEMON_SETTINGS, flagOf, type DaemonFlags } from '@crewline/home';
import type { DaemonStatus } from '@crewline/protocol/wire';
import { bundlePath, VERSION } from '../installation.ts';
import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { addInstallCommand } from './service.ts';

export function addDaemonCommands(program: CrewlineCommand, session: Session): void {
  const show = (status: DaemonStatus): Promise<void> =>
    session.output.show(status, () => [
      status.running
        ? [
            'The daemon is ',
            styled('green', 'running'),
            ` (pid ${String(status.pid)}, version ${String(status.version)})${status.url ? `, also at ${status.url}` : ''}.`,
          ]
        : 'The daemon is not running. Any command that needs it starts it.',
    ]);

  const daemon = program
    .command('daemon')
    .description('start, stop or inspect the daemon; other commands start it on demand')
    .examples('daemon status', 'daemon run');

  daemon
    .command('start')
    .description('start it in the background, unless it runs')
    .examples('daemon start')
    .action(async () => show(await session.daemon.start()));

  daemon
    .command('stop')
    .description('let it finish its writes, and stop it')
    .examples('daemon stop')
    .action(async () => show(await session.daemon.stop()));

  addInstallCommand(daemon, session);

  daemon
    .command('status')
    .description('say whether it runs; never starts it')
    .examples('daemon status --json')
    .action(async () => show(await session.daemon.status()));

  const run = daemon.command('run');
  for (const [name, { takes, help }] of Object.entries(DAEMON_SETTINGS))
    run.option(takes === 'switch' ? flagOf(name) : `${flagOf(name)} <${takes}>`, help);
  run
    .description('run it in the foreground, logging to stderr, until Ctrl-C or SIGTERM')
    .examples('daemon run', 'daemon run --listen 0.0.0.0:7411 --tls-cert bus.crt --tls-key bus.key')
    .action(async (flags: DaemonFlags) => {
      const signal = session.untilInterrupted();
      const { runDaemon } = await import('@crewline/daemon');
      await runDaemon({
        env: session.env,
        flags,
        version: VERSION,
        searchThread: bundlePath('search-thread.mjs'),
        vaultThread: bundlePath('vault-thread.mjs'),
        pageRoot: bundlePath('web'),
        signal,
        // The client that started this daemon may be gone by now, which is no reason to stop.
        onListening: (status) => void show(status).catch(() => undefined),
      });
    });
}

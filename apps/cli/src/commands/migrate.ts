import type { CrewlineCommand } from '../program/crewline-command.ts';
import { homeDaemon } from '../program/home-daemon.ts';
import { requireLocalBus } from '../program/require-local-bus.ts';
import { requireOperatorOffline } from '../program/require-operator.ts';
import type { Session } from '../program/session.ts';

export function addMigrateCommand(program: CrewlineCommand, session: Session): void {
  const { env, output } = session;
  program
    .command('migrate')
    .description("move this home's bus from SQLite to PostgreSQL, and verify the copy; stops the daemon")
    .requiredOption('--to <url>', 'a database that holds no bus: postgres://…')
    .examples('migrate --to postgres://crewline@db.example.com/crewline')
    .action(async ({ to: url }: { to: string }) => {
      requireLocalBus(session, 'migrate');
      requireOperatorOffline(session, 'run migrate');
      const { migrateHome } = await import('@crewline/daemon');
      const stopDaemon = (): Promise<unknown> => homeDaemon(env).stop();
      const migration = await output.whileWaiting('Copying', migrateHome({ env, url, stopDaemon }));
      const { from, to, config, tables } = migration;
      const rows = tables.reduce((sum, table) => sum + table.rows, 0);
      await output.show(migration, () => [
        `Copied and verified ${rows} rows in ${tables.length} tables: the bus is now in ${to}`,
        `Next, put the whole URL in ${config} as {"daemon": {"database": "URL"}}. Until then no daemon starts here.`,
        `${from} was kept, and is no longer used.`,
      ]);
    });
}

import { locatePatterns, toProjectPatterns } from '@crewline/identity';
import { DEFAULT_TTL, type Input, type Reservation } from '@crewline/protocol/wire';
import { dateAndTime } from '@crewline/station';
import { addPageOptions } from '../input/options.ts';
import { addWaitOptions, retryFor, type WaitOptions } from '../input/wait-options.ts';
import { styled, type Block, type Table } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { moreHint } from '../views/page.ts';

function reservationTable(reservations: Reservation[]): Table {
  return {
    columns: ['PATTERN', 'HOLDER', 'MODE', 'TASK', 'AT LEAST UNTIL', 'REASON'],
    rows: reservations.map(({ pattern, holder, shared, tasks, expires, reason }) => [
      styled('cyan', pattern),
      styled('bold', holder),
      shared ? 'shared' : 'exclusive',
      tasks?.join(',') ?? '-',
      dateAndTime(expires),
      reason ?? '-',
    ]),
  };
}

const each = (verb: string, reservations: Reservation[]): Block[] =>
  reservations.map(({ pattern, holder, shared, tasks }) => [
    `${verb} `,
    styled('cyan', pattern),
    styled('dim', ` (${holder}, ${shared ? 'shared' : 'exclusive'}${tasks ? `, for ${tasks.join(' and ')}` : ''})`),
  ]);

export function addReservationCommands(program: CrewlineCommand, session: Session): void {
  const { output } = session;

  addWaitOptions(program.command('reserve'), 'until nothing conflicts')
    .description('reserve files, all or none, so that other agents stay out of them')
    .argument('<patterns...>', 'paths, folders or globs, from the current folder; quote a glob')
    .option('--shared', 'others may reserve them as shared too')
    .option('--lease, --ttl <duration>', `how long it outlasts your being away and silent (default: ${DEFAULT_TTL})`)
    .option('--reason <text>', 'shown to whoever is refused')
    .examples(
      `reserve src/auth 'test/**/login*' --reason "Reworking the login"`,
      'reserve package.json --wait --timeout 10m',
    )
    .action(
      async (
        typed: string[],
        { wait, timeout, ...options }: WaitOptions & Pick<Input<'reserve'>, 'shared' | 'ttl' | 'reason'>,
      ) => {
        const request = { ...options, ...locatePatterns(typed, process.cwd(), session.env) };
        const reserving = retryFor({ wait, timeout }, ['reserved'], (seconds) =>
          session.bus.reserve({ ...request, wait: seconds }),
        );
        const granted = await output.whileWaiting('Waiting for the files', reserving);
        await output.show(granted, () => each('Reserved', granted.reservations));
      },
    );

  program
    .command('release')
    .description('release your reservations, or as the operator break those of others')
    .argument('[patterns...]', 'default: all of yours')
    .option('--force', "break these, whoever's they are")
    .option('--holder <target>', "break this agent's")
    .examples('release', 'release src/auth --force', 'release --holder brisk-otter')
    .action(async (typed: string[], options: Pick<Input<'release'>, 'force' | 'holder'>) => {
      const released = await session.bus.release({
        ...options,
        patterns: toProjectPatterns(typed, process.cwd(), session.env),
      });
      await output.show(released, () =>
        released.reservations.length === 0 ? ['Nothing was reserved.'] : each('Released', released.reservations),
      );
    });

  addPageOptions(program.command('reservations'))
    .description("list your project's reservations")
    .option('--mine', 'only your own')
    .option('--project <name>', "another project's, as the operator")
    .examples('reservations')
    .action(async (options: Input<'reservations'>) => {
      const page = await session.bus.reservations(options);
      await output.show(page, () =>
        page.reservations.length === 0
          ? ['No reservations.']
          : [reservationTable(page.reservations), ...moreHint(page)],
      );
    });
}

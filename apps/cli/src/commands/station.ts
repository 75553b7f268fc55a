import type { Settings } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { Option } from 'commander';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addStationCommand(program: CrewlineCommand, session: Session): void {
  const notify = new Option('--notify <how>', 'tell of mail for you (default: the setting notify, else off)');
  program
    .command('station')
    .description('see who needs you and what everyone is doing, and step in; bare crewline opens it too')
    .addOption(notify.choices(['off', 'bell', 'desktop']))
    .examples('station', 'station --notify bell')
    .action(async (options: Pick<Settings, 'notify'>) => {
      if (!session.output.canFillScreen)
        throw new BusError('bad_usage', 'The station needs a terminal. For a script, see: crewline status, or watch.');
      await (await import('../station/run-station.ts')).runStation(session, options.notify);
    });
}

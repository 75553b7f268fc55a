import { locateHome, readSettings, type Settings } from '@crewline/home';
import { currentFolder } from '@crewline/identity';
import { Mirror, type DiffOf } from '@crewline/station';
import { diffOfTask } from '@crewline/worktrees';
import { requireOperator } from '../program/require-operator.ts';
import { passiveClientFor, type Session } from '../program/session.ts';
import { Station } from './station.ts';
import { createNotifier } from './terminal/notifier.ts';
import { Terminal } from './terminal/terminal.tsx';

export async function runStation(session: Session, notify: Settings['notify']): Promise<void> {
  const { env, caller, output } = session;
  const how = notify ?? readSettings(locateHome(env)).notify;
  const { alias } = await requireOperator(session, 'open the station');

  // Only looking must not undo a `daemon stop`. And from no folder, it sees every project's reservations.
  const mirror = new Mirror(passiveClientFor(env, { ...caller, project: undefined }, caller.project), alias);
  const terminal = new Terminal(output.hasColour);
  const diffOf: DiffOf = (task) => diffOfTask({ env, folder: currentFolder() }, task);
  const station = new Station({ bus: session.bus, env, mirror, terminal, diffOf });
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  // A Ctrl-C in the editor is for the editor.
  process.on('SIGINT', () => terminal.isLent || stop());
  process.on('SIGTERM', stop);

  terminal.open(station);
  try {
    const onMail = createNotifier(how, (problem) => station.say(problem, 'red'));
    await Promise.race([mirror.follow(station, onMail, stopper.signal), station.ended]);
  } finally {
    stop();
    terminal.close();
  }
}

import { abridge } from '@crewline/helpers';
import { locateHome, prepareHome } from '@crewline/home';
import { runNotifier } from '@crewline/notifier';
import { BusError } from '@crewline/protocol/wire';
import { styled } from '../output/view.ts';
import type { Session } from '../program/session.ts';
import { outcomeLine } from './outcome-line.ts';
import { requireDestinations } from './require-destinations.ts';

const MAX_NEEDS_SHOWN = 3;

export async function followNeeds(session: Session): Promise<void> {
  const { bus, env, output } = session;
  const home = locateHome(env);
  requireDestinations(home);
  if (bus.url === undefined) {
    throw new BusError(
      'bad_usage',
      "This project is on this machine's bus, whose daemon sends the notifications itself. Use --follow in a project that is on a team's bus.",
    );
  }
  prepareHome(home);
  // A wrong address or token fails here, while the person is still looking.
  await bus.overview({});

  const signal = session.untilInterrupted();
  await output.aside([styled('dim', `Sending notifications for ${bus.url}. Ctrl-C stops.`)]);
  await runNotifier({
    bus,
    url: bus.url,
    home,
    env,
    signal,
    // Notifying matters more than whoever has stopped reading about it.
    onAttempt: (attempt) =>
      void output
        .show(attempt, () => [outcomeLine(attempt, abridge(attempt.needs, MAX_NEEDS_SHOWN))])
        .catch(() => undefined),
    onError: (error) => void output.note([styled('yellow', 'warning: '), (error as Error).message]),
  });
}

import { locateHome, prepareHome } from '@crewline/home';
import { sendTest } from '@crewline/notifier';
import { BusError } from '@crewline/protocol/wire';
import { styled } from '../output/view.ts';
import type { Session } from '../program/session.ts';
import { outcomeLine } from './outcome-line.ts';
import { requireDestinations } from './require-destinations.ts';

export async function testDestinations(session: Session): Promise<void> {
  const { env, output } = session;
  const home = locateHome(env);
  const { targets, problems } = requireDestinations(home);
  prepareHome(home);
  const signal = session.untilInterrupted();
  const destinations = [
    ...(await Promise.all(targets.map((target) => sendTest(target, { home, env, signal })))),
    ...problems.map(({ name, cause, fix }) => ({
      destination: name,
      failure: { cause: cause.replace(/^In/, 'in').replace(/\.$/, ''), fix },
    })),
  ];
  const lines = destinations.map((outcome) => outcomeLine(outcome, 'a test'));

  const failed = destinations.filter(({ failure }) => failure).map(({ destination }) => destination);
  if (failed.length > 0) {
    if (!output.isJson) await output.print(lines);
    const message = `The test did not reach ${failed.join(', ')}. Correct that, and run this again.`;
    throw new BusError('notification_failed', message, { destinations });
  }
  await output.show({ destinations }, () => {
    const { url } = session.bus;
    if (url === undefined) return lines;
    return [
      ...lines,
      styled('yellow', `To be told what needs you at ${url}, keep this running: crewline notify --follow`),
    ];
  });
}

import { readNotificationSettings, type Home, type NotificationSettings } from '@crewline/home';
import { destinationOf, readHealth } from '@crewline/notifier';
import { error, note, ok, skipped, warning, type Finding } from '../finding.ts';

const RUN_TEST = 'run: crewline notify';

/** Sends nothing. It reports how the last attempt at each destination went. */
export function checkNotifications(home: Home): Finding[] {
  let settings: NotificationSettings;
  try {
    settings = readNotificationSettings(home);
  } catch {
    // The check of the settings says what is wrong with the file.
    return [skipped('the notifications', 'config.json cannot be read')];
  }
  const findings = settings.problems.map(({ cause, fix }) => error('E-NTF-001', cause, fix));
  const working: string[] = [];
  for (const destination of settings.targets.map(destinationOf)) {
    const { label } = destination;
    const health = readHealth(home, destination);
    if (!health) findings.push(note('N-NTF-001', `Nothing has been sent to ${label} yet.`, `To test it, ${RUN_TEST}`));
    else if (health.failure) {
      const { since, cause, fix } = health.failure;
      findings.push(
        warning('W-NTF-001', `Sending to ${label} has failed since ${since}: ${cause}.`, `${fix} Then ${RUN_TEST}`),
      );
    } else working.push(label);
  }
  if (working.length > 0) findings.push(ok('I-NTF-001', `The last notification reached ${working.join(', ')}.`));
  return findings;
}

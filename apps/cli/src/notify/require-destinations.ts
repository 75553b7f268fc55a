import { readNotificationSettings, type Home, type NotificationSettings } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';

/** Throws unless at least one entry is valid. */
export function requireDestinations(home: Home): NotificationSettings {
  const settings = readNotificationSettings(home);
  if (settings.targets.length > 0) return settings;
  const faults = settings.problems.map(({ cause, fix }) => `${cause} ${fix}`).join(' ');
  throw new BusError(
    'invalid_config',
    faults ||
      `No destination is set, so you are told nothing. In ${home.config}, add: "notifications": [{"url": "https://ntfy.sh/TOPIC"}]`,
  );
}

import fs from 'node:fs';
import { DEFAULT_SETTINGS, readSettings, type Home, type Settings } from '@crewline/home';

/** The settings as config.json has them now. While that file is broken the last good ones hold, and hooks tell the user. */
export function followSettings(home: Home, onError: (error: unknown) => void): () => Settings {
  let settings = DEFAULT_SETTINGS;
  let version = '';
  return () => {
    try {
      const stat = fs.statSync(home.config, { throwIfNoEntry: false });
      const current = stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs}` : '';
      if (current === version) return settings;
      version = current;
      settings = readSettings(home);
    } catch (error) {
      onError(error);
    }
    return settings;
  };
}

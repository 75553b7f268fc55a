import fs from 'node:fs';
import { DEFAULT_SETTINGS, readSettings, type Home, type Settings } from '@crewline/home';

/** The budget as config.json has it now. While that file is broken the last good one holds, and hooks tell the user. */
export function followWakeBudget(home: Home, onError: (error: unknown) => void): () => Settings['wakeBudget'] {
  let budget = DEFAULT_SETTINGS.wakeBudget;
  let version = '';
  return () => {
    try {
      const stat = fs.statSync(home.config, { throwIfNoEntry: false });
      const current = stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs}` : '';
      if (current === version) return budget;
      version = current;
      budget = readSettings(home).wakeBudget;
    } catch (error) {
      onError(error);
    }
    return budget;
  };
}

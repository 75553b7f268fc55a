// What hooks remember from one run to the next, as empty files in the home.
import fs from 'node:fs';
import path from 'node:path';
import type { Client } from '@crewline/client';
import type { HarnessAdapter } from '@crewline/harness';
import { firedMarker, locateHome, prepareHome, type Home } from '@crewline/home';
import type { Hook } from './read-hook.ts';

export function noteFired(home: Home, { name }: HarnessAdapter): void {
  leaveMarker(home, firedMarker(home, name));
}

/** Says whether the user is to be told of it, which is once for each outage. */
export function noteOutage({ adapter, env, event }: Hook, bus: Client | undefined): boolean {
  // Nobody sees what these print, so they must not use up the one telling.
  if (event.moment === 'end' || event.subagent !== undefined) return false;
  try {
    const home = locateHome(env);
    return leaveMarker(home, outageMarker(home, adapter, bus));
  } catch {
    // With no home to remember it in, once for each conversation is the nearest thing.
    return event.moment === 'start';
  }
}

export function endOutage(home: Home, adapter: HarnessAdapter, bus: Client): void {
  for (const marker of [outageMarker(home, adapter, bus), outageMarker(home, adapter, undefined)])
    if (fs.existsSync(marker)) fs.rmSync(marker, { force: true });
}

/** It is there from the telling of an outage until a hook gets through to the same bus. */
function outageMarker(home: Home, { name }: HarnessAdapter, bus: Client | undefined): string {
  // Without a bus it is the settings or the logins that cannot be read.
  const which = bus ? (bus.url === undefined ? '' : `.${encodeURIComponent(new URL(bus.url).host)}`) : '.settings';
  return path.join(home.hookState, `${name}${which}.outage`);
}

/** Says whether it is new. */
function leaveMarker(home: Home, file: string): boolean {
  if (fs.existsSync(file)) return false;
  prepareHome(home);
  fs.mkdirSync(home.hookState, { recursive: true });
  try {
    fs.writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

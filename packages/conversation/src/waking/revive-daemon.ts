import fs from 'node:fs';
import { DEFAULT_SETTINGS, locateHome, readSettings, type Home } from '@crewline/home';
import type { ProjectIdentity } from '@crewline/protocol/wire';
import { busClient, type Host } from '../host.ts';

/**
 * With every agent stopped, no hook runs that would start a daemon which has crashed, and so nobody would be woken or
 * told. One that was stopped on purpose has taken its socket away. The result is to be told of the link's state.
 */
export function reviveDaemon(host: Host, project: ProjectIdentity): (isUp: boolean) => void {
  const home = locateHome(host.env);
  let timer: NodeJS.Timeout | undefined;
  const revive = async (): Promise<unknown> => {
    const bus = busClient(host, undefined, project);
    return bus.url === undefined && fs.existsSync(home.socket) ? bus.journal({}) : undefined;
  };
  return (isUp) => {
    clearInterval(timer);
    if (isUp) return;
    // A service manager gets its chance first.
    timer = setInterval(() => void revive().catch(() => undefined), 1000 * pauseSeconds(home)).unref();
  };
}

function pauseSeconds(home: Home): number {
  try {
    return readSettings(home).recovery.firstRetrySeconds;
  } catch {
    // The hooks tell the user of a broken config.json.
    return DEFAULT_SETTINGS.recovery.firstRetrySeconds;
  }
}

import type { Home, Environment } from '@crewline/home';

export interface ServiceRequest {
  home: Home;
  /** The user's own folder. */
  userFolder: string;
  env: Environment;
  /** Empty for the default home. It gives each other home a service of its own. */
  suffix: string;
}

export interface Service {
  file: string;
  /** The file's text, with this one-line comment in it. */
  text(comment: string): string;
  /** The link that enabling it makes. */
  enabledBy?: string;
  /** Command lines for the user to run. */
  toEnable: string[];
  toStop: string[];
}

/**
 * Any command starts a daemon while the service is down, so the service first stops the one that stands in for it. The
 * launcher outlives upgrades, and is an argument because systemd takes no program with a quote in its path.
 */
export function serviceCommand({ launcher }: Home): string[] {
  return ['/bin/sh', '-c', '"$0" daemon stop >/dev/null; exec "$0" daemon run', launcher];
}

export const RESTART_SECONDS = 5;

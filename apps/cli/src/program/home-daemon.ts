import { createClient, type Client } from '@crewline/client';
import type { Environment } from '@crewline/home';

/** This home's daemon, whatever other bus the environment names. */
export function homeDaemon({ HOME, CREWLINE_HOME }: Environment): Client['daemon'] {
  return createClient({ env: { HOME, CREWLINE_HOME } }).daemon;
}

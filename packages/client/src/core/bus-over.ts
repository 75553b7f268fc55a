import { isStream, routes, type Bus, type CallName, type CallOptions, type StreamName } from '@crewline/protocol/wire';
import { call } from './call.ts';
import type { DaemonLink } from './daemon-link.ts';
import { follow } from './follow.ts';

const NAMES = Object.keys(routes) as (keyof Bus)[];

/** One method for each operation. `defaults` are for the calls that give none. */
export function busOver(link: DaemonLink, defaults: Pick<CallOptions, 'caller' | 'signal'>): Bus {
  const bus: Record<string, unknown> = {};
  for (const name of NAMES) {
    bus[name] = (input: Record<string, unknown>, given?: CallOptions) => {
      const options = { ...given, caller: given?.caller ?? defaults.caller, signal: given?.signal ?? defaults.signal };
      return isStream(name)
        ? follow(link, name as StreamName, input, options)
        : call(link, name as CallName, input, options);
    };
  }
  return bus as Bus;
}

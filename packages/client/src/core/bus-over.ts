import {
  isStream,
  routes,
  type Bus,
  type Caller,
  type CallName,
  type CallOptions,
  type StreamName,
} from '@crewline/protocol/wire';
import { call } from './call.ts';
import type { DaemonLink } from './daemon-link.ts';
import { follow } from './follow.ts';

/** One method for each operation. `caller` is for the calls that name none. */
export function busOver(link: DaemonLink, caller: Caller | undefined): Bus {
  const methods = (Object.keys(routes) as (keyof Bus)[]).map((name) => [
    name,
    (input: Record<string, unknown>, options?: CallOptions) => {
      const withCaller = { ...options, caller: options?.caller ?? caller };
      return isStream(name)
        ? follow(link, name as StreamName, input, withCaller)
        : call(link, name as CallName, input, withCaller);
    },
  ]);
  return Object.fromEntries(methods) as Bus;
}

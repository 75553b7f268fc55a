import {
  BusError,
  isBusError,
  routes,
  waitSecondsOf,
  type CallName,
  type CallOptions,
  type Route,
} from '@crewline/protocol/wire';
import { ANSWER_TIMEOUT_MS, type DaemonLink } from './daemon-link.ts';
import { encodeCall, newKey } from './encode-call.ts';
import { Retries, steadyNow } from './retries.ts';

/** Makes one call, however many attempts that takes. Every attempt at a write carries the same key. */
export async function call(
  link: DaemonLink,
  name: CallName,
  input: Record<string, unknown>,
  options: CallOptions,
): Promise<unknown> {
  const { signal } = options;
  const route: Route = routes[name];
  const key = options.key ?? (route.method === 'GET' ? undefined : newKey());
  const waitSeconds = waitSecondsOf(route, input);
  const waitEnds = waitSeconds > 0 ? steadyNow() + waitSeconds * 1000 : undefined;
  const waitLeftMs = (): number => Math.max(0, Math.floor((waitEnds ?? 0) - steadyNow()));

  const retries = new Retries(link, signal);
  retries.waitsForDaemon = (daemonWasStopped) => daemonWasStopped && waitLeftMs() > 0;
  retries.spareMs = waitLeftMs;
  try {
    return await retries.run(() => {
      const waitMs = waitLeftMs();
      const request = encodeCall(name, waitEnds === undefined ? input : { ...input, wait: waitMs / 1000 }, {
        caller: options.caller,
        key,
      });
      return link.request(request, {
        timeoutMs: waitMs + (route.timeoutMs ?? ANSWER_TIMEOUT_MS),
        signal,
      });
    });
  } catch (error) {
    const isInDoubt = route.retry === 'same-key' && (retries.wasCutOff || isBusError(error, 'daemon_unresponsive'));
    throw isInDoubt && key !== undefined && isBusError(error) && error.exitCode === 1 ? inDoubt(error, key) : error;
  }
}

function inDoubt({ code, message, details }: BusError, key: string): BusError {
  return new BusError(
    code,
    `${message} It may or may not be stored: repeat it with the key ${key}, which cannot make a second copy.`,
    {
      ...details,
      key,
    },
  );
}

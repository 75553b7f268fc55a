import { BusError, isBusError, routes, type CallName, type CallOptions } from '@crewline/protocol/wire';
import { ANSWER_TIMEOUT_MS, type DaemonLink } from '../daemon/daemon-link.ts';
import { encodeCall, newKey } from './encode-call.ts';
import { steadyNow, Retries } from './retries.ts';

/** A search first waits for the index, which may be rebuilding, and a prune goes through all the mail. */
const LONG_TIMEOUTS_MS: Partial<Record<CallName, number>> = { search: 300_000, prune: 3_600_000 };

/** Repeating one of these without its key would make a second message, task or command, or take a second task. */
const MAKE_COPIES: CallName[] = ['send', 'reply', 'createTask', 'claimTask', 'submitVaultCommand'];

/** Makes one call, however many attempts that takes. Every attempt at a write carries the same key. */
export async function call(
  link: DaemonLink,
  name: CallName,
  input: Record<string, unknown>,
  options: CallOptions,
): Promise<unknown> {
  const { signal } = options;
  const key = options.key ?? (routes[name].method === 'GET' ? undefined : newKey());
  const waitEnds = typeof input.wait === 'number' && input.wait > 0 ? steadyNow() + input.wait * 1000 : undefined;
  const waitLeftMs = (): number => Math.max(0, Math.floor((waitEnds ?? 0) - steadyNow()));

  const retries = new Retries(link, signal);
  retries.isPatient = (daemonWasStopped) => daemonWasStopped && waitLeftMs() > 0;
  retries.spareMs = waitLeftMs;
  try {
    return await retries.run(() => {
      const waitMs = waitLeftMs();
      const request = encodeCall(name, waitEnds === undefined ? input : { ...input, wait: waitMs / 1000 }, {
        caller: options.caller,
        key,
      });
      return link.request(request, {
        timeoutMs: waitMs + (LONG_TIMEOUTS_MS[name] ?? ANSWER_TIMEOUT_MS),
        signal,
      });
    });
  } catch (error) {
    const isInDoubt = MAKE_COPIES.includes(name) && (retries.wasCutOff || isBusError(error, 'daemon_unresponsive'));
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

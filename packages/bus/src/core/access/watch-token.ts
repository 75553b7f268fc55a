import type { IssuedTokenRecord } from '@crewline/store';
import { MAX_SLEEP_MS, runJob } from '../../engine/background.ts';
import type { Caller } from '../../engine/caller.ts';
import type { Runtime } from '../runtime.ts';
import { hashToken, unknownToken } from './token-cache.ts';

export function hasToken({ grant, token }: Caller): boolean {
  return grant !== undefined || token !== undefined;
}

interface Watch {
  /** Also aborted when the token is revoked or expires. */
  signal: AbortSignal | undefined;
  check: () => void;
  end: () => void;
}

export function watchToken(runtime: Runtime, caller: Caller, hangUp: AbortSignal | undefined): Watch {
  if (!hasToken(caller)) return { signal: hangUp, check: () => undefined, end: () => undefined };
  const { grant, token = '' } = caller;
  const stopper = new AbortController();
  const { signal } = stopper;
  const end = (): void => {
    hangUp?.removeEventListener('abort', end);
    stopper.abort('the call is over');
  };
  let refusal: Error | undefined;

  hangUp?.addEventListener('abort', end);
  if (hangUp?.aborted) end();
  (grant ? watchIssued(runtime, grant, signal) : watchMember(runtime, hashToken(token), signal)).catch(
    (error: unknown) => {
      if (!signal.aborted) refusal = error as Error;
      end();
    },
  );
  return {
    signal,
    end,
    check() {
      if (refusal) throw refusal;
    },
  };
}

async function watchIssued(
  runtime: Runtime,
  { hash, expiresAt }: IssuedTokenRecord,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const timeoutMs = expiresAt === null ? undefined : Math.min(expiresAt - runtime.clock.now(), MAX_SLEEP_MS);
    await runtime.journal.until('tokens', async () => (await runtime.tokens.check(hash), false), { timeoutMs, signal });
  }
}

/** A member's token goes with an event of its crew, which the cache does not follow. */
async function watchMember(
  { tokens, view, store, journal }: Runtime,
  hash: string,
  signal: AbortSignal,
): Promise<void> {
  const member = await view.agent((await tokens.check(hash)).alias);
  const isGone = async (): Promise<boolean> => !(await store.findToken(hash));
  if (await journal.until(`crew ${member?.crew?.id ?? ''}`, isGone, { signal })) throw unknownToken();
}

/** Starts before any call can wait, so it hears of a revocation before the watchers ask again. */
export function followRevocations(runtime: Runtime): Promise<void> {
  return runJob(runtime, async () => {
    await runtime.journal.until('tokens', async () => (runtime.tokens.forget(), false));
    return 'again';
  });
}

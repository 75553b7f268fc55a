import { isStream, parseInput, type CallOptions, type OperationName } from '@crewline/protocol';
import type { IssuedTokenRecord } from '@crewline/store';
import { keepWorking, LONGEST_SLEEP_MS } from '../engine/background.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { Caller } from './caller.ts';
import { checkPermission } from './permissions.ts';
import { hashToken, unknownToken } from './token-cache.ts';

export type AnyHandler = (runtime: Runtime, input: unknown, call: Call) => unknown;

/** These end by themselves, and quietly, when a crew's member does. */
const ENDS_WITH_MEMBER: OperationName[] = ['attach', 'attend'];

/** Every call comes in here: its token is checked, then its input. A fault shows when the answer is awaited. */
export function guard(runtime: Runtime, name: OperationName, handler: AnyHandler): unknown {
  if (isStream(name)) {
    return async function* (given: unknown, options: CallOptions = {}) {
      const caller = await admit(runtime, name, options.caller);
      const input = parseInput(name, given);
      const watched = ENDS_WITH_MEMBER.includes(name) ? { grant: caller.grant } : caller;
      const watch = watchToken(runtime, watched, options.signal);
      try {
        for await (const item of handler(runtime, input, {
          ...options,
          caller,
          signal: watch.signal,
        }) as AsyncIterable<unknown>) {
          watch.check();
          yield item;
        }
        watch.check();
      } finally {
        watch.end();
      }
    };
  }

  return async (given: unknown, options: CallOptions = {}) => {
    const caller = await admit(runtime, name, options.caller);
    const input = parseInput(name, given);
    const call = { ...options, caller, key: keyOf(caller, options.key) };
    if (!hasToken(caller) || !('wait' in input) || input.wait === 0) return handler(runtime, input, call);
    const watch = watchToken(runtime, caller, options.signal);
    try {
      return await handler(runtime, input, { ...call, signal: watch.signal });
    } finally {
      watch.end();
      watch.check();
    }
  };
}

async function admit({ tokens }: Runtime, name: OperationName, claimed: Caller = {}): Promise<Caller> {
  if (claimed.token === undefined) return claimed.grant ? { ...claimed, grant: undefined } : claimed;
  const record = await tokens.check(hashToken(claimed.token));
  const grant = record.id === undefined ? undefined : record;
  const kind = grant?.kind ?? 'agent';
  checkPermission(kind, name);
  return { ...claimed, grant, token: kind === 'agent' ? claimed.token : undefined };
}

/** Every project may have a sender called `ci`, whose build numbers meet. One's key must not stand for another's mail. */
function keyOf({ grant }: Caller, key: string | undefined): string | undefined {
  return key !== undefined && grant?.kind === 'sender' ? `${key} (${grant.projects.toSorted().join()})` : key;
}

function hasToken({ grant, token }: Caller): boolean {
  return grant !== undefined || token !== undefined;
}

interface Watch {
  /** Also aborted when the token is revoked or expires. */
  signal: AbortSignal | undefined;
  check: () => void;
  end: () => void;
}

function watchToken(runtime: Runtime, caller: Caller, hangUp: AbortSignal | undefined): Watch {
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
    const timeoutMs = expiresAt === null ? undefined : Math.min(expiresAt - runtime.clock.now(), LONGEST_SLEEP_MS);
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
  return keepWorking(runtime, async () => {
    await runtime.journal.until('tokens', async () => (runtime.tokens.forget(), false));
    return 'again';
  });
}

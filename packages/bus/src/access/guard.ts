import { isStream, parseInput, type CallOptions, type OperationName } from '@crewline/protocol';
import type { IssuedTokenRecord } from '@crewline/store';
import { keepWorking, LONGEST_SLEEP_MS } from '../engine/background.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { Caller } from './caller.ts';
import { checkPermission } from './permissions.ts';
import { hashToken } from './token-cache.ts';

export type AnyHandler = (runtime: Runtime, input: unknown, call: Call) => unknown;

/** Every call comes in here: its token is checked, then its input. A fault shows when the answer is awaited. */
export function guard(runtime: Runtime, name: OperationName, handler: AnyHandler): unknown {
  if (isStream(name)) {
    return async function* (given: unknown, options: CallOptions = {}) {
      const caller = await admit(runtime, name, options.caller);
      const input = parseInput(name, given);
      const watch = watchToken(runtime, caller.grant, options.signal);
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
    if (!caller.grant || !('wait' in input) || input.wait === 0) return handler(runtime, input, { ...options, caller });
    const watch = watchToken(runtime, caller.grant, options.signal);
    try {
      return await handler(runtime, input, { ...options, caller, signal: watch.signal });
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

interface Watch {
  /** Also aborted when the token is revoked or expires. */
  signal: AbortSignal | undefined;
  check: () => void;
  end: () => void;
}

function watchToken(runtime: Runtime, grant: IssuedTokenRecord | undefined, hangUp: AbortSignal | undefined): Watch {
  if (!grant) return { signal: hangUp, check: () => undefined, end: () => undefined };
  const { hash, expiresAt } = grant;
  const stopper = new AbortController();
  const { signal } = stopper;
  const end = (): void => {
    hangUp?.removeEventListener('abort', end);
    stopper.abort('the call is over');
  };
  let refusal: Error | undefined;

  async function watch(): Promise<void> {
    while (!signal.aborted) {
      const timeoutMs = expiresAt === null ? undefined : Math.min(expiresAt - runtime.clock.now(), LONGEST_SLEEP_MS);
      await runtime.journal.until('tokens', async () => (await runtime.tokens.check(hash), false), {
        timeoutMs,
        signal,
      });
    }
  }
  hangUp?.addEventListener('abort', end);
  if (hangUp?.aborted) end();
  watch().catch((error: unknown) => {
    if (!signal.aborted) refusal = error as Error;
    end();
  });
  return {
    signal,
    end,
    check() {
      if (refusal) throw refusal;
    },
  };
}

/** Starts before any call can wait, so it hears of a revocation before the watchers ask again. */
export function followRevocations(runtime: Runtime): Promise<void> {
  return keepWorking(runtime, async () => {
    await runtime.journal.until('tokens', async () => (runtime.tokens.forget(), false));
    return 'again';
  });
}

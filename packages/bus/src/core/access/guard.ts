import {
  ACCESS_LEVELS,
  BusError,
  parseInput,
  routes,
  waitSecondsOf,
  type CallOptions,
  type OperationName,
  type Route,
  type TokenKind,
} from '@crewline/protocol';
import type { Caller } from '../../engine/caller.ts';
import { checkShell } from '../conversations/check-shell.ts';
import type { Call, Runtime } from '../runtime.ts';
import { hashToken } from './token-cache.ts';
import { hasToken, watchToken } from './watch-token.ts';

export type AnyHandler = (runtime: Runtime, input: unknown, call: Call) => unknown;

/** Every call comes in here: its token is checked, then its input. A fault shows when the answer is awaited. */
export function guard(runtime: Runtime, name: OperationName, handler: AnyHandler): unknown {
  const route: Route = routes[name];
  if (route.stream) {
    return async function* (given: unknown, options: CallOptions = {}) {
      const caller = await admit(runtime, name, options.caller);
      const input = parseInput(name, given);
      const watched = route.endsWithMember ? { grant: caller.grant } : caller;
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
    if (!hasToken(caller) || waitSecondsOf(route, input) === 0) return handler(runtime, input, call);
    const watch = watchToken(runtime, caller, options.signal);
    try {
      return await handler(runtime, input, { ...call, signal: watch.signal });
    } finally {
      watch.end();
      watch.check();
    }
  };
}

async function admit(runtime: Runtime, name: OperationName, claimed: Caller = {}): Promise<Caller> {
  const caller = await withGrant(runtime, name, claimed);
  if (caller.shell) await checkShell(runtime.view, name, caller);
  return caller;
}

async function withGrant({ tokens }: Runtime, name: OperationName, claimed: Caller): Promise<Caller> {
  if (claimed.token === undefined) return claimed.grant ? { ...claimed, grant: undefined } : claimed;
  const record = await tokens.check(hashToken(claimed.token));
  const grant = record.id === undefined ? undefined : record;
  const kind = grant?.kind ?? 'agent';
  checkPermission(kind, name);
  if (grant?.device) {
    checkDevice(grant.device, name);
    // A browser is its person, and never acts as one of their agents.
    return { grant };
  }
  return { ...claimed, grant, token: kind === 'agent' ? claimed.token : undefined };
}

/** Checks a kind of token against the operation's `access`. Its rule then checks whose agent, task or project it is. */
function checkPermission(kind: TokenKind, name: OperationName): void {
  const { access } = routes[name];
  if (ACCESS_LEVELS.indexOf(kind) >= ACCESS_LEVELS.indexOf(access)) return;
  if (kind === 'sender')
    throw new BusError('beyond_token', "A sender's token only sends mail and creates pool tasks. Use another token.");
  const who = access === 'person' ? 'a person' : 'the operator';
  throw new BusError('operator_only', `Only ${who} can do that (${name}). Ask them.`);
}

/** Whoever steals a phone can then do only what the page can, and cannot make a token that outlives its revocation. */
function checkDevice({ name: deviceName }: { name?: string }, name: OperationName): void {
  const route: Route = routes[name];
  if (route.device === (deviceName === undefined ? 'link' : true)) return;
  throw new BusError('beyond_token', `A browser cannot do that (${name}). Use the command line.`);
}

/** Every project may have a sender called `ci`, whose build numbers meet. One's key must not stand for another's mail. */
function keyOf({ grant }: Caller, key: string | undefined): string | undefined {
  return key !== undefined && grant?.kind === 'sender' ? `${key} (${grant.projects.toSorted().join()})` : key;
}

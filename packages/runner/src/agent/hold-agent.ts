import { randomBytes } from 'node:crypto';
import { LOCAL_TOKEN_PREFIX, type CallOptions, type Input } from '@crewline/protocol/wire';
import type { Runner } from './launching.ts';

export interface HeldAgent {
  alias: string;
  token: string;
  /** For a call that is made as the agent. */
  as: CallOptions;
  /** Aborts when somebody wants it stopped, or it has left. */
  stopped: AbortSignal;
  leave: () => Promise<void>;
}

/** Joins an agent, and keeps it online across restarts of the daemon until it leaves. */
export async function holdAgent({ bus }: Runner, wanted: Omit<Input<'runAgent'>, 'token' | 'pid'>): Promise<HeldAgent> {
  // The agent stays on its runner's bus in any folder: by this prefix, or by CREWLINE_URL.
  const token = (bus.url === undefined ? LOCAL_TOKEN_PREFIX : '') + randomBytes(32).toString('base64url');
  const [closing, stopping] = [new AbortController(), new AbortController()];
  const alias = await new Promise<string>((resolve, reject) => {
    async function follow(): Promise<void> {
      for await (const { agent, isStopping } of bus.runAgent(
        { ...wanted, token, pid: process.pid },
        { signal: closing.signal },
      )) {
        resolve(agent.alias);
        if (isStopping) stopping.abort();
      }
    }
    void follow()
      .catch(reject)
      .finally(() => stopping.abort());
  });
  const as = { caller: { token } };
  return {
    alias,
    token,
    as,
    stopped: stopping.signal,
    async leave() {
      // It may have left by itself, and its token has gone with it.
      await bus.leave({}, as).catch(() => undefined);
      closing.abort();
    },
  };
}

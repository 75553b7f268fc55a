import { BusError } from '@crewline/protocol';
import type { Caller } from '../../engine/caller.ts';
import type { Actor } from '../agents/actor.ts';
import type { Runtime } from '../runtime.ts';

// A harness may abandon a tool call or a command without ending it, as Codex does at Esc. Whatever that call took
// afterwards, no model would see.

interface TurnWatch {
  /** Aborts when the turn ends, or the caller hangs up. */
  signal: AbortSignal;
  /** Throws once the turn has ended. */
  check: () => Promise<void>;
  end: () => void;
}

/** Whether the call is a model's own: one of its tools, or a command in its shell. */
export function isFromTurn({ isInTurn, shell }: Caller): boolean {
  return isInTurn === true || shell !== undefined;
}

/** Undefined where no hook reports the actor's turns. */
export function watchTurn(runtime: Runtime, actor: Actor, hangUp: AbortSignal | undefined): TurnWatch | undefined {
  if (actor.kind !== 'agent' || !actor.agent.session?.isHooked) return undefined;
  const { alias, presence, session } = actor.agent;
  async function hasEnded(): Promise<boolean> {
    const now = await runtime.view.agent(alias);
    return now?.session?.turnsEnded !== session.turnsEnded || (presence !== 'departed' && now?.presence === 'departed');
  }

  const over = new AbortController();
  const end = (): void => over.abort();
  const signal = hangUp ? AbortSignal.any([over.signal, hangUp]) : over.signal;
  // A daemon that stops ends the wait itself, with its own error.
  runtime.journal.until(`agent ${alias}`, hasEnded, { signal }).then(end, () => undefined);
  return {
    signal,
    end,
    async check() {
      if (!(await hasEnded())) return;
      const message =
        'The turn that made this call has ended, so it stopped waiting and took nothing. Wait within a turn.';
      throw new BusError('turn_ended', message);
    },
  };
}

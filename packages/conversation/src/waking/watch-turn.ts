import type { Client } from '@crewline/client';
import type { HarnessAdapter, TurnState, Watched } from '@crewline/harness';
import type { Failure, Input, Output } from '@crewline/protocol/wire';

type Known = Pick<Output<'attend'>, 'turnBegan' | 'prompts'>;

export const AT_REST: Known = { turnBegan: null, prompts: [] };

const isAtRest = ({ turnBegan, prompts }: Known): boolean => turnBegan === null && prompts.length === 0;

const POLL_MS = 400;

/** A harness's hooks and its files tell of one change up to this far apart, in either order. */
const SETTLE_MS = 2000;

/**
 * Reads the harness's own record while the bus takes a turn to be running or a prompt to be open, and reports where the
 * two differ. The result is to be called with what the bus knows whenever that changes.
 */
export function watchTurn(
  bus: Client,
  { turnRecord }: HarnessAdapter,
  watched: Watched,
  onFailure: (failure: Failure | undefined) => Promise<void>,
): (known: Known) => void {
  let timer: NodeJS.Timeout | undefined;
  let last = '';
  // A background subagent can ask while its parent is idle, and its dialog may open after its prompt was given up for
  // closed. So after a prompt the record is read until the harness itself is at rest.
  let mayStillAsk = false;

  async function look(known: Known, toldAt: number): Promise<void> {
    const state = turnRecord?.read(watched);
    if (isAtRest(known) && (!state || state.isOver)) {
      mayStillAsk = false;
      clearInterval(timer);
      return;
    }
    const observation = state && differenceOf(known, toldAt, state, Date.now());
    if (observation) await bus.observe(observation);
    await onFailure(observation?.turnEnded?.failure);
  }

  return ({ turnBegan, prompts }) => {
    const known = { turnBegan, prompts };
    if (JSON.stringify(known) === last) return;
    last = JSON.stringify(known);
    clearInterval(timer);
    mayStillAsk ||= prompts.length > 0;
    if (!turnRecord || (isAtRest(known) && !mayStillAsk)) return;
    const toldAt = Date.now();
    // A look that fails is made again, and the bus ignores a report that it has had.
    timer = setInterval(() => void look(known, toldAt).catch(() => undefined), POLL_MS).unref();
  };
}

function differenceOf(
  { turnBegan, prompts }: Known,
  toldAt: number,
  { isOver, at, failure, dialog }: TurnState,
  now: number,
): Input<'observe'> | undefined {
  // A record from before the bus's news may be about to catch up.
  if (at < toldAt && now - toldAt < SETTLE_MS) return undefined;
  if (isOver && turnBegan !== null) return { turnEnded: { began: turnBegan, failure } };
  if (dialog === null && prompts.length > 0) return { closedPrompts: prompts.map(({ id }) => id) };
  // A hook that describes this dialog better may be on its way.
  return dialog && prompts.length === 0 && now - at >= SETTLE_MS ? { asked: dialog } : undefined;
}

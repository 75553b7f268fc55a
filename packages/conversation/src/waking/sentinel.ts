// Hooks come and go, so each conversation gets a sentinel that stays. It runs on the agent's own machine, keeps
// the agent online while the harness lives, sees what no hook reports, and either wakes it or shows its tmux badge.
import { noticeText, processWithKey, showBadge, type HarnessAdapter } from '@crewline/harness';
import { locateHome, readSettings, type Environment } from '@crewline/home';
import { projectAt, takesPart } from '@crewline/identity';
import type { Pane } from '@crewline/protocol/wire';
import { noteDeparture } from '../changes/keep-live.ts';
import { watchWorktree } from '../changes/watch-worktree.ts';
import { relationsFor } from '../hooks/relations.ts';
import { busClient, type Host } from '../host.ts';
import { relayPrompts } from '../prompts/relay-prompts.ts';
import { hasMoved, whileHarnessRuns } from './attend.ts';
import { handOverAtLimit } from './fall-back.ts';
import { reviveDaemon } from './revive-daemon.ts';
import { AT_REST, watchTurn } from './watch-turn.ts';

export interface Watch {
  alias: string;
  conversation: string;
  transcript?: string;
  process: string;
  cwd: string | undefined;
  pane: Pane | undefined;
}

/** Ends by itself with its conversation. Whoever starts it aborts `stopped` in any case, which ends its timers. */
export async function keepWatch(
  adapter: HarnessAdapter,
  watch: Watch,
  host: Host,
  stopped: AbortSignal,
): Promise<void> {
  const { env } = host;
  const { alias, conversation, transcript, process: key, cwd, pane } = watch;
  const harness = processWithKey(key);
  if (!harness) return;

  const project = projectAt(cwd, env);
  // It starts no daemon, or one that is slow to come up would undo a stop. The next hook starts another sentinel.
  const bus = busClient({ env }, { agent: alias, process: key }, project);
  const given = adapter.wakeRoute?.(env);
  const route = given?.by === 'sentinel' ? given : undefined;
  const wakes = route !== undefined && !adapter.isHeadless(env, harness);
  const signal = whileHarnessRuns(harness, env, stopped, () => isSwitchedOff(env, cwd) || hasMoved(bus, env, project));
  let badged = 0;
  async function badge(unread: number): Promise<void> {
    // A badge is a courtesy. Without tmux the agent is still online, and the sender was told that it cannot be woken.
    if (pane && !given && unread !== badged) await showBadge(pane, (badged = unread)).catch(() => undefined);
  }

  watchWorktree(env, { agent: alias, process: key }, signal);
  const watched = { conversation, transcript, harness, env };
  const onLink = reviveDaemon(host, project);
  const onTurn = watchTurn(bus, adapter, watched, (failure) =>
    handOverAtLimit(host, { bus, adapter, cwd, alias }, failure),
  );
  const onPrompts = relayPrompts(bus, adapter, watched);
  try {
    for await (const state of bus.attend({ role: 'sentinel', wakes, pid: process.pid }, { signal, onLink })) {
      const { unread, wake } = state;
      onTurn(state);
      onPrompts(state.prompts);
      await badge(unread);
      if (!wake || !route) continue;
      const notice = noticeText(wake, await relationsFor(bus, wake.senders));
      await route
        .send({ ...watched, notice })
        .catch((error: unknown) => bus.wakeFailed({ reason: (error as Error).message }));
    }
  } finally {
    onLink(true);
    onTurn(AT_REST);
    onPrompts([]);
    await badge(0);
  }
  if (isSwitchedOff(env, cwd)) {
    // Its hooks are silent from now on, the one at its end too.
    noteDeparture(env, alias);
    await bus.leave({});
  } else if (!signal.aborted && (await bus.whoami({})).agent.presence === 'departed') noteDeparture(env, alias);
}

function isSwitchedOff(env: Environment, cwd: string | undefined): boolean {
  try {
    return cwd !== undefined && !takesPart(readSettings(locateHome(env)), cwd, env);
  } catch {
    // The hooks tell the user of a broken config.json.
    return false;
  }
}

import { findWorkingTree, stateFilesOf } from '@crewline/git';
import { isProcessAlive } from '@crewline/harness';
import { locateHome, type Environment } from '@crewline/home';
import { projectAt } from '@crewline/identity';
import type { Caller } from '@crewline/protocol/wire';
import { conversationsFolder, logOf, stateOf, type LocalConversation } from '@crewline/worktrees';
import { busClient } from '../host.ts';
import { keepLive, latestConversationOf } from './keep-live.ts';

const POLL_MS = 1000;
const RETRY_MS = 15_000;

/** After each look it rests for this many times as long, so that a large repository does not keep a core busy. */
const REST_FACTOR = 10;

/**
 * For a sentinel: looks at its agent's worktree after each of its tools, and whenever anybody commits, stages or
 * switches branches there. That is what keeps the bus's list of changes and the agent's branch true between hooks.
 */
export function watchWorktree(
  env: Environment,
  caller: Caller & { agent: string; process: string },
  signal: AbortSignal,
): void {
  const home = locateHome(env);
  let latest: { stamp: string; conversation: LocalConversation | undefined } | undefined;
  let seen: string | undefined;

  async function look(): Promise<void> {
    const { stamp } = stateOf(conversationsFolder(home));
    // No file changes when another terminal's process is killed.
    const noted = latest?.conversation?.process;
    if (stamp !== latest?.stamp || (noted && !isProcessAlive(Number.parseInt(noted))))
      latest = { stamp, conversation: latestConversationOf(env, caller.agent) };
    if (latest.conversation) keepLive(latest.conversation, caller.process);
    const { base, worktree } = latest.conversation ?? {};
    const tree = worktree ? findWorkingTree(worktree) : undefined;
    if (!tree || base === undefined) return;

    const stamps = [logOf(base), ...stateFilesOf(tree.gitDirectory)].map((file) => stateOf(file).stamp).join();
    if (stamps === seen) return;
    const { reviewChanges } = await import('./review-changes.ts');
    const bus = busClient({ env }, { ...caller, project: projectAt(tree.root, env) });
    await reviewChanges({ env, base, folder: tree.root }).report(bus);
    seen = stamps;
  }

  function lookAfter(ms: number): void {
    setTimeout(() => {
      if (signal.aborted) return;
      const started = performance.now();
      look().then(
        () => lookAfter(Math.max(POLL_MS, (performance.now() - started) * REST_FACTOR)),
        () => lookAfter(RETRY_MS),
      );
    }, ms).unref();
  }
  lookAfter(POLL_MS);
}

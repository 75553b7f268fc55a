import { withoutHarnessMarks, type HarnessAdapter } from '@crewline/harness';
import { settingsOfProject } from '@crewline/identity';
import { LIMITS, type Bus, type Failure } from '@crewline/protocol/wire';
import type { Host } from '../host.ts';

interface Conversation {
  bus: Pick<Bus, 'tasks'>;
  adapter: HarnessAdapter;
  cwd: string | undefined;
  alias: string;
}

/** Hands a terminal's task to the project's `fallback` harness, if the person has named one and the limit lasts long. */
export async function handOverAtLimit(
  { env, commandFor }: Host,
  { bus, adapter, cwd, alias }: Conversation,
  failure: Failure | undefined,
): Promise<void> {
  const isLong = failure?.reason === 'usage_limit' && (failure.until ?? 0) - Date.now() > LIMITS.longLimitMs;
  // An agent that Crewline has started has a runner to do this, and one with a token may not act as the person.
  if (!isLong || cwd === undefined || env.CREWLINE_TOKEN) return;
  const { fallback } = settingsOfProject(cwd, env);
  if (fallback === undefined || fallback === adapter.name) return;
  // Two new agents would work in one worktree, so only the first task goes.
  const task = (await bus.tasks({ mine: true, status: ['claimed'] })).tasks.find(({ holder }) => holder === alias);
  if (!task) return;
  const [program, ...args] = commandFor('handoff', task.id, '--spawn', fallback);
  const asPerson = { ...withoutHarnessMarks(env), CREWLINE_AGENT: undefined };
  process
    .getBuiltinModule('node:child_process')
    .spawn(program, args, { cwd, env: asPerson, detached: true, stdio: 'ignore' })
    .unref();
}

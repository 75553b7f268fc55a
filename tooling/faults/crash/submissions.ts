// Takes each reviewed task of a crash run through a rework, a failed landing and a landing. No git takes part.
import type { Answer } from './history.ts';

type Step = Answer | 'complete';

const WAY: Step[] = ['rework', 'complete', 'approve', 'return', 'complete', 'approve', 'move', 'land'];

/** Several clients try these at once. Each names a completion, so the bus must let only one through. */
const CONTESTED: Step[] = ['approve', 'land'];

interface Submitted {
  id: string;
  author: string;
  /** How often it has been completed. */
  submission: number;
  stepsTaken: number;
  isTaken: boolean;
}

export interface Submissions {
  /** The tasks that have been completed, and have yet to land. */
  submitted: Submitted[];
  /** A client of the person's. */
  lander: { reportLanding: (input: object) => Promise<unknown> };
}

const commitOf = (submission: number): string => String(submission).repeat(40);

async function complete(bus, id: string, submission: number): Promise<void> {
  const at = new Date().toISOString();
  const git = { worktree: '/shop', branch: id, head: commitOf(submission), at, commits: 1, uncommitted: [] };
  await bus.updateTask({ id, status: 'completed', git });
}

export async function submit(bus, { submitted }: Submissions, id: string, author: string): Promise<void> {
  await complete(bus, id, 1);
  submitted.push({ id, author, submission: 1, stepsTaken: 0, isTaken: false });
}

/** The next step that this client can take for some task, if there is one. */
export function nextStepFor(bus, { submitted, lander }: Submissions, client: string) {
  const task = submitted.find(
    ({ author, stepsTaken, isTaken }) => !isTaken && (WAY[stepsTaken] === 'complete') === (author === client),
  );
  if (!task) return undefined;
  const { id, submission } = task;
  const call = WAY[task.stepsTaken];
  const commit = commitOf(submission);
  const report = (outcome: object) => lander.reportLanding({ id, submission, outcome });
  const calls: Record<Step, () => Promise<unknown>> = {
    complete: () => complete(bus, id, ++task.submission),
    rework: () => bus.reworkTask({ id, note: 'Again.' }),
    approve: () => bus.approveTask({ id, commit }),
    return: () => report({ kind: 'returned', note: 'It conflicts.' }),
    move: () => report({ kind: 'moving', commit, machine: 'here' }),
    land: () => report({ kind: 'landed', branch: 'crewline/landed', commit, checked: true }),
  };

  task.isTaken = !CONTESTED.includes(call);
  async function make(): Promise<void> {
    await calls[call]();
    task.isTaken = false;
    task.stepsTaken++;
    if (task.stepsTaken === WAY.length) submitted.splice(submitted.indexOf(task), 1);
  }
  return { call, id, make };
}

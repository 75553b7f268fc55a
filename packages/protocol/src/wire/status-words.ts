// Every command, view and notification takes its words for a stall or a need from here, so that they all agree.
import type { Stall, StallReason } from '../schemas/agent.ts';
import type { Need } from '../schemas/need.ts';

export const STALL_CAUSES: Record<StallReason, string> = {
  usage_limit: 'usage limit',
  sign_in: 'signed out',
  error: 'model error',
  no_progress: 'no progress',
};

/** Follows the agent's name. `timeText` puts a time into words, where the reader's time zone is known. */
export function describeStall({ reason, until, retryAt }: Stall, timeText = inUtc): string {
  const cause = `is stalled (${STALL_CAUSES[reason]}${until === null ? '' : ` until ${timeText(until)}`})`;
  if (retryAt === null) return `${cause} and needs a person`;
  return `${cause} and will be woken ${until === null ? `at ${timeText(retryAt)}` : 'then'}`;
}

function inUtc(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}

/** What the agent's person can do about it. */
export function stallRemedy(alias: string, { reason, retryAt }: Stall): string {
  const resume = `crewline resume ${alias}`;
  if (retryAt !== null) return `Nothing needs doing. To have it try now, run: ${resume}`;
  if (reason === 'no_progress') return 'Look at its terminal, write to it, or reassign its task.';
  return `${reason === 'sign_in' ? 'Sign in again in' : 'Look at'} its terminal, and then run: ${resume}`;
}

const ASKS = {
  command: 'asks to run a command',
  edit: 'asks to edit a file',
  tool: 'asks to use a tool',
  question: 'asks a question',
  plan: 'asks you to approve a plan',
  other: 'waits at a prompt',
};

const REVIEW_REASONS = {
  asked: 'waiting for your review',
  rights: "waiting for your approval, since it changes agents' rights",
  no_reviewer: 'in review, and nobody is there to review it',
  overdue: 'in review, and its reviewer has not answered',
  reworks: 'waiting for you, since it was sent back too often',
};

export const LANDING_REASONS = {
  no_lander: 'no lander is running',
  missing_commit: "its commit is not on the lander's machine",
  check_fails: 'the check fails without it too',
  checked_out: 'the landing branch is checked out',
  main_conflict: 'the landing branch conflicts with the main branch',
  behind: "it holds another task's commit that is not approved yet",
  failed: 'the lander failed',
};

const MAX_NAMED_TASKS = 4;

const namesOf = (tasks: string[]): string =>
  tasks.length > MAX_NAMED_TASKS ? `${tasks.length} tasks` : tasks.join(', ');

function holding(tasks: string[]): string {
  return tasks.length === 0 ? '' : `, with ${namesOf(tasks)}`;
}

/** Follows the name of the need's agent. It holds only ids and kinds, and no text that an agent wrote. */
export function describeNeed(need: Need, timeText?: (time: string) => string): string {
  switch (need.kind) {
    case 'prompt':
      return ASKS[need.prompt.kind];
    case 'stalled':
      return describeStall(need.stall, timeText) + holding(need.tasks);
    case 'died':
      return `has died${holding(need.tasks)}`;
    case 'over_budget':
      return 'has used up its wakes, and has mail waiting';
    case 'task': {
      const { id, status } = need.task;
      if (status === 'open') return `has left, and ${id} waits for it`;
      if (status === 'needs_input') return `needs input on ${id}`;
      return status === 'blocked' ? `is blocked on ${id}` : `has ${status} ${id}`;
    }
    case 'review':
      return `has ${need.task.id} ${REVIEW_REASONS[need.reason]}`;
    case 'landing':
      return `has ${namesOf(need.tasks)} waiting to land, and ${LANDING_REASONS[need.reason]}`;
    case 'mail':
      return need.message.kind === 'question' ? 'has a question for you' : 'has written to you';
    case 'unread':
      return 'has left mail unread for ten minutes';
    case 'lapsed':
      return `let the message ${need.message.shortId} lapse`;
  }
}

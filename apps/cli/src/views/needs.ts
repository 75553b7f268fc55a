import { isFinalStatus, stallRemedy, type Need } from '@crewline/protocol/wire';

/** What the person can do about a need, from the command line. */
export function remedyOf(need: Need): string {
  switch (need.kind) {
    case 'prompt':
      return 'See: crewline prompts';
    case 'stalled':
      return stallRemedy(need.agent, need.stall);
    case 'died':
      return need.tasks.length > 0
        ? 'Resume it, start a new conversation in its worktree, or reassign its work.'
        : 'See: crewline crew logs';
    case 'over_budget':
      return `If it is in no loop, run: crewline resume ${need.agent}`;
    case 'task':
      if (need.task.status === 'open') return `Resume it, or run: crewline task reassign ${need.task.id} TARGET`;
      // A failure needs the person until they have read its mail.
      return isFinalStatus(need.task.status) ? 'See: crewline read' : `See: crewline task show ${need.task.id}`;
    case 'review':
      if (need.reason === 'reworks') return `Read it, and then run: crewline task reassign ${need.task.id} TARGET`;
      return `See: crewline task diff ${need.task.id}, and then approve or rework it`;
    case 'landing':
      return need.reason === 'no_lander' ? 'Run: crewline land' : `See: crewline task show ${need.tasks[0] ?? ''}`;
    case 'mail':
      return `See: crewline read ${need.message.shortId}`;
    case 'unread':
      return `Prompt it, or run: crewline nudge ${need.agent}`;
    case 'lapsed':
      return `See: crewline trace ${need.message.shortId}`;
  }
}

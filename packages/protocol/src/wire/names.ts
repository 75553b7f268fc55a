/** The human operator, who always exists. */
export const OPERATOR = 'user';

/** The sender of the bus's own notices. It cannot be joined or answered. */
export const BUS_SENDER = 'crewline';

const MAX_QUOTE_LENGTH = 120;

/** Somebody's text inside one of our sentences: delimited, on one line and of bounded length. */
export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);
}

/** The role of the pool that `run` puts a plan's tasks in. No agent has it, so no other is offered them. */
export const RUN_WORKERS = 'run';

/** The same for the review of a task whose reviewer `run` starts. */
export const RUN_REVIEWERS = 'run-reviewer';

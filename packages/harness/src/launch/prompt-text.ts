import { SERVER_NAME } from '../setup/entries.ts';

/** A harness would take a prompt's own first word for a flag, a subcommand, a slash command or a line for the shell. */
export function asText(prompt: string): string {
  // A leading @ would still attach a file.
  return `Your instructions:\n\n${prompt.replace(/^@/, '\\@')}`;
}

/** For a window that nothing can wake once its turn has ended. */
export function withStandingWait(prompt: string): string {
  return `${prompt}\n\nNothing wakes you once your turn ends, so never end it: whenever you have nothing to do, call the ${SERVER_NAME} inbox tool with a wait of 45 seconds, again and again.`;
}

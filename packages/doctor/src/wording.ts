import { toBusError } from '@crewline/protocol/wire';

export const RUN_FIX = 'Run "crewline doctor --fix".';

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** On one line, and without a full stop. */
export function causeOf(failure: unknown): string {
  return (failure instanceof Error ? failure.message : String(failure)).replace(/\s+/g, ' ').replace(/[.\s]+$/, '');
}

/** A named failure ends with its next step, which becomes the fix. Any other is thrown on, as the check's own. */
export function explained(failure: unknown): [message: string, fix: string] {
  const { code, message } = toBusError(failure);
  if (code === 'internal_error') throw failure;
  const [, cause = message, fix = 'Correct that, and run this again.'] = /^(.*\.) ([A-Z].*)$/s.exec(message) ?? [];
  return [cause, fix];
}

import type { Attempt } from '@crewline/notifier';
import { styled, type Span } from '../output/view.ts';

export function outcomeLine({ destination, failure }: Pick<Attempt, 'destination' | 'failure'>, what: string): Span[] {
  if (!failure) return [styled('green', 'Sent'), ` to ${destination}: ${what}.`];
  return [styled('red', 'Not sent'), ` to ${destination}: ${failure.cause}. ${failure.fix}`];
}

import type { Token } from '@crewline/protocol/wire';

export function holderOf({ kind, name }: Token): string {
  return kind === 'operator' ? 'the operator' : `the ${kind} ${name}`;
}

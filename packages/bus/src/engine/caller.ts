import type { Caller as ClaimedCaller } from '@crewline/protocol';
import type { IssuedTokenRecord } from '@crewline/store';

/** A caller whose token has been checked. `token` remains only where it fixes the caller as one agent. */
export interface Caller extends ClaimedCaller {
  grant?: IssuedTokenRecord;
}

/** The teammate whose token the call came with. */
export function teammateOf({ grant }: Caller): string | undefined {
  return grant?.kind === 'person' ? grant.alias : undefined;
}

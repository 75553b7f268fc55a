import { LIMITS, type Stall } from '@crewline/protocol/wire';

/** Whether a stall is better routed round than waited for. */
export function isLong({ reason, since, until, retryAt }: Stall): boolean {
  const lasts = until === null ? Date.now() - Date.parse(since) : Date.parse(until) - Date.now();
  return reason !== 'no_progress' && (retryAt === null || (reason === 'usage_limit' && lasts > LIMITS.longLimitMs));
}

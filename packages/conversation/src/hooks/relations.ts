import type { Client } from '@crewline/client';
import { relationsOf, type Relations } from '@crewline/protocol/wire';

const WAKER_TIMEOUT_MS = 2000;

/** What these are to the agent, on a remote bus. The inbox says the same, so no notice is lost for want of it. */
export async function relationsFor(
  bus: Client,
  aliases: string[],
  timeoutMs = WAKER_TIMEOUT_MS,
): Promise<Relations | undefined> {
  if (bus.url === undefined || aliases.length === 0) return undefined;
  return relationsOf(bus, aliases, { signal: AbortSignal.timeout(Math.ceil(timeoutMs)) }).catch(() => undefined);
}

import { BusError, type Bus, type CallOptions, type HelperAnswer, type HelperRequest } from '@crewline/protocol/wire';

/** A handover waits up to a minute for the holder to stop, and then for a harness to start. */
const WAIT_SECONDS = { diff: 20, handoff: 120, spawn: 120 };

export async function askHelper(bus: Bus, request: HelperRequest, options?: CallOptions): Promise<HelperAnswer> {
  const answer = await bus.askHelper({ request, wait: WAIT_SECONDS[request.kind] }, options);
  if (answer.hasFailed) throw new BusError('task_refused', answer.text);
  return answer;
}

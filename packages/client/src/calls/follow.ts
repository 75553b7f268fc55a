import { BusError, type CallOptions, type ErrorBody, type Output, type StreamName } from '@crewline/protocol/wire';
import type { DaemonLink } from '../daemon/daemon-link.ts';
import { EventParser } from '../http/server-sent-events.ts';
import { call } from './call.ts';
import { encodeCall } from './encode-call.ts';
import { Retries } from './retries.ts';

/** The daemon sends a comment far more often than this. */
const SILENCE_TIMEOUT_MS = 90_000;

/** What to ask for on a new connection, given the last item. */
const RESUME: { [N in StreamName]: (last: Output<N>) => Record<string, unknown> } = {
  events: ({ position }) => ({ after: position }),
  attach: ({ agent }) => ({ alias: agent.alias }),
  attend: () => ({}),
  superviseCrew: () => ({}),
  // Without its place, so that a controller cannot bring back a vault that was removed meanwhile.
  serveVault: () => ({ place: undefined }),
};

/** Follows a stream across restarts of the daemon, without a gap or a repeat. Aborting ends it quietly. */
export async function* follow(
  link: DaemonLink,
  name: StreamName,
  first: Record<string, unknown>,
  options: CallOptions,
): AsyncIterable<unknown> {
  const { signal } = options;
  const retries = new Retries(link, signal);
  let wasUp: boolean | undefined;
  function tell(isUp: boolean): void {
    if (isUp !== wasUp) options.onLink?.((wasUp = isUp));
  }
  let input = first;
  if (name === 'events' && input.after === undefined) {
    const { position } = (await call(link, 'journal', {}, options)) as Output<'journal'>;
    input = { ...input, after: position };
  }

  while (!signal?.aborted) {
    try {
      const parser = new EventParser();
      const request = encodeCall(name, input, options);
      for await (const bytes of link.stream(request, {
        timeoutMs: SILENCE_TIMEOUT_MS,
        signal,
      })) {
        retries.isPatient = () => true;
        tell(true);
        for (const event of parser.push(bytes)) {
          const item: unknown = JSON.parse(event.data);
          if (event.name === 'error') throw link.reword(BusError.fromJSON(item as ErrorBody), request);
          input = { ...input, ...RESUME[name](item as never) };
          yield item;
        }
      }
      return;
    } catch (error) {
      if (signal?.aborted) return;
      tell(false);
      await retries.recover(error);
    }
  }
}

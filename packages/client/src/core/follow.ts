import { BusError, routes, type CallOptions, type Output, type StreamName } from '@crewline/protocol/wire';
import { call } from './call.ts';
import type { DaemonLink } from './daemon-link.ts';
import { encodeCall } from './encode-call.ts';
import { errorIn, objectIn } from './read-answer.ts';
import { Retries } from './retries.ts';
import { EventParser, type ServerSentEvent } from './server-sent-events.ts';

/** The daemon sends a comment far more often than this. */
const SILENCE_TIMEOUT_MS = 90_000;

/** The annotation checks each row's `resume` against what its stream sends. */
const STREAMS: { [N in StreamName]: { resume: (last: Output<N>) => Record<string, unknown> } } = routes;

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
    try {
      const { position } = (await call(link, 'journal', {}, options)) as Output<'journal'>;
      input = { ...input, after: position };
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }

  while (!signal?.aborted) {
    try {
      const parser = new EventParser();
      const request = encodeCall(name, input, options);
      for await (const bytes of link.stream(request, {
        timeoutMs: SILENCE_TIMEOUT_MS,
        signal,
      })) {
        retries.waitsForDaemon = () => true;
        tell(true);
        for (const event of orGarbled(link, () => parser.push(bytes))) {
          const error = event.name === 'error' ? errorIn(event.data) : undefined;
          if (error) throw link.reword(BusError.fromJSON({ error }), request);
          const item = orGarbled(link, () => itemOf(event));
          input = { ...input, ...orGarbled(link, () => STREAMS[name].resume(item as never)) };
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

function itemOf({ name, data }: ServerSentEvent): object {
  const item = name === 'error' ? undefined : objectIn(data);
  if (!item) throw new Error('it sent an event, but not as Crewline does');
  return item;
}

function orGarbled<T>(link: DaemonLink, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw link.garbled((error as Error).message);
  }
}

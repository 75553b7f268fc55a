import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { followConfig, readNotificationSettings, type Environment, type Home } from '@crewline/home';
import { BusError, isBusError } from '@crewline/protocol/wire';
import { destinationOf, type Destination } from './destination.ts';
import { Outbox, type OutboxOptions } from './outbox.ts';
import { PresentNeeds, type NotifierBus } from './present-needs.ts';

interface NotifierOptions extends Pick<OutboxOptions, 'url' | 'onAttempt' | 'onError'> {
  /** Its caller is the person who is told. */
  bus: NotifierBus;
  home: Home;
  env: Environment;
  signal: AbortSignal;
}

/** A need is seen within one round and sent in the next, so twice the longest round must stay under five seconds. */
const ROUND_MS = { shortest: 1000, longest: 2000 };
/** Rounds grow longer where the overview is slow, so that it takes about a tenth of the bus's time at most. */
const REST_PER_WORK = 10;
/** At a stop, an attempt that is under way gets this long. One that is cut off may have arrived, and is sent again. */
const STOP_GRACE_MS = 3000;
const REPEAT_ERROR_AFTER_MS = 10 * 60_000;

/**
 * Tells each destination in the home's `config.json` of each need, until the signal is aborted. It outlasts any fault
 * but the bus's refusal of its caller. With no destinations it only checks that file for a change, and never calls the bus.
 */
export async function runNotifier({ bus, signal, ...given }: NotifierOptions): Promise<void> {
  const cutOff = new AbortController();
  setMaxListeners(0, cutOff.signal);
  const onError = withoutRepeats(given.onError);
  const options: OutboxOptions = { ...given, onError, signal: cutOff.signal };
  const currentDestinations = followConfig(given.home, (home) => readDestinations(home, onError), [], onError);
  const present = new PresentNeeds(bus, given.url !== undefined);
  const outboxes = new Map<string, Outbox>();

  async function round(): Promise<void> {
    const destinations = currentDestinations();
    for (const [id, outbox] of outboxes)
      if (!outbox.sending && !destinations.some((destination) => destination.id === id)) outboxes.delete(id);
    if (destinations.length === 0) {
      present.close();
      return;
    }

    const needs = await present.read(signal);
    for (const destination of signal.aborted ? [] : destinations) {
      const outbox = outboxes.get(destination.id) ?? new Outbox(destination, options);
      outboxes.set(destination.id, outbox);
      outbox.update(destination, needs, present.stationUrl);
    }
  }

  try {
    while (!signal.aborted) {
      const began = performance.now();
      await round().catch((error: unknown) => {
        if (isBusError(error) && [401, 403].includes(error.httpStatus)) throw error;
        if (!signal.aborted) onError(error);
      });
      const restMs =
        outboxes.size === 0
          ? ROUND_MS.longest
          : Math.max(ROUND_MS.shortest, REST_PER_WORK * (performance.now() - began));
      await delay(Math.min(restMs, ROUND_MS.longest), undefined, { signal }).catch(() => undefined);
    }
  } finally {
    present.close();
    const timer = setTimeout(() => cutOff.abort(), STOP_GRACE_MS);
    for (const { sending } of outboxes.values()) await sending;
    clearTimeout(timer);
  }
}

/** A bad entry is reported, and the others still work. */
function readDestinations(home: Home, onError: (error: unknown) => void): Destination[] {
  const { targets, problems } = readNotificationSettings(home);
  for (const { cause, fix } of problems) onError(new BusError('invalid_config', `${cause} ${fix}`));
  return targets.map(destinationOf);
}

/** A fault that lasts would otherwise be reported in every round. */
function withoutRepeats(onError: (error: unknown) => void): (error: unknown) => void {
  const reported = new Set<string>();
  return (error) => {
    // A system error's message names a temporary file, which differs each time.
    const { errno, message } = error as NodeJS.ErrnoException;
    const fault = String(errno ?? message);
    if (reported.has(fault)) return;
    reported.add(fault);
    setTimeout(() => reported.delete(fault), REPEAT_ERROR_AFTER_MS).unref();
    onError(error);
  };
}

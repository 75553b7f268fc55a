import type { startBus } from '@crewline/bus';
import { BusError, parseDuration } from '@crewline/protocol/wire';

type Retention = Parameters<typeof startBus>[0]['retention'];

export function retentionOf(setting: string | undefined, log: { info(facts: object, text: string): void }): Retention {
  if (setting === undefined) return undefined;
  return { keepMs: readRetention(setting), onPruned: (report) => log.info(report, 'Pruned') };
}

/** Refuses 0, which many tools read as "keep for ever" and which here would keep nothing. */
export function readRetention(setting: string): number {
  let fault = 'A duration of 0 would keep nothing.';
  try {
    const ms = parseDuration(setting);
    if (ms > 0) return ms;
  } catch (error) {
    fault = (error as Error).message;
  }
  throw new BusError('invalid_config', `The retention setting is wrong. ${fault} Remove it to keep everything.`);
}

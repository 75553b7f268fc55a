import type { BusEvent, JournalEntry } from '../schemas/event.ts';

/** The part of an event's type before the dot, such as `task`. */
export type EventFamily = BusEvent['type'] extends `${infer Family}.${string}` ? Family : never;

export type EventOf<Family extends EventFamily, Event = JournalEntry> = Extract<Event, { type: `${Family}.${string}` }>;

/** Recognises an event by its type. Its fields are no guide, since another family may gain one of the same name. */
export function isEvent<Event extends BusEvent, Family extends EventFamily>(
  event: Event | undefined,
  ...families: Family[]
): event is EventOf<Family, Event> {
  return families.some((family) => event?.type.startsWith(`${family}.`));
}

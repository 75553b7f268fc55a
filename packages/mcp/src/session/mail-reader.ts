import type { Bus, CallOptions, Message, Relations } from '@crewline/protocol/wire';
import { byteCost, cutToFit, TEXT_BUDGET } from '../text/budget.ts';
import { Fence, headingOf, textOf } from '../text/peer-text.ts';

/** A stretch of one message's text that a result holds. */
export interface Shown {
  id: string;
  start: number;
  end: number;
  isLast: boolean;
  wasUnread: boolean;
}

interface Reading {
  text: string;
  shown: Shown[];
}

/** For the lines around the messages. */
const RESERVED = 1200;

/** Lays whole messages out within one result, and marks one read once all of it has been handed over. */
export class MailReader {
  readonly #bus: Bus;
  readonly #onError: (error: unknown) => void;
  /** How far each long message has been shown without a gap. */
  readonly #progress = new Map<string, number>();
  /** Laid out in a result, and not marked yet. A call that runs beside that one must not hand them over again. */
  readonly #inFlight = new Set<string>();
  readonly #calls = new Set<Promise<unknown>>();
  #marking = Promise.resolve();

  constructor(bus: Bus, onError: (error: unknown) => void) {
    this.#bus = bus;
    this.#onError = onError;
  }

  hasBegun(id: string): boolean {
    return this.#progress.has(id);
  }

  /** For the whole of a call, from before it lists any mail. */
  async during<T>(call: Promise<T>): Promise<T> {
    this.#calls.add(call);
    try {
      return await call;
    } finally {
      this.#calls.delete(call);
    }
  }

  /** As many as fit, in order. Only the first is ever split. What it shows must then go to `record`. */
  async layOut(messages: AsyncIterable<Message>, senders: Relations, offset?: number): Promise<Reading> {
    const fence = new Fence();
    const parts: string[] = [];
    const shown: Shown[] = [];
    let room = TEXT_BUDGET - RESERVED;

    for await (const message of messages) {
      if (offset === undefined && this.#inFlight.has(message.id)) continue;
      const text = textOf(message);
      const start = Math.min(offset ?? this.#progress.get(message.id) ?? 0, text.length);
      const heading = headingOf(message, senders) + (start > 0 ? `, from character ${start}` : '');
      const piece = cutToFit(text.slice(start), room - byteCost(`${heading}\n${fence.around('')}\n\n`));
      const end = start + piece.length;
      const isLast = end === text.length;
      if (!isLast && shown.length > 0) break;

      const part = `${heading}\n${fence.around(piece)}`;
      parts.push(part);
      shown.push({ id: message.id, start, end, isLast, wasUnread: message.delivery?.unread ?? false });
      room -= byteCost(`${part}\n\n`);
      if (isLast) continue;
      parts.push(
        `That was up to character ${end} of ${text.length}. For the rest call inbox with id "${message.shortId}" and offset ${end}.`,
      );
      break;
    }
    const isTaken = offset === undefined && shown.some(({ id }) => this.#inFlight.has(id));
    if (isTaken) return { text: '', shown: [] };
    for (const { id } of shown) this.#inFlight.add(id);
    return { text: parts.length > 0 ? [fence.legendFor(senders), ...parts].join('\n\n') : '', shown };
  }

  /** Those that will be read once these stretches are handed over. */
  completedBy(shown: readonly Shown[]): string[] {
    return shown.filter((stretch) => stretch.isLast && stretch.wasUnread && this.#follows(stretch)).map(({ id }) => id);
  }

  /** If marking fails the mail stays unread, and is shown again. */
  record(shown: readonly Shown[], written: Promise<boolean>, { caller }: CallOptions): void {
    let marked: string[] = [];
    this.#marking = this.#marking
      .then(async () => {
        if (!(await written)) return;
        const ids = this.completedBy(shown);
        for (const stretch of shown.filter((candidate) => this.#follows(candidate))) {
          if (stretch.isLast) this.#progress.delete(stretch.id);
          else this.#progress.set(stretch.id, Math.max(stretch.end, this.#progress.get(stretch.id) ?? 0));
        }
        if (ids.length > 0) await this.#bus.markRead({ ids }, { caller });
        marked = ids;
      })
      .catch(this.#onError)
      .finally(() => {
        for (const { id } of shown) if (!marked.includes(id)) this.#inFlight.delete(id);
        // A call that is under way may have listed them while they were still unread.
        void Promise.allSettled(this.#calls).then(() => {
          for (const id of marked) this.#inFlight.delete(id);
        });
      });
  }

  /** Resolves once everything that was shown so far is marked. */
  settled(): Promise<void> {
    return this.#marking;
  }

  #follows({ id, start }: Shown): boolean {
    return start <= (this.#progress.get(id) ?? 0);
  }
}

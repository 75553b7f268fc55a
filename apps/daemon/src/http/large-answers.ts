import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { BusError, LIMITS } from '@crewline/protocol';
import type { FastifyReply } from 'fastify';
import { jsonPieces } from './json-pieces.ts';

/** A smaller answer is made and sent in one go. */
const LARGE_BYTES = 1024 * 1024;

const CHUNK_LENGTH = 128 * 1024;

export interface Deadlines {
  /** A call that has found no room by then is told to try again. It is less than a client's timeout. */
  waitMs: number;
  /** A reader that takes nothing for this long is dropped. */
  idleMs: number;
  /** While other calls wait for room, a reader is dropped once it has taken nothing for the first, or is not done by the second. */
  contended: { idleMs: number; totalMs: number };
}

const DEADLINES: Deadlines = { waitMs: 8000, idleMs: 10_000, contended: { idleMs: 2000, totalMs: 60_000 } };

interface Waiter {
  bytes: number;
  admit: () => void;
}

/** Bounds the memory that large answers take, and how long a client that does not read can keep its share. */
export class LargeAnswers {
  readonly #deadlines: Deadlines;
  readonly #queue = new Set<Waiter>();
  readonly #admitted = new WeakSet<ServerResponse>();
  #free: number;

  constructor(bytes: number = LIMITS.bytesInFlight, deadlines = DEADLINES) {
    this.#free = bytes;
    this.#deadlines = deadlines;
  }

  /** Waits in line for room, which is given back when the response has ended. */
  async makeRoom(response: ServerResponse, bytes: number): Promise<void> {
    if (bytes < LARGE_BYTES) return;
    const busy = (): BusError =>
      new BusError('rate_limited', 'The daemon is busy sending large answers. Try again, or ask for less at once.', {
        retryAfter: 1,
      });
    if (response.destroyed) throw busy();

    await new Promise<void>((resolve, reject) => {
      const leaveQueue = (): void => {
        clearTimeout(timer);
        if (this.#queue.delete(waiter)) reject(busy());
        this.#admitNext();
      };
      const timer = setTimeout(leaveQueue, this.#deadlines.waitMs);
      const waiter = {
        bytes,
        admit: () => {
          clearTimeout(timer);
          this.#admitted.add(response);
          resolve();
        },
      };
      response.once('close', () => {
        if (this.#admitted.has(response)) this.#free += bytes;
        leaveQueue();
      });
      this.#queue.add(waiter);
      this.#admitNext();
    });
  }

  /** Gives what to send: a small answer as it is, and a large one as a stream that goes at its reader's pace. */
  payloadOf(reply: FastifyReply, answer: unknown): unknown {
    if (!this.#admitted.has(reply.raw)) return answer;
    const { idleMs, contended } = this.#deadlines;
    const startedAt = performance.now();
    let takenAt = startedAt;
    const watch = setInterval(() => {
      const now = performance.now();
      const isInTheWay =
        this.#queue.size > 0 && (now - takenAt > contended.idleMs || now - startedAt > contended.totalMs);
      if (reply.raw.destroyed || isInTheWay || now - takenAt > idleMs) {
        clearInterval(watch);
        reply.raw.destroy();
      }
    }, contended.idleMs / 4).unref();
    reply.raw.once('close', () => clearInterval(watch));

    void reply.type('application/json; charset=utf-8');
    return Readable.from(
      inChunks(answer, () => (takenAt = performance.now())),
      { highWaterMark: 1 },
    );
  }

  #admitNext(): void {
    for (const waiter of this.#queue) {
      if (waiter.bytes > this.#free) return;
      this.#queue.delete(waiter);
      this.#free -= waiter.bytes;
      waiter.admit();
    }
  }
}

async function* inChunks(answer: unknown, onTaken: () => void): AsyncGenerator<string> {
  let chunk = '';
  for (const piece of jsonPieces(answer)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
    onTaken();
    await nextTurn();
  }
  if (chunk !== '') yield chunk;
}

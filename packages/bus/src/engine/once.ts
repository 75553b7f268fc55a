import { hash, subtle } from 'node:crypto';
import { BusError, quote } from '@crewline/protocol';
import type { Batch, Plan } from './batch.ts';

interface KeyedWrite<T> {
  /** Keys are each caller's own. */
  caller: string;
  key: string | undefined;
  /** What was asked. The key is good for this alone. */
  request: unknown;
  decide: () => Promise<Plan<T>>;
  /** What to remember of a result, and how to give the result back from that. */
  outcomeOf: (result: T) => string;
  recall: (outcome: string) => Promise<T>;
}

/** Validation has put the input's own fields in order. Only a context keeps the order that its sender chose. */
function inKeyOrder(field: string, value: unknown): unknown {
  return field === 'context' ? sorted(value) : value;
}

function sorted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return [Array.isArray(value), ...entries.map(([key, child]) => [key, sorted(child)])];
}

function fingerprintOf(request: unknown): string {
  const plain = JSON.stringify(request);
  // With a replacer it takes several times as long, and few requests have a context.
  const text = plain.includes('"context":') ? JSON.stringify(request, inKeyOrder) : plain;
  return hash('sha256', text, 'base64url').slice(0, 22);
}

export function hasLongBody({ body }: { body: string }): boolean {
  return body.length >= 256 * 1024;
}

/** A request with a long body's hash in its place. That is made off the main thread, where a batch would stall everyone. */
export async function abridged(request: { body: string }): Promise<unknown> {
  const digest = Buffer.from(await subtle.digest('SHA-256', Buffer.from(request.body))).toString('hex');
  return { ...request, body: { digest } };
}

/** Makes a write safe to retry: under a key that was seen before, it changes nothing and gives the first outcome. */
export async function once<T>(batch: Batch, write: KeyedWrite<T>): Promise<Plan<T>> {
  const { caller, key } = write;
  if (key === undefined) return write.decide();

  const fingerprint = fingerprintOf(write.request);
  const earlier = await batch.requestKey({ caller, key });
  if (earlier?.fingerprint === fingerprint) return { changes: [], result: await write.recall(earlier.outcome) };
  if (earlier) {
    throw new BusError(
      'key_conflict',
      `The key ${quote(key)} was already used with other content, for ${earlier.outcome}. Nothing was stored; use a new key.`,
      { key, first: earlier.outcome },
    );
  }

  const plan = await write.decide();
  plan.changes.push({
    type: 'add-request-key',
    record: { caller, key, fingerprint, outcome: write.outcomeOf(plan.result) },
  });
  return plan;
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Change, Store, Transaction } from '@crewline/store';
import type { FollowUp, Plan } from './batch.ts';
import { OpenBatch, type Needs } from './open-batch.ts';
import type { View } from './view.ts';

interface Request {
  needs: Needs;
  /** Gives the changes, and how to answer the caller once they are safe. */
  decide: (batch: OpenBatch) => Promise<{ changes: Change[]; answer: () => void }>;
  reject: (error: unknown) => void;
}

/** Bounds how long one batch keeps readers waiting. */
const MAX_BATCH_SIZE = 256;

/** Turns the writes that arrive together into one transaction with one fsync. */
export class GroupCommit {
  readonly #store: Store;
  readonly #committed: View;
  readonly #followUps: readonly FollowUp[];
  readonly #queue: Request[] = [];
  #running: Promise<void> | undefined;

  constructor(store: Store, committed: View, followUps: readonly FollowUp[]) {
    this.#followUps = followUps;
    this.#store = store;
    this.#committed = committed;
  }

  submit<T>(decide: (batch: OpenBatch) => Promise<Plan<T>>, needs: Needs = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#queue.push({
        needs,
        reject,
        async decide(batch) {
          const { changes, result } = await decide(batch);
          return { changes, answer: () => resolve(result) };
        },
      });
      this.#running ??= this.#run();
    });
  }

  async drained(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#queue.length > 0) {
      // Every request that has reached a socket by now is read in this turn, and joins the batch.
      await nextTurn();
      const requests = this.#queue.splice(0, MAX_BATCH_SIZE);
      try {
        const answers = await this.#store.transact((transaction) => this.#decideAll(transaction, requests));
        for (const answer of answers) answer();
      } catch (error) {
        for (const { reject } of requests) reject(error);
      }
    }
    this.#running = undefined;
  }

  async #decideAll(transaction: Transaction, requests: Request[]): Promise<(() => void)[]> {
    const batch = new OpenBatch(transaction, this.#committed);
    await batch.load(requests.map(({ needs }) => needs));

    const answers: (() => void)[] = [];
    for (const request of requests) {
      batch.startRequest();
      try {
        const { changes, answer } = await request.decide(batch);
        batch.stage(changes);
        answers.push(answer);
      } catch (refusal) {
        // A refusal waits for the commit too, since it may rest on an earlier plan of this batch.
        answers.push(() => request.reject(refusal));
      }
    }
    for (const followUp of this.#followUps) await followUp(batch, batch.staged);
    await batch.apply();
    return answers;
  }
}

import type { AgentRecord, Change, RequestKeyRecord, StoreReader, Transaction } from '@crewline/store';
import type { RequestKey, Sequence, Steps } from './batch.ts';
import type { View } from './view.ts';

/** A prefetch hint: the batch loads what its requests will look up in one read. Correctness never depends on it. */
export interface Needs {
  aliases?: readonly string[];
  key?: RequestKey;
}

const nameOf = ({ caller, key }: RequestKey): string => `${caller} ${key}`;

/**
 * The batch of one open transaction. Staged changes wait here, and agents and keys are answered from memory, so a batch
 * of plain sends is one load and one apply. Any other read applies the waiting changes first, and so sees them.
 */
export class OpenBatch implements Steps {
  readonly now: number;
  readonly onCall: View['onCall'];
  readonly hooks: View['hooks'];
  /** Every change so far, in order. */
  readonly staged: Change[] = [];
  readonly #transaction: Transaction;
  readonly #agents = new Map<string, AgentRecord | undefined>();
  readonly #keys = new Map<string, RequestKeyRecord | undefined>();
  readonly #lastNumbers = new Map<Sequence, number>();
  #waiting: Change[] = [];
  #applied = Promise.resolve();

  constructor(transaction: Transaction, { now, onCall, hooks }: View) {
    this.onCall = onCall;
    this.hooks = hooks;
    this.#transaction = transaction;
    this.now = now;
  }

  async load(needs: readonly Needs[]): Promise<void> {
    const aliases = [...new Set(needs.flatMap((need) => need.aliases ?? []))].filter(
      (alias) => !this.#agents.has(alias),
    );
    const keys = needs.flatMap((need) => need.key ?? []);
    const [agents, records] = await Promise.all([
      this.#transaction.findAgents(aliases),
      this.#transaction.findRequestKeys(keys),
    ]);
    for (const alias of aliases) this.#agents.set(alias, undefined);
    for (const agent of agents) this.#agents.set(agent.alias, agent);
    for (const key of keys) this.#keys.set(nameOf(key), undefined);
    for (const record of records) this.#keys.set(nameOf(record), record);
  }

  async agent(alias: string): Promise<AgentRecord | undefined> {
    if (!this.#agents.has(alias)) await this.load([{ aliases: [alias] }]);
    return this.#agents.get(alias);
  }

  async agents(aliases: readonly string[]): Promise<AgentRecord[]> {
    if (!aliases.every((alias) => this.#agents.has(alias))) await this.load([{ aliases }]);
    return aliases.flatMap((alias) => this.#agents.get(alias) ?? []);
  }

  async requestKey(key: RequestKey): Promise<RequestKeyRecord | undefined> {
    if (!this.#keys.has(nameOf(key))) await this.load([{ key }]);
    return this.#keys.get(nameOf(key));
  }

  async read<T>(query: (store: StoreReader) => Promise<T>): Promise<T> {
    await this.apply();
    return query(this.#transaction);
  }

  listDaemons(): Promise<string[]> {
    return this.#transaction.listDaemons();
  }

  async nextNumber(sequence: Sequence): Promise<number> {
    const stored = await this.read((store) => store[sequence]());
    const next = Math.max(stored, this.#lastNumbers.get(sequence) ?? 0) + 1;
    this.#lastNumbers.set(sequence, next);
    return next;
  }

  /** The numbers that the last request took are in its staged changes by now, or else it was refused. */
  startRequest(): void {
    if (this.#lastNumbers.size > 0) this.#lastNumbers.clear();
  }

  /** Undoes whatever the work staged if it throws. */
  async wholeOrNothing<T>(work: (steps: Steps) => Promise<T>): Promise<T> {
    await this.apply();
    const stagedBefore = this.staged.length;
    const savepoint = await this.#transaction.savepoint();
    try {
      const result = await work(this);
      await savepoint.release();
      return result;
    } catch (refusal) {
      this.staged.length = stagedBefore;
      this.#waiting = [];
      this.#agents.clear();
      this.#keys.clear();
      await (this.#applied = this.#applied.then(() => savepoint.rollBack()));
      throw refusal;
    }
  }

  stage(changes: readonly Change[]): void {
    for (const change of changes) {
      this.staged.push(change);
      this.#waiting.push(change);
      if (change.type === 'put-agent') this.#agents.set(change.agent.alias, change.agent);
      if (change.type === 'add-request-key') this.#keys.set(nameOf(change.record), change.record);
    }
  }

  /** Once this has failed it keeps failing, so a batch that is half applied can never commit. */
  apply(): Promise<void> {
    const changes = this.#waiting;
    if (changes.length > 0) {
      this.#waiting = [];
      this.#applied = this.#applied.then(() => this.#transaction.apply(changes, this.now));
    }
    return this.#applied;
  }
}

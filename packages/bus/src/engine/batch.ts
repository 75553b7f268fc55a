import type { AgentRecord, Change, RequestKeyRecord, StoreReader, Transaction } from '@crewline/store';
import type { View } from './view.ts';

type RequestKey = Pick<RequestKeyRecord, 'caller' | 'key'>;

/** What a request expects to look up, so that its batch can load it for everyone at once. Only ever a saving. */
export interface Needs {
  aliases?: readonly string[];
  key?: RequestKey;
}

const nameOf = ({ caller, key }: RequestKey): string => `${caller} ${key}`;

/**
 * The state within one transaction. Accepted changes wait here, and agents and keys are answered from memory, so a
 * batch of plain sends is one load and one apply. Any other read applies the waiting changes first, and so sees them.
 */
export class Batch implements View {
  readonly now: number;
  readonly onCall: View['onCall'];
  /** Every change so far, in order. */
  readonly accepted: Change[] = [];
  readonly #transaction: Transaction;
  readonly #agents = new Map<string, AgentRecord | undefined>();
  readonly #keys = new Map<string, RequestKeyRecord | undefined>();
  #waiting: Change[] = [];
  #applied = Promise.resolve();

  constructor(transaction: Transaction, now: number, onCall: View['onCall']) {
    this.onCall = onCall;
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

  /** Those that exist, in the order asked. */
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

  accept(changes: readonly Change[]): void {
    for (const change of changes) {
      this.accepted.push(change);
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

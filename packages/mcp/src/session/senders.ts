import { relationsOf, type Bus, type CallOptions, type Relation, type Relations } from '@crewline/protocol/wire';

/** What each sender is to one conversation's agent. A name stays a person's or an agent's, so it is asked for once. */
export class Senders {
  readonly #bus: Bus;
  readonly #known = new Map<string, Relation | undefined>();

  constructor(bus: Bus) {
    this.#bus = bus;
  }

  of(messages: readonly { from: string }[], options: CallOptions): Promise<Relations> {
    return this.named(
      messages.map(({ from }) => from),
      options,
    );
  }

  async named(senders: readonly string[], options: CallOptions): Promise<Relations> {
    const unknown = senders.filter((alias) => !this.#known.has(alias));
    if (unknown.length > 0)
      for (const [alias, relation] of await relationsOf(this.#bus, unknown, options)) this.#known.set(alias, relation);
    return new Map(senders.map((alias) => [alias, this.#known.get(alias)]));
  }
}

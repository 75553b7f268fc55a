import { LIMITS, type AmqLink, type Bus, type Input } from '@crewline/protocol/wire';
import type { MailRoot } from '../root/layout.ts';
import { receiptTime } from '../root/receipts.ts';

type Receipt = NonNullable<Input<'reportLink'>['receipts']>[number];

/** Up to this many are looked for by name. For more, the folder is listed, which may hold years of them. */
const FEW = 100;

/** The mail that each of AMQ's handles has yet to give a receipt for. */
export class AwaitedReceipts {
  readonly #bus: Bus;
  readonly #root: MailRoot;
  readonly #byHandle = new Map<string, { ids: Set<string>; listedAt?: number }>();

  constructor(bus: Bus, root: MailRoot) {
    this.#bus = bus;
    this.#root = root;
  }

  add(handle: string, id: string): void {
    const awaited = this.#byHandle.get(handle);
    if (awaited) this.#byHandle.set(handle, { ids: awaited.ids.add(id) });
  }

  clear(): void {
    this.#byHandle.clear();
  }

  /** Those that have come, once each. */
  async collect({ handle, alias }: AmqLink['handles'][number]): Promise<Receipt[]> {
    const awaited = this.#byHandle.get(handle) ?? { ids: await this.#unreadOf(alias) };
    this.#byHandle.set(handle, awaited);
    let ids = [...awaited.ids];
    if (ids.length > FEW) {
      const folder = this.#root.in(handle, 'receipts');
      const changedAt = this.#root.files.stat(folder)?.ctimeMs ?? 0;
      if (changedAt === awaited.listedAt) return [];
      // One that changed just now can change again within the same tick of the clock.
      awaited.listedAt = Date.now() - changedAt > 1000 ? changedAt : undefined;
      const named = [...this.#root.files.names(folder)].map(({ name }) =>
        name.slice(0, name.lastIndexOf(`__${handle}__`)),
      );
      ids = named.filter((id) => awaited.ids.has(id));
    }
    return ids.flatMap((id) =>
      (['drained', 'dlq'] as const).flatMap((stage) => {
        const at = receiptTime(this.#root, id, handle, stage);
        return at !== undefined && awaited.ids.delete(id) ? [{ id, handle, stage, at }] : [];
      }),
    );
  }

  async #unreadOf(target: string): Promise<Set<string>> {
    const ids = new Set<string>();
    let cursor: string | undefined;
    do {
      const page = await this.#bus.inbox({ target, cursor, limit: LIMITS.largestPage });
      for (const { id } of page.messages) ids.add(id);
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined);
    return ids;
  }
}

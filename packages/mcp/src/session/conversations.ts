import { BusError, type Agent, type Bus, type Caller, type Place } from '@crewline/protocol/wire';
import { MailReader } from './mail-reader.ts';
import { Membership } from './membership.ts';
import { Senders } from './senders.ts';

export interface Introduction {
  caller: Caller;
  place: Place | undefined;
  cwd: string | undefined;
  /** Why it cannot join. Each call is refused with this. */
  obstacle?: BusError;
  /** The field of each call's `_meta` that names its conversation, where one server may have several. */
  conversationMeta?: string;
}

interface Conversation {
  membership: Membership;
  reader: MailReader;
  senders: Senders;
}

/** A harness gives up on a server that is slow to answer its first request. */
const EARLY_JOIN_MS = 8000;

/** The conversations that this server works for: one, or under Codex any number. Each is an agent of its own. */
export class Conversations {
  readonly #bus: Bus;
  readonly #introduction: Introduction;
  readonly #onError: (error: unknown) => void;
  readonly #known = new Map<string | undefined, Conversation>();

  constructor(bus: Bus, introduction: Introduction, onError: (error: unknown) => void) {
    this.#bus = bus;
    this.#introduction = introduction;
    this.#onError = onError;
  }

  /** A failure is only logged: the tools still answer, and each tries again and says what is wrong. */
  async joinEarly(): Promise<void> {
    if (this.#introduction.conversationMeta !== undefined) return;
    if (this.#introduction.obstacle) return;
    const timeout = new Promise((resolve) => setTimeout(resolve, EARLY_JOIN_MS).unref());
    await Promise.race([
      this.of(undefined)
        .membership.alias()
        .catch(() => undefined),
      timeout,
    ]);
  }

  of(meta: Record<string, unknown> | undefined): Conversation {
    const { caller, place, obstacle } = this.#introduction;
    if (obstacle) throw obstacle;
    const id = this.#idIn(meta);
    let conversation = this.#known.get(id);
    if (!conversation) {
      const membership = new Membership(
        this.#bus,
        id === undefined ? caller : { ...caller, conversation: id },
        place,
        this.#onError,
      );
      conversation = { membership, reader: new MailReader(this.#bus, this.#onError), senders: new Senders(this.#bus) };
      this.#known.set(id, conversation);
    }
    return conversation;
  }

  /** Where an agent's relative paths start: this server's folder, unless its hooks say that it works in another checkout. */
  folderOf({ worktree }: Agent): string {
    const { cwd, place } = this.#introduction;
    return (worktree === null || worktree === place?.worktree ? cwd : worktree) ?? '/';
  }

  async end(): Promise<void> {
    for (const { reader, membership } of this.#known.values()) {
      await reader.settled();
      membership.end();
    }
  }

  #idIn(meta: Record<string, unknown> | undefined): string | undefined {
    const field = this.#introduction.conversationMeta;
    const id = field === undefined ? undefined : meta?.[field];
    if (field === undefined || typeof id === 'string') return id as string | undefined;
    throw new BusError(
      'not_joined',
      `This call does not name its conversation in _meta.${field}. Tell your user to update the harness.`,
    );
  }
}

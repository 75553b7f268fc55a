import { BusError, type Agent, type Bus, type Caller, type Place } from '@crewline/protocol/wire';
import { MailReader } from './mail-reader.ts';
import { Membership } from './membership.ts';
import { Senders } from './senders.ts';

/** Who calls, and from where. */
interface Origin {
  caller: Caller;
  place: Place | undefined;
  cwd: string | undefined;
}

interface ToolCall {
  tool: string;
  /** As the client sent it. */
  input: unknown;
  meta: Record<string, unknown> | undefined;
}

interface Buses {
  bus: Bus;
  busFor: (caller: Caller) => Bus;
}

export interface ClientDescription extends Origin {
  /** Why it cannot join. Each call is refused with this. */
  obstacle?: BusError;
  /** The field of each call's `_meta` that names its conversation, where one server may have several. */
  conversationMeta?: string;
  /** The field that holds another id than the conversation's in a subagent's calls. */
  threadMeta?: string;
  /** For a conversation so named that works in another folder than the server's. */
  originOf?: (conversation: string) => Origin | undefined;
  /** Where it may have several and no call names its own: the chat that made a call, or undefined for the server itself. */
  chatOf?: (call: ToolCall) => Origin | undefined;
}

interface Conversation {
  bus: Bus;
  membership: Membership;
  reader: MailReader;
  senders: Senders;
  /** Where its agent's relative paths start: its own folder, unless its hooks say that it works in another checkout. */
  folderOf: (agent: Agent) => string;
}

/** A harness gives up on a server that is slow to answer its first request. */
const EARLY_JOIN_MS = 8000;

/** The conversations that this server works for: one, or under Codex and Cursor any number. Each is an agent of its own. */
export class Conversations {
  readonly #buses: Buses;
  readonly #introduction: ClientDescription;
  readonly #onError: (error: unknown) => void;
  readonly #known = new Map<string | undefined, Conversation>();

  constructor(buses: Buses, introduction: ClientDescription, onError: (error: unknown) => void) {
    this.#buses = buses;
    this.#introduction = introduction;
    this.#onError = onError;
  }

  /** A failure is only logged: the tools still answer, and each tries again and says what is wrong. */
  async joinEarly(): Promise<void> {
    const { conversationMeta, chatOf, obstacle } = this.#introduction;
    if (conversationMeta !== undefined || chatOf || obstacle) return;
    const timeout = new Promise((resolve) => setTimeout(resolve, EARLY_JOIN_MS).unref());
    await Promise.race([
      this.#conversation(undefined, this.#introduction)
        .membership.alias()
        .catch(() => undefined),
      timeout,
    ]);
  }

  of(call: ToolCall): Conversation {
    const { caller, place, cwd, chatOf, originOf, obstacle } = this.#introduction;
    if (obstacle) throw obstacle;
    const id = this.#idIn(call.meta);
    const chat = id === undefined ? chatOf?.(call) : originOf?.(id);
    if (chat) return this.#conversation(chat.caller.conversation, chat, () => this.#buses.busFor(chat.caller));
    const origin = { caller: id === undefined ? caller : { ...caller, conversation: id }, place, cwd };
    return this.#conversation(id, origin);
  }

  isFromSubagent({ meta }: ToolCall): boolean {
    const { threadMeta } = this.#introduction;
    const thread = threadMeta === undefined ? undefined : meta?.[threadMeta];
    return typeof thread === 'string' && thread !== this.#idIn(meta);
  }

  async end(): Promise<void> {
    for (const { reader, membership } of this.#known.values()) {
      await reader.settled();
      membership.end();
    }
  }

  #conversation(id: string | undefined, { caller, place, cwd }: Origin, connect = () => this.#buses.bus): Conversation {
    const known = this.#known.get(id);
    if (known) return known;
    const bus = connect();
    const conversation: Conversation = {
      bus,
      membership: new Membership(bus, caller, place, this.#onError),
      reader: new MailReader(bus, this.#onError),
      senders: new Senders(bus),
      folderOf: ({ worktree }) => (worktree === null || worktree === place?.worktree ? cwd : worktree) ?? '/',
    };
    this.#known.set(id, conversation);
    return conversation;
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

import { setTimeout as delay } from 'node:timers/promises';
import type { HookClient } from '../../plugins/hook-client.ts';
import type { Server } from './opencode-api.ts';
import { Session, type Fields } from './session.ts';

/** A terminal says that it shows a new session about when that gets its first prompt. */
const TERMINAL_WAIT_MS = 1000;
const POLL_MS = 25;

/** The conversation that an id belongs to, and what names the subagent if the id is one's. */
export interface Origin {
  session: Session;
  subagent: Fields | undefined;
}

export async function waitUntil(isDone: () => boolean | Promise<boolean>, ms: number): Promise<void> {
  for (const deadline = Date.now() + ms; !(await isDone()) && Date.now() < deadline;) await delay(POLL_MS);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The conversations of one folder, and the terminals that show them. One ends when its last terminal has gone. */
export class Sessions {
  readonly #server: Server;
  readonly #hooks: HookClient;
  readonly #origins = new Map<string, Origin>();
  readonly #terminals = new Map<number, string[]>();

  constructor(server: Server, hooks: HookClient) {
    this.#server = server;
    this.#hooks = hooks;
  }

  /** Every folder's plugin gets the events of all folders, so for those only a session that is known counts. */
  known(id: string | undefined): Origin | undefined {
    return this.#origins.get(id ?? '');
  }

  async find(id: string): Promise<Origin> {
    const known = this.known(id);
    if (known) return known;
    const { parentID } = await this.#server.session.get({ sessionID: id });
    if (parentID !== undefined) {
      const { session } = await this.find(parentID);
      return this.#add(id, () => ({ session, subagent: { agent_id: id } }));
    }
    await waitUntil(() => this.#origins.has(id), TERMINAL_WAIT_MS);
    const origin = this.#own(id);
    await origin.session.start(false);
    return origin;
  }

  show(pid: number, ids: string[]): void {
    this.#terminals.set(pid, ids);
    this.review();
  }

  review(): void {
    for (const pid of this.#terminals.keys()) if (!isRunning(pid)) this.#terminals.delete(pid);
    const shown = new Set([...this.#terminals.values()].flat());
    for (const id of shown) void this.#own(id).session.start(true);
    for (const { session } of this.#origins.values()) {
      // A turn goes on without its terminal, and so do its guards.
      if ((session.isShown || session.hasEndedTurn) && !session.isInTurn && !shown.has(session.id))
        void this.end(session);
    }
  }

  end(session: Session): Promise<void> {
    for (const [id, origin] of this.#origins) if (origin.session === session) this.#origins.delete(id);
    return session.end();
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.#origins.values()].map(({ session }) => this.end(session)));
  }

  #own(id: string): Origin {
    return this.#add(id, () => ({ session: new Session(id, this.#server, this.#hooks), subagent: undefined }));
  }

  #add(id: string, create: () => Origin): Origin {
    const origin = this.known(id) ?? create();
    this.#origins.set(id, origin);
    return origin;
  }
}

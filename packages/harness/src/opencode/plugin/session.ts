import type { HookReply } from '../../adapter.ts';
import type { HookClient } from '../../plugins/hook-client.ts';
import type { PluginEvent } from '../../plugins/plugin-event.ts';
import type { Server } from './opencode-api.ts';

export type Fields = Partial<PluginEvent>;

/** One of the person's conversations, with its subagents. */
export class Session {
  readonly id: string;
  staysOut = true;
  isInTurn = false;
  hasEndedTurn = false;
  lastWords: string | undefined;
  readonly #server: Server;
  readonly #hooks: HookClient;
  #isShown: boolean | undefined;
  #open = new AbortController();
  #notice: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(id: string, server: Server, hooks: HookClient) {
    this.id = id;
    this.#server = server;
    this.#hooks = hooks;
  }

  get isShown(): boolean {
    return this.#isShown === true;
  }

  get fields(): Omit<PluginEvent, 'hook_event_name'> {
    return { session_id: this.id, cwd: this.#server.location.directory, is_headless: !this.isShown };
  }

  /** OpenCode does not wait for those who listen to its events, so reports are queued to keep their order. */
  report(name: PluginEvent['hook_event_name'], fields?: Fields): Promise<HookReply> {
    const event = { ...this.fields, hook_event_name: name, ...fields };
    const reply = this.#queue.then(() => this.#hooks.report(event));
    this.#queue = reply;
    return reply;
  }

  /** Starts the conversation, unless it has started. One that had no terminal starts again when it gets one. */
  async start(isShown: boolean): Promise<void> {
    if (this.isShown || this.#isShown === isShown) return;
    this.#isShown = isShown;
    this.#open = new AbortController();
    // The briefing comes with the first prompt, which has a place for it.
    const started = this.report('start', { is_silent: true });
    if (this.isInTurn) void this.report('prompt', { is_silent: true });
    this.staysOut = (await started).staysOut === true;
    this.#wakeForMail();
  }

  async end(): Promise<void> {
    this.#open.abort();
    const ended = this.#isShown === undefined ? undefined : this.report('end');
    this.#isShown = undefined;
    await ended;
  }

  /** Without a text, the turn is one that no person has asked for. */
  async beginTurn(typed?: string): Promise<void> {
    const prompt = typed ?? this.#notice;
    this.#notice = undefined;
    this.isInTurn = true;
    const { toAgent } = await this.report('prompt', { prompt, is_typed: typed !== undefined });
    if (toAgent !== undefined) await this.#say(toAgent, false);
  }

  async endTurn(name: 'turn_end' | 'interrupt' | 'failure', fields?: Fields): Promise<void> {
    this.isInTurn = false;
    this.hasEndedTurn = true;
    const last = { last_assistant_message: this.lastWords, is_silent: !this.isShown };
    const { toAgent } = await this.report(name, { ...last, ...fields });
    if (toAgent === undefined) this.#wakeForMail();
    else await this.#say(toAgent, true);
  }

  #wakeForMail(): void {
    if (!this.isShown) return;
    // The bus sees that no turn has followed a wake that fails, and tries again.
    this.#hooks
      .waitForMail(this.fields, this.#open.signal)
      .then((notice) => notice && this.#say(notice, true))
      .catch(() => undefined);
  }

  #say(text: string, startsTurn: boolean): Promise<unknown> {
    if (startsTurn) this.#notice = text;
    return this.#server.session.synthetic({ sessionID: this.id, text, description: text, resume: startsTurn });
  }
}

import fs from 'node:fs';
import { CURRENT_VERSION, formatTimestamp } from '@crewline/format';
import { BusError, isBusError, OPERATOR, quote, type SeenHandle } from '@crewline/protocol/wire';
import { RootFiles, type Place } from './files.ts';

const HANDLE = /^[a-z0-9_][a-z0-9_-]*$/;
const SESSION = /^[a-z0-9_-]+$/;
const MAX_JSON_BYTES = 1024 * 1024;
const FOLDERS = ['inbox/tmp', 'inbox/new', 'inbox/cur', 'outbox/sent', 'dlq/tmp', 'dlq/new', 'dlq/cur', 'receipts'];

/** What the presence of a bus agent's mailbox says, before the time that tells the agent from a namesake. */
const BUS_AGENT = 'On the Crewline bus since ';

export const isMessageName = (name: string): boolean => !name.startsWith('.') && name.endsWith('.md');
const isHandle = (name: string): boolean => HANDLE.test(name);
export const toJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
export const wholeSeconds = (time: Date): string => time.toISOString().replace(/\.\d+/, '');

/** One root: the base, or a session in it. */
export class MailRoot {
  readonly files: RootFiles;
  readonly session: string | null;

  constructor(files: RootFiles, session: string | null = null) {
    this.files = files;
    this.session = session;
  }

  /** Refuses what holds no root, neither itself nor as a session. */
  static open(given: string): MailRoot {
    if (fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
      const base = new MailRoot(new RootFiles(fs.realpathSync(given)));
      if (base.exists() || base.sessions().length > 0) return base;
    }
    throw new BusError('unknown_root', `${quote(given)} is not an AMQ root: it has no agents folder. Check its path.`);
  }

  at(...names: string[]): Place {
    return [...(this.session === null ? [] : [this.session]), ...names];
  }

  /** `folder` is one of a mailbox's, such as `inbox/new`. */
  in(handle: string, folder: string, ...file: string[]): Place {
    return this.at('agents', handle, ...folder.split('/'), ...file);
  }

  exists(): boolean {
    return this.files.stat(this.at('agents')) !== undefined;
  }

  sessions(): MailRoot[] {
    return [...this.files.names([])]
      .filter((entry) => entry.isDirectory() && SESSION.test(entry.name) && entry.name !== 'agents')
      .map(({ name }) => new MailRoot(this.files, name))
      .filter((session) => session.exists())
      .sort((a, b) => ((a.session ?? '') < (b.session ?? '') ? -1 : 1));
  }

  /** The mailboxes, and the names under `agents` that cannot be one. */
  mailboxes(): { handles: string[]; strays: Place[] } {
    const entries = [...this.files.names(this.at('agents'))].filter(({ name }) => !name.startsWith('.'));
    const isMailbox = (entry: fs.Dirent): boolean => entry.isDirectory() && isHandle(entry.name);
    return {
      handles: entries
        .filter(isMailbox)
        .map(({ name }) => name)
        .sort(),
      strays: entries
        .filter((entry) => !isMailbox(entry) && !entry.isFile())
        .map(({ name }) => this.at('agents', name)),
    };
  }

  describe(handle: string): SeenHandle {
    const note = this.readJson(this.at('agents', handle, 'presence.json'))?.note;
    return {
      handle,
      joined: typeof note === 'string' && note.startsWith(BUS_AGENT) ? note.slice(BUS_AGENT.length) : undefined,
    };
  }

  /** Either tells this root from others. The time of its making stays the same when it is moved or copied. */
  origins(): string[] {
    const created = [this, ...this.sessions()].map((root) => root.#config()?.created_utc).find(Boolean);
    return [this.files.root, ...(typeof created === 'string' ? [created.slice(0, 100)] : [])];
  }

  /** Undefined for one that is missing or cannot be made out. */
  readJson(place: Place): Record<string, unknown> | undefined {
    try {
      const value: unknown = JSON.parse(this.files.read(place, MAX_JSON_BYTES)?.toString().trim() ?? '');
      return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : undefined;
    } catch (error) {
      if (error instanceof SyntaxError || isBusError(error, 'invalid_root')) return undefined;
      throw error;
    }
  }

  /** `joined` marks it as a bus agent's. */
  makeMailbox(handle: string, joined?: string | null): void {
    for (const folder of FOLDERS) this.files.folder(this.in(handle, folder), { create: true });
    if (!joined || this.describe(handle).joined === joined) return;
    const presence = {
      schema: 1,
      handle,
      status: 'active',
      last_seen: formatTimestamp(new Date()),
      note: BUS_AGENT + joined,
    };
    this.files.write(this.at('agents', handle, 'presence.json'), toJson(presence), { replace: true });
  }

  /** Adds handles to the configuration, which is made if there is none. */
  list(handles: readonly string[]): void {
    const place = this.at('meta', 'config.json');
    const config = this.#config();
    const listed: unknown = config?.agents ?? [];
    if ((!config && this.files.stat(place)) || !Array.isArray(listed))
      throw new BusError('invalid_root', `${quote(place.join('/'))} is damaged, and was left as it is. Correct it.`);

    this.files.folder(this.at('threads'), { create: true });
    const agents = [...new Set([...(listed as string[]), ...handles.filter((handle) => handle !== OPERATOR)])];
    if (config && agents.length === listed.length) return;
    const updated = {
      version: CURRENT_VERSION,
      created_utc: wholeSeconds(new Date()),
      ...config,
      agents: agents.sort(),
    };
    this.files.write(place, toJson(updated), { replace: true });
  }

  #config(): Record<string, unknown> | undefined {
    return this.readJson(this.at('meta', 'config.json'));
  }
}

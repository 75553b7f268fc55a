import fs from 'node:fs';
import { isProcessAlive, type HarnessAdapter, type ProcessInfo } from '@crewline/harness';
import { locateHome } from '@crewline/home';
import { answerHook } from '../hooks/answer-hook.ts';
import { allowedMs } from '../hooks/deadline.ts';
import { parsePayload } from '../hooks/read-hook.ts';
import type { HookHost, Host } from '../host.ts';
import type { Watch } from '../waking/sentinel.ts';
import { runWaiter } from '../waking/waiter.ts';
import { INTRODUCTION, type Introduction } from './introduce.ts';
import {
  buildAt,
  folderOf,
  ownBuild,
  readRegistration,
  register,
  sweepBeside,
  unregister,
  type Registration,
} from './registration.ts';
import { takeRequests, type Request } from './requests.ts';
import { Sentinels } from './sentinels.ts';

const CLAIM_MS = 1000;

/** A hook that then starts Node still ends within the three seconds that its harness gives it. */
const PATIENCE_MS = 500;

/** Parsing more would hold up the MCP server, and leave it large. */
const MAX_INPUT_BYTES = 1024 * 1024;

/** Answers the hooks of one harness's process, with the code that a hook in Node runs, and holds its sentinels. */
export class HookServer {
  readonly sentinels: Sentinels;
  readonly #adapter: HarnessAdapter;
  readonly #host: Host;
  readonly #folder: string;
  readonly #own: Omit<Registration, 'seconds'>;
  readonly #timer: NodeJS.Timeout;
  readonly #answering = new Set<Promise<void>>();
  readonly #waiters = new Set<() => void>();
  #introduced: Introduction | undefined;

  constructor(adapter: HarnessAdapter, harness: ProcessInfo, host: Host, kind: Registration['kind']) {
    this.#adapter = adapter;
    this.#host = host;
    this.#folder = folderOf(host, harness);
    this.#own = { pid: process.pid, kind, build: ownBuild(host) };
    this.sentinels = new Sentinels(adapter, host);
    process.on('SIGURG', this.#onSignal);
    this.#claim();
    this.#timer = setInterval(() => this.#claim(), CLAIM_MS).unref();
  }

  adopt(introduction: Introduction): void {
    this.#introduced = introduction;
    if (introduction.watch) this.sentinels.start({ ...introduction, watch: introduction.watch });
    this.#claim();
  }

  /** Resolves once the hooks that it has taken are answered. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    process.off('SIGURG', this.#onSignal);
    if (readRegistration(this.#folder)?.pid === process.pid) unregister(this.#folder);
    for (const end of this.#waiters) end();
    await Promise.all(this.#answering);
  }

  /** One process serves a harness, and any other stands by. Without a place in the home, hooks simply start Node. */
  #claim(): void {
    const { env } = this.#introduced ?? this.#host;
    const holder = readRegistration(this.#folder);
    try {
      const own = { ...this.#own, seconds: allowedMs(env, PATIENCE_MS) / 1000 };
      const isOwn = holder?.pid === own.pid;
      const isHeld = holder && isProcessAlive(holder.pid) && (holder.kind === 'mcp' || own.kind === 'own');
      if (isHeld && !isOwn && own.kind === 'own') void this.sentinels.handOver();
      if (isOwn ? holder.seconds === own.seconds : isHeld || !fs.existsSync(locateHome(env).directory)) return;
      register(this.#folder, own);
      sweepBeside(this.#folder);
    } catch {
      // The hooks tell the user of a home that cannot be written.
    }
  }

  readonly #onSignal = (): void => {
    // The answer to its own introduction is this signal too.
    if (readRegistration(this.#folder)?.pid !== process.pid) return;
    for (const request of takeRequests(this.#folder)) {
      const answering = this.#answer(request)
        // Node then meets the same fault, and reports it as a hook should.
        .catch(() => 'declined' as const)
        .then(request.end)
        .catch(() => undefined)
        .finally(() => this.#answering.delete(answering));
      this.#answering.add(answering);
    }
  };

  async #answer({ pid, script, harness: name, mode, cwd, input, print }: Request): Promise<'answered' | 'declined'> {
    const began = process.uptime();
    if (mode === INTRODUCTION) {
      this.adopt(JSON.parse(input.toString()) as Introduction);
      return 'answered';
    }
    const adapter = this.#adapter;
    const isOurs = name === adapter.name && buildAt(script) === this.#own.build;
    if (!this.#introduced || !isOurs || input.length > MAX_INPUT_BYTES) return 'declined';
    const { env, harness } = this.#introduced;
    const payload = parsePayload(input);
    // A start may take seconds, and brings new variables. At an end, the harness is ending this process too.
    if (adapter.readEvents(payload).some(({ moment }) => moment === 'start' || moment === 'end')) return 'declined';

    const over = new AbortController();
    const end = (): void => over.abort('the hook is over');
    const watch = (given: Watch): void => this.sentinels.start({ env, harness, watch: given });
    const host: HookHost = {
      ...this.#host,
      env,
      print: (text) => print('out', text),
      printError: (text) => print('err', text),
      served: { began, cwd, harness, signal: over.signal, watch },
    };
    if (mode !== '--wait') {
      await answerHook(adapter, payload, host).finally(end);
      return 'answered';
    }

    const timer = setInterval(() => isProcessAlive(pid) || end(), CLAIM_MS);
    this.#waiters.add(end);
    const exitCode = await runWaiter(adapter, payload, host, over.signal).finally(() => {
      clearInterval(timer);
      this.#waiters.delete(end);
    });
    // One that this process can hold no longer goes on in Node.
    const isCutShort = exitCode === 0 && over.signal.aborted;
    end();
    return isCutShort ? 'declined' : 'answered';
  }
}

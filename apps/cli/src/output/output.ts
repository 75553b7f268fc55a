import { inertJson } from '@crewline/helpers';
import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import type * as Ink from '../ink/index.tsx';
import { renderLine, renderPassage, renderPlainTable } from './render-plain.ts';
import { isPassage, isTable, styled, type Block, type Span } from './view.ts';
import { writeTo } from './write-to.ts';

/** A wait that ends sooner than this is not worth a spinner. */
const SPINNER_DELAY_MS = 400;

const PROGRESS_SECONDS = 2;

const columnsOf = (stream: NodeJS.WriteStream): number => stream.columns || 80;

const loadInk = (): Promise<typeof Ink> => import('../ink/index.tsx');

/** The command's stdout and stderr. Every write resolves only once the system has taken the bytes. */
export class Output {
  /** For a command that prints its result and yet has not succeeded. Any other failure is thrown. */
  exitCode = 0;
  readonly isJson: boolean;
  readonly #env: Environment;
  #progressedAt = 0;

  constructor(env: Environment, isJson: boolean) {
    this.#env = env;
    this.isJson = isJson;
  }

  get isTerminal(): boolean {
    return process.stdout.isTTY;
  }

  /** The width of stdout, which for a pipe is that of the usual terminal. */
  get columns(): number {
    return columnsOf(process.stdout);
  }

  get canFillScreen(): boolean {
    return this.#isLive && process.stdin.isTTY;
  }

  get hasColour(): boolean {
    return this.#hasColour(process.stdout);
  }

  /** Prints the value under `--json`, and otherwise its view. */
  async show(value: object, view: () => Block[]): Promise<void> {
    await (this.isJson ? this.json(value) : this.print(view()));
  }

  json(value: object, indent?: number): Promise<void> {
    return this.write(`${inertJson(value, indent)}\n`);
  }

  async print(blocks: Block[]): Promise<void> {
    await this.write(await this.#render(blocks, process.stdout));
  }

  /** Progress, on stderr. Under `--json` there is none. */
  async aside(blocks: Block[]): Promise<void> {
    if (!this.isJson) await writeTo(process.stderr, await this.#render(blocks, process.stderr));
  }

  /** How far long work has come: one line that a terminal redraws, and elsewhere a line now and then. Nothing ends it. */
  async progress(text = ''): Promise<void> {
    if (process.stderr.isTTY && this.#env.TERM !== 'dumb') await writeTo(process.stderr, `\r\x1b[K${text}`);
    else if (text !== '' && process.uptime() - this.#progressedAt >= PROGRESS_SECONDS) {
      this.#progressedAt = process.uptime();
      await this.aside([text]);
    }
  }

  async #render(blocks: Block[], stream: NodeJS.WriteStream): Promise<string> {
    const colour = this.#hasColour(stream);
    const columns = columnsOf(stream);
    const ink =
      stream.isTTY && blocks.some((block) => isTable(block) || isPassage(block)) ? await loadInk() : undefined;
    const parts = blocks.map((block) => {
      if (isPassage(block))
        return renderPassage(block, colour, ink && ((text, margin) => ink.wrap(text, columns - margin)));
      if (!isTable(block)) return renderLine(block, colour);
      return ink ? ink.renderTable(block, columns, colour) : renderPlainTable(block);
    });
    return parts.map((part) => `${part}\n`).join('');
  }

  /** Exactly this text. */
  async write(text: string): Promise<void> {
    const error = await writeTo(process.stdout, text);
    if (!error) return;
    throw new BusError('output_failed', `Cannot write the output (${error.message}), so no mail was marked read.`, {
      cause: error.code,
    });
  }

  /** An aside for the person, on stderr, which keeps stdout for the result. */
  async note(line: Span | Span[]): Promise<void> {
    await writeTo(process.stderr, `${renderLine(line, this.#hasColour(process.stderr))}\n`);
  }

  /** Under `--json` they are in the value already. */
  async warn(warnings: readonly string[]): Promise<void> {
    for (const warning of this.isJson ? [] : warnings) await this.note([styled('yellow', 'warning: '), warning]);
  }

  async fail(failure: BusError): Promise<void> {
    // Whoever closed the pipe, as `head` does, has all that it wanted. A sender must still learn that it was sent.
    if (failure.code === 'output_failed' && failure.details.cause === 'EPIPE' && !('message' in failure.details))
      return;
    if (this.isJson && failure.code !== 'output_failed') await writeTo(process.stdout, `${inertJson(failure)}\n`);
    else await this.note([styled('red', 'crewline: '), failure.message]);
    if (failure.code === 'internal_error' && failure.cause instanceof Error) {
      for (const line of failure.cause.stack?.split('\n') ?? []) await this.note(styled('dim', line));
    }
  }

  /** On a terminal, shows what is being waited for and for how long. */
  async whileWaiting<T>(label: string, work: Promise<T>): Promise<T> {
    if (!this.#isLive) return work;
    let spinner: Promise<() => void> | undefined;
    const timer = setTimeout(() => {
      spinner = loadInk().then((ink) => ink.showSpinner(label, this.#hasColour(process.stdout)));
    }, SPINNER_DELAY_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      (await spinner)?.();
    }
  }

  /** Lets the person choose on a terminal. Undefined if they back out. */
  async pick(question: string, choices: readonly string[]): Promise<number | undefined> {
    return (await loadInk()).pick(question, choices, this.#hasColour(process.stdout));
  }

  /** Prints each item as it comes: a line of JSON or of text, and on a terminal with a status line below. */
  async follow<T extends object>(items: AsyncIterable<T>, view: (item: T) => Span[], status: string): Promise<void> {
    if (this.#isLive) return (await loadInk()).showFeed(items, view, status, this.#hasColour(process.stdout));
    if (!this.isJson) await this.note(styled('dim', status));
    for await (const item of items) await this.show(item, () => [view(item)]);
  }

  get #isLive(): boolean {
    return !this.isJson && this.isTerminal && this.#env.TERM !== 'dumb';
  }

  #hasColour(stream: NodeJS.WriteStream): boolean {
    return stream.isTTY && !this.#env.NO_COLOR && this.#env.TERM !== 'dumb';
  }
}

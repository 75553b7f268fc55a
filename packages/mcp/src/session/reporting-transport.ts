import type { Readable, Writable } from 'node:stream';
import { LIMITS } from '@crewline/protocol/wire';
import {
  CLIENT_INFO_META_KEY,
  type CallToolResult,
  type JSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { cutToFit, TEXT_BUDGET } from '../text/budget.ts';

type ClientInfo = { name?: unknown } | undefined;

/** Stdio that reports when a result has really left this process, which is what "shown" means for an agent. */
export class ReportingTransport extends StdioServerTransport {
  readonly closed: Promise<void>;
  /** As the client gave it in its first message. */
  clientName = '';
  readonly #output: Writable;
  readonly #awaited = new Map<RequestId, (written: boolean | Promise<boolean>) => void>();
  readonly #inputs = new Map<RequestId, unknown>();
  #onClosed = (): void => undefined;

  constructor(stdin: Readable, stdout: Writable) {
    // The SDK's own limit would end the server at a message that should only be refused.
    super(stdin, stdout, { maxBufferSize: LIMITS.requestBytes });
    this.#output = stdout;
    this.closed = new Promise((resolve) => (this.#onClosed = resolve));
  }

  override start(): Promise<void> {
    const deliver = this.onmessage;
    this.onmessage = (message) => {
      const params = 'params' in message ? message.params : undefined;
      const { name } = ((params?.clientInfo ?? params?._meta?.[CLIENT_INFO_META_KEY]) as ClientInfo) ?? {};
      if (typeof name === 'string') this.clientName ||= name;
      if ('id' in message && 'method' in message && message.method === 'tools/call')
        this.#inputs.set(message.id, params?.arguments);
      deliver?.(message);
    };
    return super.start();
  }

  /** A tool call's input as the client sent it, before its schema dropped or filled in any field. */
  takeInput(id: RequestId): unknown {
    const input = this.#inputs.get(id);
    this.#inputs.delete(id);
    return input;
  }

  /** Whether the result of this request got out. It does not if the request is cancelled first. */
  written(id: RequestId, cancelled: AbortSignal): Promise<boolean> {
    return new Promise<boolean>((resolve) => {
      if (cancelled.aborted) resolve(false);
      this.#awaited.set(id, resolve);
      cancelled.addEventListener('abort', () => resolve(false));
    }).finally(() => this.#awaited.delete(id));
  }

  override send(message: JSONRPCMessage): Promise<void> {
    // A call that its schema refuses never reaches a tool.
    if (!('method' in message) && message.id !== undefined) this.#inputs.delete(message.id);
    if ('error' in message && message.id !== undefined) this.#awaited.get(message.id)?.(false);
    if (!('result' in message)) return super.send(message);
    const sending = super.send({ ...message, result: withinBudget(message.result) });
    this.#awaited.get(message.id)?.(
      sending.then(
        () => this.#flushed(),
        () => false,
      ),
    );
    return sending;
  }

  override async close(): Promise<void> {
    await super.close();
    for (const resolve of this.#awaited.values()) resolve(false);
    this.#onClosed();
  }

  /** The SDK's `send` resolves once the bytes are queued. An empty write behind them ends when they are out. */
  #flushed(): Promise<boolean> {
    return new Promise((resolve) => this.#output.write('', (error) => resolve(!error)));
  }
}

/** Here, and not in the tools, since the SDK words some results itself: its complaint about bad input has no limit. */
function withinBudget<R extends object>(result: R): R {
  const [part] = (result as Partial<CallToolResult>).content ?? [];
  if (part?.type !== 'text') return result;
  const cut = cutToFit(part.text, TEXT_BUDGET);
  return cut === part.text ? result : { ...result, content: [{ ...part, text: `${cut}\n[cut for length]` }] };
}

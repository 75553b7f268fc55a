import type { Readable, Writable } from 'node:stream';
import { LIMITS } from '@crewline/protocol/wire';
import type { JSONRPCMessage, RequestId } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

/** Stdio that reports when a result has really left this process, which is what "shown" means for an agent. */
export class ReportingTransport extends StdioServerTransport {
  readonly closed: Promise<void>;
  readonly #output: Writable;
  readonly #listeners = new Map<RequestId, (written: Promise<boolean>) => void>();
  #onClosed = (): void => undefined;

  constructor(stdin: Readable, stdout: Writable) {
    // The SDK's own limit would end the server at a message that should only be refused.
    super(stdin, stdout, { maxBufferSize: LIMITS.requestBytes });
    this.#output = stdout;
    this.closed = new Promise((resolve) => (this.#onClosed = resolve));
  }

  /** The listener is called as the result is sent, and never if the request is cancelled first. */
  whenAnswering(id: RequestId, cancelled: AbortSignal, listener: (written: Promise<boolean>) => void): void {
    if (cancelled.aborted) return;
    this.#listeners.set(id, listener);
    cancelled.addEventListener('abort', () => this.#listeners.delete(id));
  }

  override send(message: JSONRPCMessage): Promise<void> {
    const sending = super.send(message);
    if ('result' in message) {
      this.#listeners.get(message.id)?.(
        sending.then(
          () => this.#flushed(),
          () => false,
        ),
      );
      this.#listeners.delete(message.id);
    }
    return sending;
  }

  override async close(): Promise<void> {
    await super.close();
    this.#onClosed();
  }

  /** The SDK's `send` resolves once the bytes are queued. An empty write behind them ends when they are out. */
  #flushed(): Promise<boolean> {
    return new Promise((resolve) => this.#output.write('', (error) => resolve(!error)));
  }
}

import type { ServerResponse } from 'node:http';
import { BusError, parseInput, quote, type Bus, type CallOptions } from '@crewline/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { reportError } from './errors.ts';

/** Lets a client, or a proxy, tell a quiet stream from a dead one. */
const HEARTBEAT_MS = 25_000;

/** A reader that takes nothing for this long is dropped. It goes on from its last event when it comes back. */
const SLOWEST_READER_MS = 10_000;

/** Where a stream of the journal starts. It is fixed before the first byte, so nothing after that byte is missed. */
export async function resumePosition(
  request: FastifyRequest,
  input: unknown,
  bus: Bus,
  { caller }: CallOptions,
): Promise<number> {
  const lastEventId = request.headers['last-event-id'];
  // Asked in any case, so that a token which may not follow the journal is refused with a status.
  const { position } = await bus.journal({}, { caller });

  const { after } = parseInput('events', input);
  if (lastEventId === undefined) return after ?? position;
  if (/^\d{1,15}$/.test(String(lastEventId))) return Number(lastEventId);
  throw new BusError(
    'invalid_input',
    `Last-Event-ID is ${quote(String(lastEventId))}. Give the id of an event, which is a number.`,
  );
}

/** Sends each item as a server-sent event. A failure after the first byte is an event named `error`. */
export async function sendEventStream(
  request: FastifyRequest,
  reply: FastifyReply,
  items: AsyncIterable<object>,
  position: number | undefined,
): Promise<void> {
  const response = reply.raw;
  let heartbeat: NodeJS.Timeout | undefined;
  const open = (): void => {
    if (response.headersSent) return;
    reply.hijack();
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    response.write(position === undefined ? ': open\n\n' : `: open\nid: ${position}\n\n`);
    heartbeat = setInterval(() => response.write(': alive\n\n'), HEARTBEAT_MS);
  };

  // The journal may stay quiet for hours. Any other stream answers at once, and can still be refused with a status.
  if (position !== undefined) open();
  try {
    for await (const item of items) {
      open();
      const id = 'position' in item ? `id: ${String(item.position)}\n` : '';
      if (!response.write(`${id}data: ${JSON.stringify(item)}\n\n`)) await roomIn(response);
    }
  } catch (error) {
    if (!response.headersSent) throw error;
    response.write(`event: error\ndata: ${JSON.stringify(reportError(error, request))}\n\n`);
  } finally {
    clearInterval(heartbeat);
    if (response.headersSent) response.end();
  }
}

function roomIn(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => response.destroy(), SLOWEST_READER_MS);
    const proceed = (): void => {
      clearTimeout(timer);
      response.off('drain', proceed).off('close', proceed);
      resolve();
    };
    if (response.destroyed) proceed();
    else response.on('drain', proceed).on('close', proceed);
  });
}

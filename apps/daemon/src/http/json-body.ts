import { BusError, decodeText, parseJson } from '@crewline/protocol';
import type { FastifyInstance } from 'fastify';

/** Whatever its content type, as `curl -d` sends none that fits. Fastify's own parser would let bad UTF-8 through. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes: Buffer, done) => {
    try {
      done(null, parseBody(bytes));
    } catch (error) {
      done(error as Error);
    }
  });
}

function parseBody(bytes: Buffer): unknown {
  const text = decodeText(bytes, 'The request').replace(/^\uFEFF/, '');
  try {
    return text === '' ? {} : parseJson(text);
  } catch (error) {
    if (error instanceof RangeError)
      throw new BusError('invalid_input', `The request is refused, as ${error.message}. Send less at a time.`);
    throw new BusError('invalid_input', `The request is not JSON (${(error as Error).message}). Send one JSON object.`);
  }
}

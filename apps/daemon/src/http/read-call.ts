import { BusError, callerFromHeaders, HEADERS, LIMITS, quote, type CallOptions, type Route } from '@crewline/protocol';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';

type Fields = Record<string, unknown>;

export function takesBody({ method }: Route): boolean {
  return method !== 'GET' && method !== 'DELETE';
}

/** Gathers an operation's input from the path, and the body or the query. The bus validates it. */
export function readInput(request: FastifyRequest, route: Route, schema: z.ZodObject): unknown {
  const inPath = request.params as Fields;
  const query = request.query as Record<string, string | string[]>;
  if (!takesBody(route)) {
    refuseFields(Object.keys(request.body ?? {}), 'is in a body, and this route takes none');
    refuseFields(
      Object.keys(inPath).filter((field) => field in query),
      'is already in the path',
    );
    const typed = Object.entries(query).map(([field, text]) => [field, fromQuery(text, schema.shape[field])]);
    return Object.assign(Object.fromEntries(typed) as Fields, inPath);
  }

  refuseFields(Object.keys(query), 'is in the query, and this route takes a JSON body');
  const body = request.body === undefined ? {} : request.body;
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return body;
  refuseFields(
    Object.keys(inPath).filter((field) => field in body),
    'is already in the path',
  );
  return Object.assign(body, inPath);
}

export function readOptions({ headers }: FastifyRequest): CallOptions {
  const key = headers[HEADERS.key];
  return { caller: callerFromHeaders(headers), key: key === undefined ? undefined : readKey(String(key)) };
}

function readKey(header: string): string {
  // Node reads a header's bytes as Latin-1.
  const key = Buffer.from(header, 'latin1').toString();
  if (key !== '' && key.length <= LIMITS.nameLength) return key;
  throw new BusError('invalid_input', `A key has 1 to ${LIMITS.nameLength} characters. Give another.`, {
    field: 'key',
  });
}

function refuseFields([field]: string[], fault: string): void {
  if (field !== undefined) throw new BusError('invalid_input', `The field ${quote(field)} ${fault}.`, { field });
}

/** Text that does not read as its field's type is left as it is, for validation to name. */
function fromQuery(text: string | string[], schema: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return fromQuery(text, schema.unwrap());
  if (schema instanceof z.ZodArray) return [text].flat();
  if (typeof text !== 'string') return text;
  if (schema instanceof z.ZodNumber && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (schema instanceof z.ZodBoolean && /^(true|false|1|0)$/.test(text)) return text === 'true' || text === '1';
  return text;
}

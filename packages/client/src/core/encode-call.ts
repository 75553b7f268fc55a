import {
  BusError,
  callerToHeaders,
  HEADERS,
  LIMITS,
  messageTooLarge,
  pathParameters,
  quote,
  routes,
  type CallOptions,
  type OperationName,
  type Route,
} from '@crewline/protocol/wire';
import type { HttpRequest } from './transport.ts';

type Scalar = string | number | boolean;

/** Turns an operation into a request by its route alone. Validation is the daemon's. */
export function encodeCall(
  name: OperationName,
  input: Record<string, unknown>,
  { caller = {}, key }: CallOptions,
): HttpRequest {
  const route: Route = routes[name];
  const inPath = pathParameters(route);
  const path = inPath.reduce(
    (filled, field) => filled.replace(`:${field}`, () => pathSegment(field, input[field])),
    route.path,
  );
  const fields = Object.entries(input).filter(([field, value]) => value !== undefined && !inPath.includes(field));
  const headers = callerToHeaders(caller);
  if (key !== undefined) headers[HEADERS.key] = checkKey(key);

  if (route.method === 'GET' || route.method === 'DELETE') {
    const pairs = fields.flatMap(([field, value]) =>
      [value as Scalar | Scalar[]].flat().map((item) => `${field}=${escape(item)}`),
    );
    return { method: route.method, path: pairs.length > 0 ? `${path}?${pairs.join('&')}` : path, headers };
  }
  const body = JSON.stringify(Object.fromEntries(fields));
  if (body.length > LIMITS.requestBytes) throw messageTooLarge();
  return { method: route.method, path, headers, body };
}

/** Starts with the time, so that the daemon's index of keys grows at one end. node:crypto would slow every command. */
export function newKey(): string {
  const random = (): string => Math.random().toString(36).slice(2);
  return `${Date.now().toString(36)}-${random()}${random()}`;
}

function escape(value: Scalar): string {
  return encodeURIComponent(String(value).toWellFormed());
}

function pathSegment(field: string, value: unknown): string {
  if (typeof value === 'string' && value !== '') return escape(value);
  throw new BusError('invalid_input', `The field ${quote(field)} is empty.`, { field });
}

function checkKey(key: string): string {
  if (!/\p{Cc}/u.test(key)) return key;
  throw new BusError('invalid_input', `The key ${quote(key)} holds a control character. Use plain text on one line.`, {
    field: 'key',
  });
}

import {
  errorBodySchema,
  HEADERS,
  isStream,
  operations,
  pathParameters,
  routes,
  type OperationName,
  type Route,
} from '@crewline/protocol';
import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { takesBody } from './read-call.ts';

const callerHeaders = z.object({
  [HEADERS.agent]: z.string().optional().describe('The alias of the caller; by default the operator'),
  [HEADERS.harness]: z.string().optional().describe('The coding agent that calls, which is never the operator'),
  [HEADERS.conversation]: z.string().optional().describe("That harness's conversation; its agent outranks the alias"),
  [HEADERS.process]: z
    .string()
    .optional()
    .describe("That harness's process, which stands for a conversation without an id"),
  [HEADERS.projectKey]: z
    .string()
    .optional()
    .describe("The key of the project of the caller's folder, percent-encoded"),
  [HEADERS.projectKeys]: z.string().optional().describe('Other keys by which that project may be known'),
  [HEADERS.shell]: z.string().optional().describe('Set by a command that knows its conversation only from variables'),
  [HEADERS.inTurn]: z.string().optional().describe("Set by a call whose wait must end with the conversation's turn"),
  [HEADERS.projectName]: z.string().optional().describe("That project's name, percent-encoded"),
});

const keyedHeaders = callerHeaders.extend({
  [HEADERS.key]: z.string().optional().describe('Repeating the call with this key gives back its first outcome'),
});

/** Serves /openapi.json. The schemas on routes only describe them: the bus validates, as it does for a local caller. */
export async function describeRoutes(app: FastifyInstance, version: string): Promise<void> {
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Crewline', description: 'A coordination bus for coding agents', version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'Needed over TCP' } } },
      tags: [
        { name: 'public', description: 'Operations for any program' },
        { name: 'internal', description: "Only Crewline's own processes call these. They may change in any release." },
      ],
      security: [{ token: [] }, {}],
    },
    transform: jsonSchemaTransform,
  });
  app.get('/openapi.json', { schema: { hide: true, operationId: 'openapi' } }, async () => app.swagger());
}

export function schemaOf(name: OperationName): FastifySchema {
  const route: Route = routes[name];
  const { summary, input, output } = operations[name];
  const inPath = pathParameters(route);
  const fields = Object.entries<z.ZodType>(input.shape);
  const part = (isInPath: boolean): z.ZodObject =>
    z.strictObject(Object.fromEntries(fields.filter(([field]) => inPath.includes(field) === isInPath)));

  return {
    operationId: name,
    summary,
    tags: [route.internal ? 'internal' : 'public'],
    headers: route.method === 'GET' ? callerHeaders : keyedHeaders,
    params: part(true),
    [takesBody(route) ? 'body' : 'querystring']: part(false),
    response: {
      200: isStream(name)
        ? { description: 'Server-sent events', content: { 'text/event-stream': { schema: output } } }
        : output,
      default: errorBodySchema,
    },
  };
}

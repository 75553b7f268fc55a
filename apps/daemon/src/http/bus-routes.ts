import type { ServerResponse } from 'node:http';
import {
  isStream,
  operations,
  routes,
  waitSecondsOf,
  type Bus,
  type CallOptions,
  type OperationName,
  type Route,
} from '@crewline/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { HUNG_UP } from './errors.ts';
import { resumePosition, sendEventStream } from './event-stream.ts';
import { LargeAnswers } from './large-answers.ts';
import { schemaOf } from './openapi.ts';
import { readInput, readOptions } from './read-call.ts';

type Method = (input: unknown, options: CallOptions) => unknown;

/** Throws if the request must not reach the bus. */
type Admit = (request: FastifyRequest, response: ServerResponse, isHeld: boolean) => void;

/** One route for each operation that the protocol declares. */
export function addBusRoutes(app: FastifyInstance, bus: Bus, admit: Admit): void {
  const large = new LargeAnswers();
  for (const name of Object.keys(routes) as OperationName[]) {
    const route: Route = routes[name];
    const schema = operations[name].input;
    const method = bus[name] as Method;
    const abortsOnHangUp = route.stream ?? route.waits ?? route.abortsOnHangUp;

    app.route({
      method: route.method,
      url: route.path,
      schema: schemaOf(name),
      async handler(request, reply) {
        const input = readInput(request, route, schema);
        admit(request, reply.raw, isStream(name) || waitSecondsOf(route, input) > 0);
        const options = {
          signal: abortsOnHangUp ? hangUpSignal(reply) : undefined,
          makeRoom: (bytes: number) => large.makeRoom(reply.raw, bytes),
          ...readOptions(request),
        };
        if (!isStream(name)) return large.payloadOf(reply, await method(input, options));

        const after = name === 'events' ? await resumePosition(request, input, bus, options) : undefined;
        const items = method(after === undefined ? input : { ...(input as object), after }, options);
        return sendEventStream(request, reply, items as AsyncIterable<object>, after);
      },
    });
  }
}

function hangUpSignal({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(HUNG_UP);
  if (raw.destroyed) abort();
  else raw.once('close', abort);
  return controller.signal;
}

import { BusError, isBusError, messageTooLarge, quote, toBusError } from '@crewline/protocol';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

/** Why a call was aborted. With a reason given, abort() does not build an error and its stack for every request. */
export const HUNG_UP = 'the caller hung up';

/** Every failure, Fastify's own included, answers as `{error: {code, message, details}}`. */
export function answerErrorsAsJson(app: FastifyInstance): void {
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(({ method, url }) => {
    throw new BusError(
      'unknown_route',
      `There is no ${method} ${quote(url.replace(/\?.*/s, ''))}. The routes are at /openapi.json.`,
    );
  });
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const failure = reportError(error, request);
  if (failure.httpStatus === 401) void reply.header('www-authenticate', 'Bearer');
  if (failure.code === 'rate_limited') void reply.header('retry-after', failure.details.retryAfter);
  void reply.code(failure.httpStatus).send(failure.toJSON());
}

/** Names an error for the caller, and logs it if the fault is on this side. */
export function reportError(error: unknown, request: FastifyRequest): BusError {
  const failure = isBusError(error) ? error : (fromFastify(error) ?? toBusError(error));
  if (error !== HUNG_UP && failure.httpStatus >= 500 && failure.code !== 'daemon_stopping') {
    request.log.error({ err: error, reqId: request.id, route: request.routeOptions.url }, failure.message);
  }
  return failure;
}

function fromFastify(error: unknown): BusError | undefined {
  const { code, statusCode = 500, message = '' } = (error ?? {}) as Partial<FastifyError>;
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') return messageTooLarge();
  return statusCode < 500 ? new BusError('invalid_input', `The request is malformed: ${message}.`) : undefined;
}

import type { RequestListener } from 'node:http';
import helmet from '@fastify/helmet';
import serveFiles from '@fastify/static';
import Fastify from 'fastify';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The page shows what agents wrote and can approve their commands, so it may load and run only our own files. */
const CONTENT_POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  imgSrc: SELF,
  connectSrc: SELF,
  manifestSrc: SELF,
  baseUri: NONE,
  formAction: NONE,
  frameAncestors: NONE,
  requireTrustedTypesFor: ["'script'"],
  trustedTypes: NONE,
};

/** Serves the built page. It is an app of its own, so that a daemon which nobody opens in a browser never loads it. */
export async function servePage(root: string): Promise<RequestListener> {
  const app = Fastify();
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    frameguard: { action: 'deny' },
    referrerPolicy: { policy: 'same-origin' },
    // That would bind every other service on the person's host name to HTTPS too.
    strictTransportSecurity: false,
  });
  await app.register(serveFiles, {
    root,
    preCompressed: true,
    cacheControl: false,
    // The name of each script and style holds the hash of its content.
    setHeaders: (reply, file) =>
      void reply.header('cache-control', /\.(js|css)\b/.test(file) ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  await app.ready();
  return (request, response) => app.routing(request, response);
}

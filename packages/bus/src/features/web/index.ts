import type { Feature } from '../feature.ts';
import { answerAsHelper, askHelper, helper, serveHelper } from './helper-requests.ts';
import { serveWeb, stopWeb, type WebRuntime } from './serve-web.ts';

/** The station in a browser: where it is served, and the helper that acts for it on the person's machine. */
export const webFeature = {
  handlers: { serveWeb, stopWeb, serveHelper, helper, askHelper, answerAsHelper },
} satisfies Feature<WebRuntime>;

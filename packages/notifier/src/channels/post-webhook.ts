import http, { type IncomingHttpHeaders } from 'node:http';
import https from 'node:https';
import type { Failure } from './failure.ts';
import { redactedExcerpt, secretsOfUrl } from './redact.ts';
import type { WebhookRequest } from './webhook-formats.ts';

interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** Only its start, if it is long. */
  body: string;
}

const MAX_ANSWER_LENGTH = 16_384;
const CHECK_URL = 'Check that its url is complete, and that the webhook or topic still exists.';

/** Resolves to nothing if the server took the notification. It follows no redirect. */
export async function postWebhook(request: WebhookRequest, signal: AbortSignal): Promise<Failure | undefined> {
  const secrets = secretsOfUrl(request.url);
  try {
    return failureIn(await post(request, signal), request.url, secrets);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = `it cannot be reached (${code ?? redactedExcerpt(message, secrets)})`;
    if (/CERT|SELF_SIGNED|SIGNATURE/.test(code ?? ''))
      return { cause, fix: "Mend the server's certificate, or name its authority in NODE_EXTRA_CA_CERTS." };
    return { cause, fix: "Check its url and this machine's network." };
  }
}

async function post({ url, headers, body }: WebhookRequest, signal: AbortSignal): Promise<Answer> {
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    const options = { method: 'POST', headers: { ...headers, 'user-agent': 'crewline', connection: 'close' }, signal };
    // Node sends a user name and password in the URL as basic authentication.
    (url.protocol === 'https:' ? https : http).request(url, options, resolve).on('error', reject).end(body);
  });
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk as string;
    if (text.length > MAX_ANSWER_LENGTH) break;
  }
  return { status: response.statusCode ?? 0, headers: response.headers, body: text };
}

function failureIn(answer: Answer, url: URL, secrets: string[]): Failure | undefined {
  const { status, headers, body } = answer;
  const isPage = /^\s*<(!doctype html|html)/i.test(body);
  if (status >= 200 && status < 300) {
    // A sign-in page or a captive portal answers 200 to anything.
    if (isPage) return { cause: 'it answered with a web page, which no webhook does', fix: CHECK_URL };
    if (fieldOf(body, 'ok') !== false) return undefined;
  }
  if (status >= 300 && status < 400) {
    const { location = '' } = headers;
    const where = URL.canParse(location, url.href) ? new URL(location, url).origin : url.origin;
    const cause = `it redirects to ${where === url.origin ? 'another path' : where} (HTTP ${status})`;
    return { cause, fix: 'Set its url to the final address, since redirects are not followed.' };
  }
  const said = isPage ? '' : redactedExcerpt(body, secrets);
  const cause = `it answered HTTP ${status}${said === '' ? '' : ` (${said})`}`;
  return { cause, fix: fixFor(status), retryAfterMs: retryAfterMsOf(answer) };
}

function fixFor(status: number): string {
  if (status === 429) return 'Wait for its rate limit to pass, or add another destination.';
  if (status >= 500) return 'Wait for the service to recover, or add another destination.';
  if (status === 401 || status === 403) return 'Check the token or password in its url.';
  return status === 404 || status === 410 ? CHECK_URL : 'Check its url, and set its format to what the server takes.';
}

/** The header holds seconds or a date. Discord also puts the seconds in the body. */
function retryAfterMsOf({ headers, body }: Answer): number | undefined {
  const given = headers['retry-after'] ?? String(fieldOf(body, 'retry_after'));
  const ms = /^[\d.]+$/.test(given) ? Number(given) * 1000 : Date.parse(given) - Date.now();
  return ms > 0 ? ms : undefined;
}

function fieldOf(json: string, name: string): unknown {
  try {
    return (JSON.parse(json) as Record<string, unknown>)[name];
  } catch {
    return undefined;
  }
}

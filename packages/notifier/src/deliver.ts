import type { Environment, Home } from '@crewline/home';
import type { Failure } from './channels/failure.ts';
import { postWebhook } from './channels/post-webhook.ts';
import { runCommand } from './channels/run-command.ts';
import { webhookRequest } from './channels/webhook-formats.ts';
import type { Destination } from './destination.ts';
import type { Notification } from './notification.ts';

export interface DeliveryOptions {
  home: Home;
  /** The environment of a command. */
  env: Environment;
  /** Aborting it ends the attempt as a failure. */
  signal?: AbortSignal;
  timeoutMs?: number;
}

const TIMEOUT_MS = 15_000;

/** Makes one attempt, and resolves to nothing if the notification arrived. */
export async function deliver(
  destination: Destination,
  notification: Notification,
  { home, env, signal: outer, timeoutMs = TIMEOUT_MS }: DeliveryOptions,
): Promise<Failure | undefined> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const stop = (): void => stopper.abort();
  const timer = setTimeout(stop, timeoutMs);
  outer?.addEventListener('abort', stop);
  try {
    // A command runs in the home, so that a relative path never means a file in an agent's checkout.
    const failure = await ('url' in destination
      ? postWebhook(webhookRequest(new URL(destination.url), destination.format, notification), signal)
      : runCommand(destination.command, notification, { cwd: home.directory, env, signal }));
    if (!failure || !signal.aborted) return failure;
    if (outer?.aborted) return { cause: 'it was interrupted', fix: 'Try again.' };
    const fix = 'url' in destination ? "Check its url and this machine's network." : 'Make its command end sooner.';
    return { cause: `it did not finish within ${timeoutMs / 1000} s`, fix };
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener('abort', stop);
  }
}

import type { HarnessAdapter, HookReply } from '@crewline/harness';
import type { Host } from '../host.ts';
import { answerEvent, type Answer } from './answer-event.ts';
import { beforeDeadline } from './deadline.ts';
import { readHooks, readPayload, type Hook } from './read-hook.ts';

type Answered = Answer & { hook: Hook };

/** Answers each moment that a hook's input means, and prints the replies as the one JSON value that a harness reads. */
export async function answerHook(adapter: HarnessAdapter, host: Host, isGuard = false): Promise<void> {
  // A machine under load must not open the git guard.
  const payload = await readPayload(host, isGuard);
  const print = async (value: object | undefined): Promise<boolean> =>
    value !== undefined && host.print(`${JSON.stringify(value)}\n`);

  let formatted: object | undefined;
  try {
    const answers: Answered[] = [];
    for (const hook of readHooks(adapter, payload, host)) answers.push({ ...(await answerEvent(hook)), hook });

    // A denial is printed alone, so whatever else there was to say stays untold until the next hook.
    const denied = answers.find(({ reply }) => reply?.denial !== undefined);
    const spoken = denied ? [denied] : answers.filter(({ reply }) => reply);
    formatted = spoken[0] && adapter.formatReply(spoken[0].hook.event, joined(spoken));
    const isPrinted = await print(formatted);

    for (const answer of answers) {
      const isTold = isPrinted && spoken.includes(answer);
      if (answer.fallback !== undefined && !isTold) await host.printError(`${answer.fallback}\n`);
      if (!answer.reply || isTold) await confirm(answer);
    }
  } finally {
    if (formatted === undefined) await print(adapter.defaultReply?.(payload));
  }
}

function joined(answers: readonly Answer[]): HookReply {
  const textOf = (field: keyof HookReply): string | undefined =>
    answers.flatMap(({ reply }) => reply?.[field] ?? []).join('\n') || undefined;
  return { toAgent: textOf('toAgent'), toUser: textOf('toUser'), denial: textOf('denial') };
}

/** If this fails, the agent is only told again. */
async function confirm({ confirm, hook: { env, event } }: Answered): Promise<void> {
  if (!confirm) return;
  const limit = { isStart: event.moment === 'start', what: 'The bus did not answer' };
  await beforeDeadline(confirm(), env, limit).catch(() => undefined);
}

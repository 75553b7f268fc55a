import type { HarnessAdapter, HookReply, Payload } from '@crewline/harness';
import type { HookHost } from '../host.ts';
import { answerEvent, type Answer } from './answer-event.ts';
import { beforeDeadline } from './deadline.ts';
import { holdForUser } from './hold-for-user.ts';
import { harnessOf, readHooks, type Hook } from './read-hook.ts';

type Answered = Answer & { hook: Hook };

/** Answers each moment that a hook's input means, and prints the replies as the one JSON value that a harness reads. */
export async function answerHook(
  adapter: HarnessAdapter,
  payload: Payload,
  host: HookHost,
  afterwards?: (hook: Hook, canTell: boolean) => Promise<Answer | undefined>,
): Promise<void> {
  const print = async (value: object | undefined): Promise<boolean> =>
    value !== undefined &&
    host.print(
      [value]
        .flat()
        .map((item) => `${JSON.stringify(item)}\n`)
        .join(''),
    );

  let formatted: object | undefined;
  try {
    const answers: Answered[] = [];
    const hooks = readHooks(adapter, payload, host);
    for (const hook of hooks) answers.push({ ...(await answerEvent(hook)), hook });

    // A denial is printed alone, so whatever else there was to say stays untold until the next hook.
    const denied = answers.find(({ reply }) => reply?.denial !== undefined);
    if (hooks[0] && afterwards) answers.push({ ...(await afterwards(hooks[0], !denied)), hook: hooks[0] });
    if (hooks[0]) answers.push({ ...holdForUser(hooks[0], answers), hook: hooks[0] });
    const spoken = denied ? [denied] : answers.filter(({ reply }) => reply);
    formatted = spoken[0] && adapter.formatReply(spoken[0].hook.event, joined(spoken));
    const isPrinted = await print(formatted);

    for (const answer of answers) {
      const isTold = isPrinted && spoken.includes(answer);
      if (answer.fallback !== undefined && !isTold) await host.printError(`${answer.fallback}\n`);
      if (!answer.reply || isTold) await confirm(answer);
    }
  } finally {
    if (formatted === undefined) await print(adapter.defaultReply?.(payload, host.env, () => harnessOf(adapter, host)));
  }
}

function joined(answers: readonly Answer[]): HookReply {
  const textOf = (field: 'toAgent' | 'toUser' | 'denial'): string | undefined =>
    answers.flatMap(({ reply }) => reply?.[field] ?? []).join('\n') || undefined;
  const staysOut = answers.find(({ reply }) => reply?.staysOut)?.reply?.staysOut;
  return { toAgent: textOf('toAgent'), toUser: textOf('toUser'), denial: textOf('denial'), staysOut };
}

/** If this fails, the agent is only told again. */
async function confirm({ confirm, hook: { host, event } }: Answered): Promise<void> {
  if (!confirm) return;
  const limit = { isStart: event.moment === 'start', what: 'The bus did not answer' };
  await beforeDeadline(confirm(), host, limit).catch(() => undefined);
}

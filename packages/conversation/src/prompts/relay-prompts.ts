import type { Client } from '@crewline/client';
import type { HarnessAdapter, PromptRequest, Watched } from '@crewline/harness';
import type { Output } from '@crewline/protocol/wire';
import { awaitAnswer, takesAnswers } from './await-answer.ts';

type OpenPrompts = Output<'attend'>['prompts'];

/**
 * Follows the harness's server while the bus knows of an open prompt. It says when each one closes, and hands over the
 * person's answer. The result is to be called with the open prompts whenever they change.
 */
export function relayPrompts(
  bus: Client,
  { answer: route }: HarnessAdapter,
  watched: Watched,
): (prompts: OpenPrompts) => void {
  let open: OpenPrompts = [];
  let following: AbortController | undefined;
  const adopted = new Set<string>();

  async function relay({ asked, closed, answer }: PromptRequest, disconnected: AbortSignal): Promise<void> {
    // The server's own words take the place of the hook's, so that the person allows exactly what they have read.
    const replaces = open.find(({ id, kind, subagent }) => kind === asked.kind && !subagent && !adopted.has(id))?.id;
    if (replaces !== undefined) adopted.add(replaces);
    const canBeAnswered = takesAnswers(watched.env);
    const { promptId } = await bus.observe({ asked: { ...asked, canBeAnswered }, replaces });
    if (promptId === undefined) return;
    adopted.add(promptId);

    const close = (): void => void bus.observe({ closedPrompts: [promptId] }).catch(() => undefined);
    if (closed.aborted) close();
    else closed.addEventListener('abort', close);
    if (!canBeAnswered) return;
    const given = await awaitAnswer(bus, promptId, watched.env, AbortSignal.any([closed, disconnected]));
    if (given && !closed.aborted) answer(given);
  }

  return (prompts) => {
    open = prompts;
    if (prompts.length === 0) {
      following?.abort();
      following = undefined;
      adopted.clear();
    } else if (route?.by === 'sentinel' && !following) {
      const { signal } = (following = new AbortController());
      // Whatever fails here, the prompt is still shown, and says that only its terminal can answer it.
      const onRequest = (request: PromptRequest): void => void relay(request, signal).catch(() => undefined);
      route.follow(watched, onRequest, signal).catch(() => undefined);
    }
  };
}

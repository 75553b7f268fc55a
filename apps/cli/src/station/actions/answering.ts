import { ancestorKeys } from '@crewline/harness';
import { BusError, type Prompt } from '@crewline/protocol/wire';
import { openPromptOf, readAnswer, sendAnswer } from '@crewline/station';
import { refuseAnswerInConversation } from '../../program/person-only.ts';
import { ListPage } from '../pages/list-page.ts';
import { ReadingPage } from '../pages/reading-page.ts';
import type { Station } from '../station.ts';
import type { Action } from './action.ts';
import { open } from './moving.ts';

/** The answer is typed in full, over the prompt's own page. No single key approves, and an empty line sends nothing. */
export const answering: Action = {
  keys: ['r'],
  label: 'answer',
  help: 'answer the prompt',
  plan(station, subject) {
    const prompt = subject?.kind === 'prompt' ? openPromptOf(station.mirror, subject.prompt.id) : undefined;
    if (!prompt?.canBeAnswered || prompt.sent !== null) return undefined;
    return async () => {
      refuseAnswerInConversation(station.env);
      if (station.page instanceof ListPage) open(station, { kind: 'prompt', prompt });
      const label = prompt.kind === 'question' ? 'Your answer, or deny:' : 'allow, deny, or a reason to deny:';
      const answered = await station.askUntilAccepted({ label }, async (typed) => {
        const answer = readAnswer(typed, prompt.kind);
        if (answer.decision === 'allow') await requireSeen(station, prompt);
        return sendAnswer(station.bus, prompt.id, answer, ancestorKeys());
      });
      if (!answered) return;
      station.pop();
      station.say(answered.sentence, answered.hasFailed ? 'red' : 'green');
    };
  },
};

/** A command could hide its worst below the edge of the screen, or have been reworded since it was drawn. */
async function requireSeen({ page, bus }: Station, { id, text }: Prompt): Promise<void> {
  const refuse = (why: string): BusError => new BusError('cannot_answer', `Nothing was sent, since ${why}`);
  if (!(page instanceof ReadingPage && page.hasShownAll))
    throw refuse('some of it has not been on the screen. Press Escape, page through it with Space, and answer again.');
  const current = (await bus.prompts({})).prompts.find((prompt) => prompt.id === id);
  if (current && current.text !== text) throw refuse('its text has changed. Press Escape, read it, and answer again.');
}

import type { Prompt, PromptAnswer } from '@crewline/protocol/wire';
import { answerAdvice, readWords, sendAnswer } from '@crewline/station';
import type { ReactNode } from 'react';
import { useStation } from '../shell/station.ts';
import { ActionButton } from '../ui/action.tsx';
import { ExpandingForm, TextForm } from '../ui/form.tsx';
import { Exact } from '../ui/text.tsx';

export function PromptNeed({ prompt }: { prompt: Prompt }): ReactNode {
  const { bus, tell } = useStation();
  const { id, kind, text, isCut, canBeAnswered, sent } = prompt;
  async function answer(given: PromptAnswer): Promise<undefined> {
    const { sentence, hasFailed } = await sendAnswer(bus, id, given, []);
    tell(sentence, hasFailed);
  }
  const withWords = (words: string): Promise<undefined> => answer(readWords(words, kind, 'press Allow'));
  const advice = answerAdvice(prompt, () => '').trim();
  const deny = <ActionButton run={() => answer({ decision: 'deny' })}>Deny</ActionButton>;
  const isOpen = canBeAnswered && sent === null;
  return (
    <>
      {text !== '' && <Exact text={text} />}
      {advice !== '' && <p className="dim">{advice}</p>}
      {isOpen && kind === 'question' && (
        <TextForm name={`prompt ${id}`} label="Your answer" verb="Answer" run={withWords} more={deny} />
      )}
      {isOpen && kind !== 'question' && (
        <div className="row">
          {!isCut && (
            <ActionButton tone="primary" run={() => answer({ decision: 'allow' })}>
              Allow
            </ActionButton>
          )}
          {deny}
          <ExpandingForm
            title="Say why not"
            name={`prompt ${id}`}
            label="Your reason"
            verb="Deny with this"
            run={withWords}
          />
        </div>
      )}
    </>
  );
}

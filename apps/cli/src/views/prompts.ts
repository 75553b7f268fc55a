import { exactLines } from '@crewline/helpers';
import { describeNeed, type Prompt } from '@crewline/protocol/wire';
import { ago, answerAdvice } from '@crewline/station';
import { styled, type Block, type Passage, type Span } from '../output/view.ts';

export const CUT_MARK = styled('red', 'The text is cut here. Only its terminal shows the rest.');

export function promptHeading(prompt: Prompt): Span[] {
  const { id, agent, since } = prompt;
  const asks = describeNeed({ kind: 'prompt', key: id, agent, since, prompt });
  return [styled('cyan', id), ' ', styled('bold', agent), ` ${asks}`, styled('dim', ` (${ago(since)})`)];
}

/**
 * Several lines are numbered, so that a second command cannot pass for the wrapped end of the first. A question's are
 * not, since the numbers would be taken for those of its options.
 */
export function promptPassages({ kind, text }: Prompt): Required<Passage>[] {
  const lines = exactLines(text);
  const width = lines.length > 1 && kind !== 'question' ? String(lines.length).length + 1 : 0;
  return lines.map((passage, index) => ({
    lead: `${(width > 0 ? `${index + 1} ` : '').padStart(width)}│ `,
    margin: `${' '.repeat(width)}│ `,
    passage,
  }));
}

export function promptBlocks(prompts: Prompt[]): Block[] {
  if (prompts.length === 0) return ['None of your agents is asking anything.'];
  return prompts.flatMap((prompt, index) => [
    ...(index > 0 ? [''] : []),
    promptHeading(prompt),
    ...promptPassages(prompt),
    ...(prompt.isCut ? [CUT_MARK] : []),
    styled(
      'dim',
      answerAdvice(prompt, (answers) => `Answer with: crewline answer ${prompt.id} ${answers.join('|')}`),
    ),
  ]);
}

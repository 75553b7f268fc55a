import { BusError, quote, type Bus, type Output, type Prompt, type PromptAnswer } from '@crewline/protocol/wire';

/** A harness that takes an answer shows it within this time, unless the allowed tool runs for longer. */
const OUTCOME_SECONDS = 3;

/** How people begin when they mean yes. A digit is how the harness's own dialog is answered. */
const CONSENT =
  /^\W*(y|ye[aps]*h?|yup|k|ok(ay)?|sure|fine|al+o+w\w*|always|approve\w*|accept\w*|agreed?|confirm\w*|grant\w*|permit|proceed|continue|lgtm|true|go (ahead|on|for it)|(do|run) it|please do|(a|go|run|\d)\W*$)\b|^\W*(👍|✅)/iu;

/**
 * Only the word `allow` approves. On anything but a question other words deny, so those that sound like a yes are
 * refused, and never taken for either.
 */
export function readAnswer(typed: string, kind: Prompt['kind'] | undefined): PromptAnswer {
  const text = typed.trim();
  const word = text.toLowerCase();
  if (word === 'allow' || word === 'deny') return { decision: word };
  if (text === '') throw new BusError('invalid_input', 'The answer is empty. Give allow, deny or some text.');
  return readWords(text, kind, 'answer: allow');
}

/** Words that are an answer or a reason, and never an approval. `howToAllow` completes "To approve it, …". */
export function readWords(text: string, kind: Prompt['kind'] | undefined, howToAllow: string): PromptAnswer {
  if (kind !== undefined && kind !== 'question' && CONSENT.test(text)) {
    throw new BusError(
      'invalid_input',
      `Nothing was sent, since ${quote(text)} would deny it, with those words as the reason. To approve it, ${howToAllow}`,
    );
  }
  return { decision: 'text', text };
}

export interface Answered {
  result: Output<'answerPrompt'>;
  /** Says what was sent, and what the harness has shown of it. */
  sentence: string;
  /** The harness has shown that something else happened than the answer asked for. */
  hasFailed: boolean;
}

/** `ancestors` are the keys of the processes above the caller's, by which the bus knows an agent's command. */
export async function sendAnswer(bus: Bus, id: string, answer: PromptAnswer, ancestors: string[]): Promise<Answered> {
  const result = await bus.answerPrompt({ id, ...answer, ancestors, wait: OUTCOME_SECONDS });
  const { agent, kind } = result.prompt;
  const isReply = answer.decision === 'text' && kind === 'question';
  const isDenial = answer.decision !== 'allow' && !isReply;
  const what = isReply ? 'Your answer' : !isDenial ? 'Your approval' : 'Your denial';
  const sent = `${what} was sent to ${agent}${isDenial && answer.text ? ', with your words as the reason' : ''}`;
  const told = (rest: string, hasFailed = false): Answered => ({ result, sentence: sent + rest, hasFailed });

  switch (result.outcome) {
    case null:
      return told('. Its harness has not shown yet what came of it.');
    case 'ran':
      if (isDenial) return told(', but too late: the prompt had been accepted in its terminal.', true);
      return told(kind === 'question' || kind === 'plan' ? ', and it has gone on.' : ', and the tool has run.');
    case 'closed':
      return told(', and the prompt has closed.');
    case 'abandoned':
      return isDenial
        ? told(', and its turn has ended.')
        : told(', but its turn ended with no sign that it was taken.', true);
  }
}

/** Says how a prompt can be answered from here, or why it cannot. `how` words the command or key for these answers. */
export function answerAdvice(prompt: Prompt, how: (answers: string[]) => string): string {
  const { agent, kind, isCut, canBeAnswered, sent } = prompt;
  if (sent !== null) return `An answer was sent (${sent}). Its harness has not shown yet what came of it.`;
  if (!canBeAnswered)
    return `Answer it in the terminal of ${agent}. Answering from here needs "crewline setup --answers" before the prompt opens and a harness that takes answers, and never works for a subagent.`;
  if (kind === 'question') return how(['TEXT', 'deny']);
  return isCut
    ? `It is cut, so it can be allowed only in the terminal of ${agent}. ${how(['deny', 'REASON'])}`
    : how(['allow', 'deny', 'REASON']);
}

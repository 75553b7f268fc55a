import {
  BusError,
  isEvent,
  quote,
  type Output,
  type ParsedInput,
  type Prompt,
  type PromptOutcome,
} from '@crewline/protocol';
import type { AgentRecord, PromptRecord } from '@crewline/store';
import { JOURNAL_PAGE } from '../../engine/journal.ts';
import { once } from '../../engine/once.ts';
import type { View } from '../../engine/view.ts';
import { isOwnPersonOf } from '../access/owners.ts';
import { refuseConversation, requireHuman } from '../access/require-human.ts';
import { asAgent, recognise, type Actor } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { openPromptsOf } from '../status/activity.ts';
import { promptEvent, toPrompt, withPrompts } from './prompt-record.ts';

type Answer = ParsedInput<'answerPrompt'>;

const presentAgents = (view: View): Promise<AgentRecord[]> =>
  view.read((store) => store.listAgents({ includeDeparted: false }));

/** Oldest first. Not even the operator sees the prompts of a teammate's agent. */
export function promptsFor(person: Actor, agents: readonly AgentRecord[]): Prompt[] {
  return agents
    .filter((agent) => isOwnPersonOf(person, agent))
    .flatMap((agent) => openPromptsOf(agent).map((prompt) => toPrompt(agent, prompt)))
    .sort((a, b) => a.since.localeCompare(b.since));
}

export async function prompts({ view }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'prompts'>> {
  return {
    prompts: promptsFor(await requireHuman(view, caller, 'see what agents are asking'), await presentAgents(view)),
  };
}

export async function answerPrompt(
  runtime: Runtime,
  input: Answer,
  { caller, key, signal }: Call,
): Promise<Output<'answerPrompt'>> {
  const { id, decision, text, wait } = input;
  if ((decision === 'text') !== (text !== undefined))
    throw new BusError('invalid_input', 'Give a text with the decision "text", and with no other.', { field: 'text' });

  const before = await runtime.store.lastPosition();
  const prompt = await runtime.write(async (batch) => {
    const person = await requireHuman(batch, caller, 'answer a prompt');
    const agents = await presentAgents(batch);
    refuseConversation(caller, input.ancestors, agents, 'answer a prompt');
    return once<Prompt>(batch, {
      caller: person.alias,
      key,
      request: ['answerPrompt', id, decision, text],
      async decide() {
        const { agent, open } = findPrompt(person, agents, id);
        checkAnswer(agent, open, input);
        const answered = { ...open, answer: { decision, text } };
        const after = withPrompts(
          agent,
          openPromptsOf(agent).map((each) => (each === open ? answered : each)),
        );
        return { changes: [promptEvent(after, 'prompt.answered', answered)], result: toPrompt(agent, answered) };
      },
      // A key outlives its prompt by days, so it keeps none of the text.
      outcomeOf: (result) => JSON.stringify({ ...result, text: '', isCut: true }),
      recall: async (outcome) => JSON.parse(outcome) as Prompt,
    });
  });
  return { prompt, outcome: await awaitOutcome(runtime, prompt, before, { timeoutMs: wait * 1000, signal }) };
}

function findPrompt(
  person: Actor,
  agents: readonly AgentRecord[],
  id: string,
): { agent: AgentRecord; open: PromptRecord } {
  for (const agent of agents.filter((each) => isOwnPersonOf(person, each))) {
    const open = openPromptsOf(agent).find((prompt) => prompt.id === id);
    if (open) return { agent, open };
  }
  const candidates = promptsFor(person, agents).map((prompt) => prompt.id);
  const message = `None of your agents has the prompt ${quote(id)} open. It may have been answered. See: crewline prompts`;
  throw new BusError('unknown_prompt', message, { id, candidates });
}

function checkAnswer({ alias }: AgentRecord, prompt: PromptRecord, { decision }: Answer): void {
  const refuse = (reason: string, sentence: string): BusError =>
    new BusError('cannot_answer', sentence, { id: prompt.id, reason });
  if (prompt.answer)
    throw refuse('answered', `An answer has been sent already (${prompt.answer.decision}), and the first one counts.`);
  if (!prompt.canBeAnswered) {
    throw refuse(
      'only_shown',
      `That prompt can be answered only in the terminal of ${alias}. Answering from elsewhere needs "crewline setup --answers" before the prompt opens and a harness that takes answers, and never works for a subagent.`,
    );
  }
  if (prompt.kind === 'question' && decision === 'allow')
    throw refuse(
      'needs_text',
      'That is a question. Answer it with one of its options or with your own words, or deny it.',
    );
  if (prompt.isCut && decision === 'allow')
    throw refuse(
      'is_cut',
      `Only the start of that prompt is shown here, so allow it in the terminal of ${alias}, or deny it.`,
    );
}

async function awaitOutcome(
  { store, journal }: Runtime,
  { id, agent }: Prompt,
  after: number,
  limits: { timeoutMs: number; signal: AbortSignal | undefined },
): Promise<PromptOutcome | null> {
  let position = after;
  let outcome: PromptOutcome | null = null;
  async function hasClosed(): Promise<boolean> {
    for (;;) {
      const entries = await store.readJournal(position, JOURNAL_PAGE);
      for (const entry of entries)
        if (isEvent(entry, 'prompt') && entry.prompt === id) outcome = entry.outcome ?? outcome;
      position = entries.at(-1)?.position ?? position;
      if (outcome !== null || entries.length < JOURNAL_PAGE) return outcome !== null;
    }
  }
  await journal.until(`agent ${agent}`, hasClosed, limits);
  return outcome;
}

export async function awaitAnswer(
  { view, journal }: Runtime,
  { id, wait }: ParsedInput<'awaitAnswer'>,
  { caller, signal }: Call,
): Promise<Output<'awaitAnswer'>> {
  const { alias } = asAgent(await recognise(view, caller), 'has no prompts');
  const find = async (): Promise<PromptRecord | undefined> =>
    (await view.agent(alias))?.session?.prompts?.find((prompt) => prompt.id === id);
  async function isSettled(): Promise<boolean> {
    const prompt = await find();
    return !prompt || prompt.answer !== undefined;
  }
  await journal.until(`agent ${alias}`, isSettled, { timeoutMs: wait * 1000, signal });
  const prompt = await find();
  return { isOpen: prompt !== undefined, answer: prompt?.answer ?? null };
}

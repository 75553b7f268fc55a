import { randomBytes } from 'node:crypto';
import type { Asked, BusEvent, EventOf, Prompt, PromptOutcome } from '@crewline/protocol';
import type { AgentRecord, Change, PromptRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import { userOf } from '../access/owners.ts';

/** A harness shows one dialog at a time, and queues a few. Past this many, the oldest was missed as it closed. */
const MAX_PROMPTS = 20;

const promptsOf = ({ session }: AgentRecord): PromptRecord[] => session?.prompts ?? [];

export function withPrompts(agent: AgentRecord, prompts: PromptRecord[]): AgentRecord {
  if (!agent.session) return agent;
  const session = { ...agent.session, prompts };
  return { ...agent, session };
}

export function closePrompts(agent: AgentRecord, isOver: (prompt: PromptRecord) => boolean): AgentRecord {
  const open = promptsOf(agent).filter((prompt) => !isOver(prompt));
  return open.length === promptsOf(agent).length ? agent : withPrompts(agent, open);
}

/**
 * Two hooks may report one dialog, and are given the same id. A prompt that has an answer is never used again, so an
 * answer holds for one dialog even if the same command is asked for twice.
 */
export function openPrompt(
  agent: AgentRecord,
  asked: Asked,
  now: number,
  { subagent, replaces }: { subagent?: string; replaces?: string },
): { agent: AgentRecord; promptId: string } {
  const prompts = promptsOf(agent);
  const replaced = prompts.find(({ id }) => id === replaces);
  const twin = prompts.find(
    ({ call, text, subagent: asker }) => !replaced && call === asked.call && text === asked.text && asker === subagent,
  );
  // With several open, the person may have read another text under this id.
  const kept = [twin, prompts.length === 1 ? replaced : undefined].find((prompt) => prompt && !prompt.answer);
  const prompt: PromptRecord = {
    ...asked,
    call: asked.call ?? replaced?.call,
    canBeAnswered: asked.canBeAnswered || kept?.canBeAnswered === true,
    id: kept?.id ?? `p${randomBytes(4).toString('hex')}`,
    subagent: replaced ? replaced.subagent : subagent,
    since: kept?.since ?? now,
  };
  // A dialog whose content was unknown is this one.
  const isSuperseded = (other: PromptRecord): boolean =>
    other === twin || other === replaced || (other.kind === 'other' && other.subagent === subagent);
  const others = prompts.filter((other) => !isSuperseded(other));
  return { agent: withPrompts(agent, [...others, prompt].slice(-MAX_PROMPTS)), promptId: prompt.id };
}

type PromptEvent = EventOf<'prompt', BusEvent>;

/** It holds no text, since the operator of a team's bus sees every event. */
export function promptEvent(
  agent: AgentRecord,
  type: PromptEvent['type'],
  { id, kind, answer }: PromptRecord,
  outcome?: PromptOutcome,
): Change {
  const event = {
    type,
    prompt: id,
    alias: agent.alias,
    person: userOf(agent),
    kind,
    decision: answer?.decision,
    outcome,
  };
  return { type: 'put-agent', agent, event };
}

/** An event for each prompt that has closed, opened or been described anew. Each stores the agent as it is afterwards. */
export function promptEvents(
  before: AgentRecord | undefined,
  agent: AgentRecord,
  outcomeOf: (prompt: PromptRecord) => PromptOutcome,
): Change[] {
  const earlier = before ? promptsOf(before) : [];
  const missingFrom = (prompts: PromptRecord[]) => (prompt: PromptRecord) =>
    !prompts.some(({ id }) => id === prompt.id);
  const isUpdated = ({ id, text, canBeAnswered }: PromptRecord): boolean =>
    earlier.some((old) => old.id === id && (old.text !== text || old.canBeAnswered !== canBeAnswered));
  return [
    ...earlier
      .filter(missingFrom(promptsOf(agent)))
      .map((prompt) => promptEvent(agent, 'prompt.closed', prompt, outcomeOf(prompt))),
    ...promptsOf(agent)
      .filter(missingFrom(earlier))
      .map((prompt) => promptEvent(agent, 'prompt.asked', prompt)),
    ...promptsOf(agent)
      .filter(isUpdated)
      .map((prompt) => promptEvent(agent, 'prompt.updated', prompt)),
  ];
}

export function toPrompt({ alias }: AgentRecord, record: PromptRecord): Prompt {
  const { id, kind, text, isCut, since, canBeAnswered, answer } = record;
  return { id, agent: alias, kind, text, isCut, since: toTime(since), canBeAnswered, sent: answer?.decision ?? null };
}

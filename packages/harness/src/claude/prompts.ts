import type { PromptAnswer } from '@crewline/protocol/wire';
import type { HookEvent, Payload } from '../adapter.ts';
import { textField, toolInput } from '../hooks/common-dialect.ts';
import { answersTo, askedOf, askedOfQuestions, questionsIn } from '../status/asked.ts';

const QUESTION = 'AskUserQuestion';
const PLAN = 'ExitPlanMode';

/** An answer changes the input of these two tools, so their calls are known by name alone. */
export function withQuestionOrPlan(event: HookEvent, payload: Payload): HookEvent {
  const tool = payload.tool_name;
  if (tool !== QUESTION && tool !== PLAN) return event;
  if (event.moment !== 'permission') return { ...event, call: tool };
  const input = toolInput(payload);
  if (tool === QUESTION) return { ...event, asked: askedOfQuestions(questionsIn(input), tool) };
  const plan = textField(input, 'plan') ?? 'It asks to leave plan mode, and has written no plan.';
  return { ...event, asked: askedOf('plan', plan, tool) };
}

export function formatAnswer(payload: Payload, answer: PromptAnswer): object {
  return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: decisionOf(payload, answer) } };
}

/** Claude ignores an allow without `updatedInput` for a question or a plan. */
function decisionOf(payload: Payload, { decision, text }: PromptAnswer): object {
  const tool = payload.tool_name;
  if (decision === 'allow') return { behavior: 'allow', ...(tool === PLAN && { updatedInput: {} }) };
  if (tool !== QUESTION || text === undefined)
    return { behavior: 'deny', message: `The user denied this${text === undefined ? '.' : `, and said: ${text}`}` };

  const input = toolInput(payload);
  const answers = answersTo(questionsIn(input), text).map(({ question, answer }) => [question, answer] as const);
  return { behavior: 'allow', updatedInput: { ...input, answers: Object.fromEntries(answers) } };
}

import type { Need, Prompt } from '@crewline/protocol/wire';
import type { Mirror } from '../mirror/mirror.ts';

/** What waits for an act of the person, most urgent first. Undefined until it has loaded. */
export function needsOf(mirror: Mirror): Need[] | undefined {
  return mirror.overview.get()?.needs;
}

/** The prompt as it is now, or undefined once it has closed. */
export function openPromptOf(mirror: Mirror, id: string): Prompt | undefined {
  return needsOf(mirror)
    ?.flatMap((need) => (need.kind === 'prompt' ? need.prompt : []))
    .find((prompt) => prompt.id === id);
}

type LandingNeed = Extract<Need, { kind: 'landing' }>;

/** The need as it is now, or undefined once it is over. */
export function landingNeedOf(mirror: Mirror, key: string): LandingNeed | undefined {
  return needsOf(mirror)?.find((need): need is LandingNeed => need.kind === 'landing' && need.key === key);
}

/** Why a task's review or landing waits for the person, if it does. */
export function needOfSubmitted(mirror: Mirror, id: string): Need | undefined {
  return needsOf(mirror)?.find((need) =>
    need.kind === 'review' ? need.task.id === id : need.kind === 'landing' && need.tasks.includes(id),
  );
}

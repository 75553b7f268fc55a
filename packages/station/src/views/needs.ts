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

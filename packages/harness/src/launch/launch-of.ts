import { harnessNamed } from '../harnesses.ts';
import type { Launch, LaunchRequest } from './launch.ts';
import { asText } from './prompt-text.ts';

export function launchOf(harness: string, request: LaunchRequest): Launch {
  return harnessNamed(harness).launch({ ...request, prompt: asText(request.prompt) });
}

import { launchClaude } from '../claude/launch.ts';
import { launchCodex } from '../codex/launch.ts';
import { launchCursor } from '../cursor/launch.ts';
import { launchGemini } from '../gemini/launch.ts';
import type { Launch, LaunchRequest } from './launch.ts';
import { asText } from './prompt-text.ts';

const launches = { claude: launchClaude, codex: launchCodex, gemini: launchGemini, cursor: launchCursor };

export function launchOf(harness: keyof typeof launches, request: LaunchRequest): Launch {
  return launches[harness]({ ...request, prompt: asText(request.prompt) });
}

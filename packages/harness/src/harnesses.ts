import { BusError, quote } from '@crewline/protocol/wire';
import { claude } from './claude/index.ts';
import { codex } from './codex/index.ts';
import { copilot } from './copilot/index.ts';
import { cursor } from './cursor/index.ts';
import { gemini } from './gemini/index.ts';
import type { Harness } from './harness.ts';
import { opencode } from './opencode/index.ts';
import { pi } from './pi/index.ts';
import { qwen } from './qwen/index.ts';

export const harnesses: readonly Harness[] = [claude, codex, gemini, opencode, copilot, qwen, pi, cursor];

export const harnessNames = harnesses.map(({ name }) => name);

export function harnessNamed(name: string): Harness {
  const harness = harnesses.find((candidate) => candidate.name === name.toLowerCase());
  if (harness) return harness;
  throw new BusError(
    'unknown_harness',
    `Crewline knows no harness ${quote(name)}. Name one of: ${harnessNames.join(', ')}.`,
    { candidates: harnessNames },
  );
}

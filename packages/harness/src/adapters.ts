import type { HarnessAdapter } from './adapter.ts';
import { claude } from './claude/adapter.ts';
import { codex } from './codex/adapter.ts';
import { cursor } from './cursor/adapter.ts';
import { gemini } from './gemini/adapter.ts';

export const adapters: readonly HarnessAdapter[] = [claude, codex, gemini, cursor];

import type { HarnessAdapter } from '../adapter.ts';

export const gemini: HarnessAdapter = { name: 'gemini', markers: ['GEMINI_CLI'] };

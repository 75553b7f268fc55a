import type { HarnessAdapter } from '../adapter.ts';

export const codex: HarnessAdapter = {
  name: 'codex',
  markers: ['CODEX_SESSION_ID', 'CODEX_THREAD_ID'],
  conversationVariable: 'CODEX_SESSION_ID',
};

import type { HarnessAdapter } from '../adapter.ts';

export const cursor: HarnessAdapter = {
  name: 'cursor',
  markers: ['CURSOR_CONVERSATION_ID'],
  conversationVariable: 'CURSOR_CONVERSATION_ID',
};

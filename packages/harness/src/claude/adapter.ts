import type { HarnessAdapter } from '../adapter.ts';

export const claude: HarnessAdapter = {
  name: 'claude',
  markers: ['CLAUDE_CODE_SESSION_ID', 'CLAUDE_PID'],
  conversationVariable: 'CLAUDE_CODE_SESSION_ID',
};

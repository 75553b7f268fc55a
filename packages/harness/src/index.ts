export { detectConversation } from './detect-conversation.ts';

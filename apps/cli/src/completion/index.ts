export { answerTab } from './answer-tab.ts';
export { SCRIPTS, type Shell } from './scripts.ts';

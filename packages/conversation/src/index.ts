export { checkCommit } from './guard/check-commit.ts';
export { answerHook } from './hooks/answer-hook.ts';
export { isConnected } from './hooks/connected.ts';
export { runHookCommand } from './hooks/run-hook.ts';
export { busClient } from './host.ts';
export { nudge } from './waking/nudge.ts';
export { serveHooks } from './hook-server/run-server.ts';
export { untilSignalled } from './waking/attend.ts';

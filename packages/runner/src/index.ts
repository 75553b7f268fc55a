export { briefOf } from './agent/brief.ts';
export { checkHarness, type Runner } from './agent/launching.ts';
export { tailOf, trimLog } from './agent/logs.ts';
export { runWindow } from './agent/run-window.ts';
export { takeTurns } from './agent/take-turns.ts';
export { Worker, type WorkerOrder } from './agent/worker.ts';
export { keepAwake } from './plan/keep-awake.ts';
export { checkBase, lockRun, takeableTasks } from './plan/preflight.ts';
export { workThrough, type PlanEnding } from './plan/work-through.ts';

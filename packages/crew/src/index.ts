export { approve, isApproved } from './running/approval.ts';
export { foldersOf } from './running/crew-folders.ts';
export { logOf, tailOf } from './running/logs.ts';
export { isCapsuleFile, planCrew, type CrewPlan } from './running/plan-crew.ts';
export { superviseCrew } from './running/supervise-crew.ts';

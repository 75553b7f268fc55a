export { approve, isApproved } from './running/approval.ts';
export { branchOf, foldersOf, logOf } from './running/crew-folders.ts';
export { isCapsuleFile, planCrew, type CrewPlan } from './running/plan-crew.ts';
export { superviseCrew } from './running/supervise-crew.ts';

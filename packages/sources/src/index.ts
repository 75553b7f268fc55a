export { checkOverrides, checkPointerSkills, type DriftCheck } from './drift.ts';
export { isProjectRole, ladderFor } from './project-roles.ts';
export { createStarter } from './starter.ts';

export { checkOverrides, checkPointerSkills, type DriftCheck } from './drift.ts';
export { activeOverrides, confirmHere, ladderToResolve, listRolesHere } from './project-overrides.ts';
export { isProjectRole, ladderFor, type Ladder } from './project-roles.ts';
export { createStarter } from './starter.ts';

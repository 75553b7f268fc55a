export { describeCaller } from './describe-caller.ts';
export { detectProject } from './project/detect-project.ts';
export { takesPart } from './project/participation.ts';

export { listProjects, showProject } from './show-project.ts';
export { useProject } from './use-project.ts';
export { setProject } from './set-project.ts';

export { describeCaller, plainCaller, type Circumstances } from './describe-caller.ts';
export { describeMcpClient } from './describe-mcp-client.ts';
export { isLeftAlone } from './left-alone.ts';
export { detectPlace } from './project/detect-place.ts';
export { detectProject } from './project/detect-project.ts';
export { Git } from './project/git.ts';
export { diskIgnoresCase } from './project/letter-case.ts';
export { isProjectKey, takesPart } from './project/participation.ts';
export { checkoutOf, locatePatterns, toProjectPath, toProjectPatterns } from './project/project-paths.ts';

export { conversationFile, dropOldest, firstFolderFile, readFirstFolder } from './conversation-files.ts';
export {
  describeCaller,
  inspectCaller,
  isSubagentCommand,
  plainCaller,
  shellOriginOf,
  type CallContext,
} from './describe-caller.ts';
export { describeMcpClient } from './describe-mcp-client.ts';
export { obstacleToJoining } from './describe-obstacle.ts';
export { aliasInCheck, checkEnvironment, forgetEndedChecks, markCheck, refusalInCheck } from './in-check.ts';
export { isLeftAlone } from './left-alone.ts';
export { workspaceAt } from './project/workspace.ts';
export { detectPlace } from './project/detect-place.ts';
export { detectProject, keysOf } from './project/detect-project.ts';
export { explainProject, projectDoubts, type ProjectExplanation } from './project/explain-project.ts';
export { knownCheckouts } from './project/known-checkouts.ts';
export { diskIgnoresCase } from './project/letter-case.ts';
export { choiceFor, isProjectKey, takesPart } from './project/participation.ts';
export { checkoutOf, locatePatterns, toProjectPath, toProjectPatterns } from './project/project-paths.ts';
export { chooseProject, rememberProject } from './project/remember-project.ts';
export { currentFolder, NO_PROJECT, projectAt } from './project/project-at.ts';
export { settingsOfProject } from './project/settings-of-project.ts';

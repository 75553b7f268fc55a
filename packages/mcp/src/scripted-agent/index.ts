export { connectScriptedAgent, type ScriptedAgent } from './connect.ts';
export { makeScratchFolder } from './scratch-folder.ts';
